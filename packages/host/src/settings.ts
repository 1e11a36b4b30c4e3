import { resolve } from "node:path";
import { quote } from "@recourse/contracts";
import type { LimitSettings } from "@recourse/service";
import express from "express";
import { z } from "zod";
import { StartError } from "./start-error.ts";

export interface Settings {
  port: number;
  host: string;
  /** An origin. Without one, the address that the server listens on. */
  publicUrl: string | undefined;
  dataDir: string;
  /** Express's `trust proxy`: a number of hops, or addresses. */
  trustProxy: false | number | string;
  demo: boolean;
  logLevel: string;
  limits: LimitSettings;
}

function whole(min: number, max: number, fallback: number): z.ZodType<number, string | undefined> {
  const inRange = (text: string): boolean => /^\d+$/.test(text) && Number(text) >= min && Number(text) <= max;
  return z
    .string()
    .refine(inRange, `a whole number from ${min} to ${max}`)
    .transform(Number)
    .default(fallback);
}

const calls = (fallback: number): z.ZodType<number, string | undefined> => whole(1, 1_000_000_000, fallback);
const LEVELS = ["trace", "debug", "info", "warn", "error", "fatal", "silent"];
const notYet = z.undefined("unset: this version has only the embedded store").optional();

function isOrigin(text: string): boolean {
  const url = URL.canParse(text) && new URL(text);
  return url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`;
}

/** `true` would trust any caller's own header, so it means the one proxy in front. */
function toTrust(text: string): Settings["trustProxy"] {
  if (/^(?:0|false|no|off)$/i.test(text)) return false;
  if (/^(?:true|yes|on)$/i.test(text)) return 1;
  return /^\d+$/.test(text) ? Number(text) : text;
}

function isTrust(trust: Settings["trustProxy"]): boolean {
  try {
    express().set("trust proxy", trust);
    return true;
  } catch {
    return false;
  }
}

const environment = z.object({
  PORT: whole(0, 65_535, 4000),
  HOST: z
    .string()
    .regex(/^[\w.:-]+$/, "a host name or an IP address")
    .default("127.0.0.1"),
  PUBLIC_URL: z
    .string()
    .refine(isOrigin, "an http or https origin with no path, such as https://recourse.example")
    .transform((text) => new URL(text).origin)
    .optional(),
  DATA_DIR: z.string().default(".data"),
  DATABASE_URL: notYet,
  REDIS_URL: notYet,
  TRUST_PROXY: z
    .string()
    .transform(toTrust)
    .refine(isTrust, "a number of proxies, or their addresses and subnets with commas between")
    .default(false),
  DEMO: z.stringbool({ error: "1 or 0" }).optional(),
  LOG_LEVEL: z
    .string()
    .toLowerCase()
    .pipe(z.enum(LEVELS, `one of ${LEVELS.join(", ")}`))
    .default("info"),
  MCP_CALLS_PER_MINUTE: calls(120),
  MCP_CALLS_PER_HOUR: calls(2000),
  API_CALLS_PER_MINUTE: calls(600),
  OAUTH_CALLS_PER_MINUTE: calls(60),
  PUBLIC_CALLS_PER_MINUTE: calls(120),
});

/** Reads the settings, or throws one line with every problem. An empty value counts as unset. */
export function readSettings(env: Readonly<Record<string, string | undefined>>): Settings {
  const given = Object.fromEntries(
    Object.keys(environment.shape).map((name) => [name, env[name]?.trim() || undefined]),
  );
  const { data, error } = environment.safeParse(given);
  if (error) {
    const problems = error.issues.map(({ path, message }) => {
      const name = String(path[0]);
      // A URL may hold a password.
      return `${name} must be ${message}${name.endsWith("_URL") ? "" : `, not ${quote(given[name] ?? "")}`}`;
    });
    throw new StartError(`${problems.join("; ")}.`);
  }
  return {
    port: data.PORT,
    host: data.HOST,
    publicUrl: data.PUBLIC_URL,
    dataDir: resolve(data.DATA_DIR),
    trustProxy: data.TRUST_PROXY,
    demo: data.DEMO ?? true,
    logLevel: data.LOG_LEVEL,
    limits: {
      mcpPerMinute: data.MCP_CALLS_PER_MINUTE,
      mcpPerHour: data.MCP_CALLS_PER_HOUR,
      apiPerMinute: data.API_CALLS_PER_MINUTE,
      oauthPerMinute: data.OAUTH_CALLS_PER_MINUTE,
      publicPerMinute: data.PUBLIC_CALLS_PER_MINUTE,
    },
  };
}
