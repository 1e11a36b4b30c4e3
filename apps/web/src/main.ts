import { run } from "@recourse/host";
import { web } from "./index.ts";

await run([web]);
