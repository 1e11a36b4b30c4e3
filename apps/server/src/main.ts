#!/usr/bin/env node
import { run } from "@recourse/host";
import { apps } from "./index.ts";

await run(apps);
