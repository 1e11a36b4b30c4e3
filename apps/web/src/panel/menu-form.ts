import { type MenuItem, moneyFormat } from "@recourse/service";
import { type Fragment, type Html, html } from "@recourse/ui";
import { type Form, form } from "./form.ts";
import { badge, list, may, NAME, row, submit } from "./parts.ts";
import type { ProjectVisit, Sent } from "./visit.ts";

// The whole menu is one form, so that saving one row cannot drop what was typed in another. A row's
// fields end in its item's id.

const typedPrice = (cents: number): string => (cents / 100).toFixed(2);

export function itemFields({ project }: ProjectVisit, fields: Form, item?: MenuItem): Html {
  const suffix = item ? `.${item.id}` : "";
  const price = {
    name: `price${suffix}`,
    class: "price",
    inputmode: "decimal",
    required: true,
    maxlength: 40,
  };
  return html`${fields.field("Item", { ...NAME, name: `name${suffix}`, value: item?.name })}
${fields.field(`Price, ${project.currency}`, { ...price, value: item && typedPrice(item.price_cents) })}`;
}

/** The same fields as a row's, for a form that shows none. */
export function hiddenItem({ id, name, price_cents, available, version }: MenuItem): Record<string, string> {
  return {
    item: id,
    [`name.${id}`]: name,
    [`price.${id}`]: typedPrice(price_cents),
    [`seen.${id}`]: version,
    ...(available && { available: id }),
  };
}

export function sentItems({ fields, text }: Sent): object[] {
  const available = new Set(fields.getAll("available"));
  return fields.getAll("item").map((id) => ({
    id,
    name: text(`name.${id}`),
    price: text(`price.${id}`),
    available: available.has(id),
    seen: text(`seen.${id}`),
  }));
}

function editableRow(visit: ProjectVisit, menuForm: Form, item: MenuItem, note: Fragment): Html {
  const { id, name, version, location_id } = item;
  const sent = menuForm.refused ? visit.refused?.sent : undefined;
  const outdated = sent?.has(`seen.${id}`) && sent.get(`seen.${id}`) !== version;
  const fields =
    sent?.get(`seen.${id}`) !== version ? form({ ...visit, refused: undefined }, "menu") : menuForm;
  return html`<li class="inline" role="group" aria-label="${name}"><input type="hidden" name="item" value="${id}"><input type="hidden" name="seen.${id}" value="${version}">
${itemFields(visit, fields, item)}${fields.check("available", [id, "Available"], item.available === 1)}
${visit.role === "manager" && html`<a class="danger" href="${visit.base}/locations/${location_id}/items/${id}/delete">Delete</a>`}
${outdated && html`<small class="danger">Someone else changed this. It is shown as it is now. Your form had ${sent?.get(`name.${id}`)} at ${sent?.get(`price.${id}`)}.</small>`}${note && html`<small>${note}</small>`}</li>`;
}

export function menuForm(visit: ProjectVisit, items: MenuItem[]): Html {
  const money = moneyFormat(visit.project.currency, "en");
  const edits = may(visit.role, "editor") && items.length > 0;
  const fields = form(visit, "menu", {}, { keepsText: true });
  const rows = items.map((item) => {
    const note =
      item.price_cents !== item.reference_price_cents &&
      `An agent set this price. The last one that a person set was ${money(item.reference_price_cents)}.`;
    return edits
      ? editableRow(visit, fields, item, note)
      : row(item.name, note, [!item.available && badge("sold out"), money(item.price_cents)]);
  });
  const all = list(rows, "The menu is empty.");
  return edits
    ? fields.wrap([all, submit("Save menu", html`<small>It is live at once.</small>`)], "stack items")
    : all;
}
