import { run } from "@recourse/host";
import { oauth } from "./index.ts";

await run([oauth]);
