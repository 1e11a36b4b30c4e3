import { isJsonObject } from "../../model/json.ts";
import type { Patch } from "../../model/patch.ts";
import { type Path, toPointer, valueAt } from "../../model/pointer.ts";
import { quote } from "../../model/quote.ts";
import type { Finding, Rule } from "../../model/rule.ts";
import { inputIssues } from "../standard/input-issues.ts";
import { pageErrors } from "./errors.ts";
import { MAX_PATH_LENGTH, MAX_SLUG_LENGTH, storedMetadata } from "./fields.ts";

const PATH = /^[A-Za-z0-9][\w.-]*$/;
const SLUG = /^[a-z0-9][a-z0-9_-]*(?:\/[a-z0-9][a-z0-9_-]*)*$/;

function replacement(path: Path, value: string, lossless: boolean): Finding["repair"] {
  return value ? { patch: [{ op: "replace", path: toPointer(path), value }], lossless } : undefined;
}

/** The nearest text made of a-z, 0-9, `_` and `-`. Empty when the text has no Latin letter or digit. */
function simplify(text: string): string {
  const plain = text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  return plain.replace(/[^a-z0-9_]+/g, "-").replace(/^[-_]+|-$/g, "");
}

/**
 * `path` is a flat id. Flattening `docs/mcp` loses nothing where the path is new or only read, but where
 * it picks a stored page to change, that is the caller's choice.
 */
export function flatPath(use: "create" | "read" | "change"): Rule {
  return ({ path }) => {
    if (typeof path !== "string" || !path || path.length > MAX_PATH_LENGTH || PATH.test(path)) return [];
    const flattened = path.split("/").filter(Boolean).join("-");
    const onlySlashes = PATH.test(flattened);
    const flat = onlySlashes ? flattened : simplify(path);
    const send = flat ? `Send ${quote(flat)}.` : "Send an id such as 'opening-hours'.";
    const repair = replacement(["path"], flat, onlySlashes && use !== "change");
    // A stored page's path is not for the caller to make up: once published, it is never the flattened slug.
    const lookUp = `Send the path that get-project-state lists for the page${flat ? `, which may start with ${quote(flat)}` : ""}.`;
    return [
      path.includes("/")
        ? {
            path: ["path"],
            problem: `Is ${quote(path)}, but a path is a flat id with no slash.`,
            fix: use === "create" ? `${send} Slashes belong in metadata.slug.` : lookUp,
            repair,
            raise: pageErrors.invalid_id_format,
          }
        : {
            path: ["path"],
            problem: `Is ${quote(path)}, but a path has only letters a-z, digits, '.', '_' and '-', and starts with a letter or digit.`,
            fix: use === "create" ? send : lookUp,
            repair,
          },
    ];
  };
}

/** A slug is the page's public address, so another spelling is never chosen for the caller. */
export function slugAt(...path: string[]): Rule {
  return (input) => {
    const slug = valueAt(input, path);
    if (typeof slug !== "string" || !slug || slug.length > MAX_SLUG_LENGTH || SLUG.test(slug)) return [];
    const nearest = slug.split("/").map(simplify).filter(Boolean).join("/");
    return [
      {
        path,
        problem: `Is ${quote(slug)}, but a slug has only a-z, 0-9, '-' and '_', with single slashes between its parts.`,
        fix: nearest ? `Send ${quote(nearest)}.` : "Write it in Latin letters and digits.",
        repair: replacement(path, nearest, false),
      },
    ];
  };
}

const MAX_LENGTHS = {
  title: Number(storedMetadata.shape.title.maxLength),
  description: Number(storedMetadata.shape.description.maxLength),
};

/** A title and a description must show something, and no more than a search result has room for. */
export const visibleMetadata: Rule = ({ metadata }) => {
  const findings: Finding[] = [];
  for (const name of ["title", "description"] as const) {
    const text = valueAt(metadata, [name]);
    if (typeof text !== "string" || !text) continue;
    const path = ["metadata", name];
    if (!text.trim())
      findings.push({
        path,
        problem: "Is only white space.",
        fix: `Write the page's ${name}.`,
        overrides: true,
      });
    else if (text.length > MAX_LENGTHS[name]) findings.push(...shortened(path, text, MAX_LENGTHS[name]));
  }
  return findings;
};

/** Cutting loses words, so it is the caller's choice. The cut falls between words where it can. */
function shortened(path: Path, sent: string, max: number): Finding[] {
  // Far past the limit, a text's opening is no fair stand-in for it.
  if (sent.length > max * 16) return [];
  const text = sent.normalize("NFC");
  const points = Array.from(text);
  if (points.length <= max) return [];
  const room = points.slice(0, max).join("").length;
  const space = text.lastIndexOf(" ", room);
  const end = space > room / 2 ? space : new Intl.Segmenter().segment(text).containing(room)?.index;
  const cut = text.slice(0, end).replace(/[\s,;:–—-]+$/, "");
  const details = inputIssues.size(points.length, "character", { max });
  const fix = inputIssues.shortenTo(cut, points.length - max);
  return [{ path, problem: details.problem, fix, repair: replacement(path, cut, false), overrides: true }];
}

