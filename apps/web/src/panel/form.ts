import { panelErrors } from "@recourse/contracts/service";
import { type Attributes, attributes, type Fragment, field, type Html, html, labelled } from "@recourse/ui";
import { issuesOf } from "./refusals.ts";
import type { Visit } from "./visit.ts";

export type Control = Attributes & { name: string };
type Choice = readonly [value: string, label: string];

/** Controls that show what was typed, and what was wrong with it, when their form comes back refused. */
export interface Form {
  refused: boolean;
  field(label: string, control: Control, hint?: Fragment): Html;
  area(label: string, control: Control & { value?: string }, hint?: Fragment): Html;
  select(label: string, name: string, choices: readonly Choice[], value?: string, hint?: Fragment): Html;
  check(name: string, choice: Choice, checked: boolean): Html;
  wrap(content: Fragment, className?: string): Html;
}

export interface FormOptions {
  /** On a stale form, keep the typed text in place of showing what is stored now. */
  keepsText?: boolean;
  /** Another page to post to. */
  to?: string;
}

/** `hidden.id` tells apart the forms of one action on one page. */
export function form(
  { guard, refused }: Visit,
  action: string,
  hidden: Readonly<Record<string, string>> = {},
  { keepsText, to }: FormOptions = {},
): Form {
  const own = refused?.sent.get("do") === action && refused.sent.get("id") === (hidden.id ?? null) && refused;
  const stale = own && own.error.code === panelErrors.stale_form.code;
  const typed = own && (!stale || keepsText) ? own.sent : undefined;
  const wrong = new Set(own ? issuesOf(own.error).map(({ name }) => name) : []);
  // Text that was typed against an old version must not pass for fresh because it had a mistake in it.
  const seen = (!stale && typed?.get("seen")) || hidden.seen;
  const state = (control: Control): Attributes => ({
    ...control,
    value: control.type === "password" ? undefined : (typed?.get(control.name) ?? control.value),
    "aria-invalid": wrong.has(control.name) && "true",
  });
  return {
    refused: Boolean(own),
    field: (label, control, hint) => field(label, { autocomplete: "off", ...state(control) }, hint),
    area(label, control, hint) {
      const { value, ...rest } = state(control);
      // A parser drops the first line break in a textarea, so the text's own comes second.
      return labelled(label, html`<textarea${attributes(rest)}>\n${String(value ?? "")}</textarea>`, hint);
    },
    select(label, name, choices, value, hint) {
      const chosen = typed?.get(name) ?? value;
      const options = choices.map(
        ([value, text]) => html`<option${attributes({ value, selected: value === chosen })}>${text}</option>`,
      );
      return labelled(label, html`<select name="${name}">${options}</select>`, hint);
    },
    check(name, [value, label], initially) {
      const checked = typed ? typed.getAll(name).includes(value) : initially;
      return html`<label class="check"><input${attributes({ type: "checkbox", name, value, checked })}>${label}</label>`;
    },
    wrap(content, className = "stack") {
      const fields = Object.entries({ ...hidden, seen, do: action }).map(
        ([name, value]) => value !== undefined && html`<input${attributes({ type: "hidden", name, value })}>`,
      );
      return html`<form method="post"${attributes({ action: to, class: className })}>${guard}${fields}${content}</form>`;
    },
  };
}
