import { run } from "@recourse/host";
import { mcp } from "./index.ts";

await run([mcp]);