// CommonMark §4.2 and §4.3: `# Title`, or a line underlined with `=`, after up to three spaces.
const ATX_H1 = /^ {0,3}#(?=[ \t\r\n]|$)/;
const SETEXT_H1 =
  /^( {0,3})(?![\s>]|[-+*#]+[ \t]|\d+[.)][ \t]|```|~~~)([^\r\n]+)((?:\r\n?|\n) {0,3}=+[ \t]*)(?=[\r\n]|$)/;

/** The page's title is its level-1 heading, so the content opens one level below. */
export const noOpeningH1: Rule = ({ content }) => {
  if (typeof content !== "string") return [];
  const firstText = Math.max(content.search(/[^\ufeff \t\r\n]/), 0);
  const lineStart = Math.max(content.lastIndexOf("\n", firstText), content.lastIndexOf("\r", firstText)) + 1;
  const start = lineStart === 0 && content.startsWith("\ufeff") ? 1 : lineStart;
  const patch = demotion(content.slice(start), start);
  if (!patch) return [];
  return [
    {
      path: ["content"],
      problem: "Opens with a level-1 heading, which the page's title already is.",
      fix: "Open with '## ' instead of '# ', or with plain text.",
      valid_examples: ["## Hours"],
      repair: { patch, lossless: true },
    },
  ];
};

function demotion(text: string, start: number): Patch | undefined {
  const splice = (offset: number, length: number, insert: string): Patch[number] => ({
    op: "splice",
    path: "/content",
    offset: start + offset,
    delete: length,
    insert,
  });
  const atx = ATX_H1.exec(text);
  if (atx) return [splice(atx[0].length - 1, 0, "#")];
  const [, indent, title, underline] = SETEXT_H1.exec(text) ?? [];
  if (indent === undefined || !title || !underline) return undefined;
  return [splice(indent.length + title.length, underline.length, ""), splice(indent.length, 0, "## ")];
}

/** A page is named by `path`, or else by `slug` and perhaps `language`. */
export const oneWayToName: Rule = (input) => {
  if (input.path === undefined && input.slug === undefined) {
    return [
      {
        path: ["path"],
        problem: "Is missing, and so is slug.",
        fix: "Name the page by path, or by slug and language. get-project-state lists both.",
      },
    ];
  }
  if (typeof input.path !== "string" || !input.path) return [];
  return ["slug", "language"]
    .filter((name) => typeof input[name] === "string")
    .map((name) => ({
      path: [name],
      problem: "Names a page, but path already does.",
      fix: "Send either path, or slug and language. Each language of a page has its own path.",
      repair: { patch: [{ op: "remove", path: `/${name}` }], lossless: false },
    }));
};

/** Metadata that asks for a custom page is at the wrong tool. Another template would store its HTML as Markdown. */
export const notCustom: Rule = ({ metadata }) =>
  Object.entries({ template: "custom-page", type: "custom" })
    .filter(([name, custom]) => valueAt(metadata, [name]) === custom)
    .map(([name, custom]) => ({
      path: ["metadata", name],
      problem: `Is ${quote(custom)}, but this tool writes only Markdown pages.`,
      fix: "Send HTML to upload-custom-page, as body_source. For Markdown, leave this out.",
      overrides: true,
    }));

export const someChange: Rule = ({ metadata, content }) =>
  content === undefined &&
  (metadata === undefined || (isJsonObject(metadata) && Object.keys(metadata).length === 0))
    ? [
        {
          path: ["content"],
          problem: "Is missing, and metadata names no field, so there is nothing to change.",
          fix: "Send content, or the fields of metadata to change.",
        },
      ]
    : [];

/** CSS reads `#b41` as `#bb4411`, and a colour without its `#` can mean nothing else. */
export const hexColor: Rule = ({ accent_color: sent }) => {
  if (typeof sent !== "string" || /^#[\da-f]{6}$/i.test(sent)) return [];
  const [, short, long] = /^\s*(?:#([\da-f]{3})|#?([\da-f]{6}))\s*$/i.exec(sent) ?? [];
  const digits = long ?? short?.replace(/./g, "$&$&");
  if (!digits) return [];
  const path = ["accent_color"];
  const { problem } = inputIssues.format(sent, "the form #rrggbb");
  return [
    {
      path,
      problem,
      fix: `Send "#${digits}".`,
      repair: replacement(path, `#${digits}`, true),
      overrides: true,
    },
  ];
};
