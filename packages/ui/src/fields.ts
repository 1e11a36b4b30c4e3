import { type Fragment, type Html, html } from "./html.ts";

export type Attributes = Readonly<Record<string, string | number | boolean | undefined>>;

/** The names must be the program's own. The values may be anyone's text. */
export function attributes(values: Attributes): Html {
  return html`${Object.entries(values).map(([name, value]) => {
    if (value === undefined || value === false) return undefined;
    return value === true ? html` ${name}` : html` ${name}="${value}"`;
  })}`;
}

/** An input with its label, and a hint beneath. */
export function field(label: string, input: Attributes, hint?: Fragment): Html {
  return labelled(label, html`<input${attributes(input)}>`, hint);
}

export function labelled(label: string, control: Html, hint?: Fragment): Html {
  return html`<label class="field"><span>${label}</span>${control}${hint && html`<small>${hint}</small>`}</label>`;
}

export function notice(tone: "error" | "success" | "info", content: Fragment): Html {
  return html`<div class="notice ${tone}" role="${tone === "error" ? "alert" : "status"}">${content}</div>`;
}
