import { createClient, overRest, type Stop } from "@recourse/client";
import { valueAt } from "@recourse/contracts";
import { serviceContract } from "@recourse/contracts/service";
import { withServer } from "./server.ts";
import { confirm, heading, say } from "./terminal.ts";

await withServer(async ({ url, project, keys, locations }) => {
  const client = createClient(serviceContract(url), overRest(url, { token: keys.manager }));
  const project_id = project.id;
  const named = { project_id, project_name: project.name };
  const description = "Six small courses, each with a glass of mezcal, on Thursdays.";
  console.log(`An agent works on ${project.name}, through a real server at ${url}.`);

  heading("1. A call with several mistakes is repaired");
  const mistakes = { Title: "Winter tasting evenings", keywords: '["mezcal","winter"]', order: "3" };
  const metadata = { ...mistakes, description, slug: "tasting" };
  say("sent", `create-page at 'events/tasting', with ${JSON.stringify(mistakes)}`);
  const page = await client.relay("create-page", {
    project_id,
    path: "events/tasting",
    metadata,
    content: "# Thursdays",
  });
  if (!page.ok) return report(page);
  for (const { fault, remedy } of page.steps) {
    say("refused", fault.message);
    for (const { field, fix } of fault.issues ?? []) say("issue", `${field}: ${fix}`);
    if (remedy.kind === "patch")
      say("patch", `${remedy.patch.length} edits, all lossless, so nobody is asked`);
  }
  say("done", `The draft '${page.output.path}' is saved.`);

  heading("2. A colliding publish asks for approval");
  const rival = { title: "Tasting evenings, again", description, slug: "tasting" };
  await client.call("create-page", { project_id, path: "tasting-copy", metadata: rival, content: "Soon." });
  say("sent", "publish, after a second draft has taken the same slug");
  const preview = await client.call("publish", named, {
    allow: ["discard-draft"],
    approve({ fault, operation, input }) {
      say("refused", fault.message);
      return confirm(`Call ${operation} on '${valueAt(input, ["path"])}'? It cannot be undone.`);
    },
  });
  const live = preview.ok
    ? await client.call("publish-confirm", {
        ...named,
        confirmation_token: preview.output.confirmation_token,
      })
    : preview;
  if (live.ok) say("done", `Live at ${live.output.published[0]?.url}`);
  else report(live);

  heading("3. A price past the ceiling stops, and points to the panel");
  const place = { project_id, location_id: locations.assigned };
  const menu = await client.call("get-menu", place);
  if (!menu.ok) return report(menu);
  for (const { item_id, name, price_cents } of menu.output.items.slice(0, 1)) {
    say("sent", `set-item-price: ${name}, from ${price_cents} to ${price_cents * 2} cents`);
    const price = await client.call("set-item-price", { ...place, item_id, price_cents: price_cents * 2 });
    if (price.ok) say("done", "The price is changed.");
    else report(price);
  }
});

function report({ fault, stopped, link }: Stop<{ message: string; fix?: string }>): void {
  say("refused", fault.message);
  say("stop", `${stopped}: ${fault.fix}`);
  if (link) say("stop", link);
}
