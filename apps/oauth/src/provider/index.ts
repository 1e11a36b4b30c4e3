import type { IncomingMessage, ServerResponse } from "node:http";
import { Readable } from "node:stream";
import type { Runtime } from "@recourse/host";
import { digestSecret } from "@recourse/service";
import type OidcProvider from "oidc-provider";
import { Provider } from "oidc-provider/lib/provider.js";
import { answerFromCatalog } from "./answer.ts";
import { configure } from "./configuration.ts";
import { loadKeys } from "./keys.ts";

export async function createProvider(runtime: Runtime): Promise<OidcProvider> {
  const { service } = runtime;
  const provider = new Provider(service.publicUrl, configure(service, await loadKeys(service.store)));
  // Links, and whether cookies are Secure, follow the public URL and no header of the request.
  Object.defineProperties(provider.request, {
    href: { value: service.publicUrl },
    secure: { value: service.publicUrl.startsWith("https:") },
  });
  const { compareClientSecret } = provider.Client.prototype;
  provider.Client.prototype.compareClientSecret = function (secret) {
    return compareClientSecret.call(this, digestSecret(secret));
  };
  answerFromCatalog(provider, runtime);
  return provider;
}

/** A request as the provider gets it: read under our limits, and in one spelling. */
interface Forwarded {
  url: string;
  type?: string;
  body?: string;
}

export type Forward = (response: ServerResponse, request: Forwarded) => Promise<void>;

export function forwarderTo(provider: OidcProvider): Forward {
  const handle = provider.callback();
  return (response, { url, type, body = "" }) => {
    const { method, socket, headers: given } = response.req;
    const bytes = Buffer.from(body);
    const headers = {
      cookie: given.cookie,
      authorization: given.authorization,
      accept: "application/json",
      "content-type": type,
      "content-length": String(bytes.length),
    };
    const request = Object.assign(Readable.from([bytes]), { method, url, headers, socket });
    return handle(request as unknown as IncomingMessage, response);
  };
}
