import { a2a } from "@recourse/a2a-agent";
import { api } from "@recourse/api";
import type { App } from "@recourse/host";
import { mcp } from "@recourse/mcp-server";
import { oauth } from "@recourse/oauth";
import { web } from "@recourse/web";

export const apps: readonly App[] = [api, mcp, a2a, oauth, web];
