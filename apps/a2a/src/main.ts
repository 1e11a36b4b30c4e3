import { run } from "@recourse/host";
import { a2a } from "./index.ts";

await run([a2a]);
