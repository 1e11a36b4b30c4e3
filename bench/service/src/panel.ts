import { strict as assert } from "node:assert";
import type { Installation } from "./installation.ts";

export interface PanelSession {
  /** The `Cookie` header. */
  cookie: string;
  /** Fills in the last form of the page at `path`, which must accept it. */
  submit(path: string, fields: Record<string, string>): Promise<void>;
}

/** Signs the demo's editor in to the panel. */
export async function signIn({ server, demo }: Installation): Promise<PanelSession> {
  const cookies = new Map<string, string>();
  const cookie = (): string => [...cookies.values()].join("; ");
  async function request(path: string, body?: URLSearchParams): Promise<Response> {
    const headers = { cookie: cookie() };
    const response = await fetch(server.url + path, {
      method: body ? "POST" : "GET",
      body,
      headers,
      redirect: "manual",
    });
    for (const [pair = ""] of response.headers.getSetCookie().map((line) => line.split(";")))
      cookies.set(pair.split("=")[0] ?? "", pair);
    return response;
  }
  async function submit(path: string, fields: Record<string, string>): Promise<void> {
    const form = (await (await request(path)).text()).split("<form").at(-1) ?? "";
    const body = new URLSearchParams(fields);
    for (const [input] of form.matchAll(/<input[^>]*>/g)) {
      const [name, value] = [/ name="(.*?)"/.exec(input)?.[1], / value="(.*?)"/.exec(input)?.[1]];
      if (name && value && !body.has(name) && !input.includes('"checkbox"')) body.set(name, value);
    }
    assert.equal((await request(path, body)).status, 303);
  }
  await submit("/panel/sign-in", demo.people.editor);
  return { cookie: cookie(), submit };
}
