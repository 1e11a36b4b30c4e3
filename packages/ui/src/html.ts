/** Markup that is safe to send as it is. */
export class Html {
  readonly markup: string;

  constructor(markup: string) {
    this.markup = markup;
  }
}

export type Fragment = Html | string | number | false | null | undefined | readonly Fragment[];

function write(fragment: Fragment): string {
  if (fragment instanceof Html) return fragment.markup;
  if (Array.isArray(fragment)) return fragment.map(write).join("");
  return fragment || fragment === 0
    ? String(fragment).replace(/[&<>"']/g, (char) => `&#${char.charCodeAt(0)};`)
    : "";
}

/** A template whose values are text, unless they are `Html` themselves. */
export function html(parts: TemplateStringsArray, ...fragments: Fragment[]): Html {
  return new Html(parts.reduce((markup, part, index) => markup + write(fragments[index - 1]) + part));
}
