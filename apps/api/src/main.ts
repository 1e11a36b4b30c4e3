import { run } from "@recourse/host";
import { api } from "./index.ts";

await run([api]);
