import { defineWords } from "../../model/language/words.ts";
import { count, quote, shortJson } from "../../model/quote.ts";
import type { Affix, Counted, Place, Relation, ShownValue } from "./issue-terms.ts";

const KINDS: Readonly<Record<string, string>> = {
  string: "a string",
  number: "a number",
  integer: "a whole number",
  boolean: "true or false",
  array: "an array",
  object: "an object",
  null: "null",
};

/** By zod's name for each. */
const FORMATS: Readonly<Record<string, string>> = {
  email: "an email address",
  url: "an absolute URL",
  uuid: "a UUID",
  guid: "a UUID",
  date: "a date in the form YYYY-MM-DD",
  datetime: "an ISO 8601 date and time",
  time: "a time of day",
  duration: "an ISO 8601 duration",
  ipv4: "an IPv4 address",
  ipv6: "an IPv6 address",
  lowercase: "text in lower case",
  uppercase: "text in upper case",
};

const AFFIXES: Record<Affix, string> = {
  starts_with: "start with",
  ends_with: "end with",
  includes: "contain",
};

/** What follows when a write goes without a key that may have narrowed it. */
const WITHOUT_IT =
  "the call then runs for real without it, so any filter, limit or preview that it stood for is gone";

function wanted(types: readonly string[]): string {
  return types.reduce((all, type) => `${all}${all && " or "}${KINDS[type] ?? type}`, "") || "a value";
}

function found(value: ShownValue): string {
  switch (value.kind) {
    case "hidden":
      return `${KINDS[value.type]} (not shown)`;
    case "string":
      return `the string ${quote(value.text)}`;
    case "number":
      return `the number ${value.text}`;
    case "literal":
      return value.text;
    default:
      return OTHER_VALUES[value.kind];
  }
}

const OTHER_VALUES = {
  absent: "absent",
  nan: "no number",
  infinite: "a number too large to hold",
  array: "an array",
  object: "an object",
};

function oneOf(values: readonly unknown[]): string {
  const listed = shortJson(values.length === 1 ? values[0] : values) ?? "the supported values";
  return values.length === 1 ? listed : `one of ${listed}`;
}

const ifMeant = (fix: string, sure: boolean): string =>
  sure ? `${fix}.` : `${fix}, if that is what you meant.`;

const formatName = (format: string): string => FORMATS[format] ?? `a valid ${format}`;

/** The sentences of the issues that a schema can find. Each problem is followed by its fixes. */
export const issueWords = defineWords("recourse/issues", {
  missing: "Is required, but missing.",
  add: (types: readonly string[], members: readonly string[], description?: string) =>
    `Add it, as ${wanted(types)}${members.length > 0 ? ` with ${members.join(", ")}` : ""}.${description ? ` ${description}` : ""}`,
  addChoice: (values: readonly unknown[]) => `Add it, as ${oneOf(values)}.`,

  missingToo: (others: readonly string[]) => `Is missing, and so is ${others.join(" or ")}.`,
  addOne: (names: readonly string[]) => `Add one of ${names.join(", ")}.`,

  wrongType: (value: ShownValue, types: readonly string[]) =>
    `Is ${found(value)}, but must be ${wanted(types)}.`,
  sendType: (types: readonly string[]) => `Send ${wanted(types)}.`,
  sendDigits: (types: readonly string[]) =>
    `Send ${wanted(types)} in plain digits, with no quotes, unit or thousands separator.`,
  sendJson: (json: string, sure: boolean) => ifMeant(`Send ${json}`, sure),
  decode: "Send the value itself, not its JSON text.",
  encode: "Send a string. If this JSON is the text that you meant, put it in quotes.",
  unwrap: "Send the value itself, with nothing around it.",
  leaveOut: (sure: boolean) => ifMeant("Leave it out", sure),
  leaveOutOfWrite: `Send a value. You may leave it out, but ${WITHOUT_IT}.`,
  leaveOutItem: "Send the item, or take it out of the list if it stands for nothing.",

  unreadableJson: (value: ShownValue) =>
    `Is ${found(value)}, which as JSON is broken, repeats a key or has a number too long to hold.`,
  sendNoText: (types: readonly string[]) => `Send ${wanted(types)}, not text.`,

  extraList: "Is an array around the array that is due.",
  sendInnerList: "Send the inner array.",

  unknownKey: "Is not a field of this input.",
  hostKey: "Is the host's own key, and not a field of this input.",
  repeatedKey: (field: string) => `Adds nothing to ${field}.`,
  remove: "Remove it.",
  removeOrRename: "Remove it, or use one of the supported names.",
  removeFromWrite: `You may remove it, but ${WITHOUT_IT}.`,
  renameInWrite: `Use one of the supported names. You may remove it, but ${WITHOUT_IT}.`,

  swallowedFields: (names: readonly string[]) =>
    `Has tool-call tags in its text, which swallowed ${names.join(", ")}.`,
  freeFields: (names: readonly string[], sure: boolean) =>
    `End the text before the tags, and send ${names.join(", ")} beside it.${sure ? "" : " If the tags belong to the text, keep them, and send that all the same."}`,

  misplacedKey: "Is not a field under this name, in this place.",
  sendAs: (field: string, sure: boolean) => ifMeant(`Send it as ${field}`, sure),

  wrapperKey: "Is not a field, but a wrapper around the fields.",
  sendMembers: (sure: boolean) => ifMeant("Send its members in its place", sure),
  sendMembersOfWrite:
    "If its name asks for something that this call does not do, use another call. Otherwise send its members in its place: the call then does with them what it always does.",

  conflictingKey: (field: string) => `Stands for ${field}, which is also sent, with another value.`,
  sendOnly: (field: string) => `Send only ${field}, with the value that you mean.`,

  keyProblem: (problem: string) => `Its key: ${problem}`,
  keyFix: (fix: string) => `In the key: ${fix}`,

  notListed: (value: ShownValue) => `Is ${found(value)}, which is not a supported value.`,
  sendChoice: (values: readonly unknown[]) => `Send ${oneOf(values)}.`,

  excluded: (value: ShownValue) => `Is ${found(value)}, which is not allowed here.`,
  sendAllowed: "Leave it out, or send a value that the schema allows.",

  noAlternative: "Has none of the forms that the schema allows.",
  sendAlternative: "Send it in one of the schema's forms.",

  severalAlternatives: "Has more than one of the schema's forms, which exclude each other.",
  sendOneAlternative: "Send the members of one form only.",

  repeatedItem: (first: number, second: number) => `Has the same value as items ${first} and ${second}.`,
  removeRepeat: (index: number) => `Remove item ${index}, and any other repeat.`,

  tooFew: (size: number, noun: Counted, min: number) =>
    `Has ${count(size, noun)}, below the minimum of ${min}.`,
  addSome: (amount: number, noun: Counted) => `Add at least ${count(amount, noun)}.`,

  tooMany: (size: number, noun: Counted, max: number) =>
    `Has ${count(size, noun)}, above the maximum of ${max}.`,
  removeSome: (amount: number, noun: Counted) => `Remove at least ${count(amount, noun)}.`,
  shortenTo: (text: string, excess: number) =>
    `Remove at least ${count(excess, "character")}, as in ${quote(text)}.`,

  outOfBounds: (value: ShownValue, relation: Relation, bound: number | bigint) =>
    `Is ${value.kind === "number" ? value.text : found(value)}, but must be ${relation} ${bound}.`,
  sendInBounds: (relation: Relation, bound: number | bigint) => `Send a number that is ${relation} ${bound}.`,

  noMatch: (value: ShownValue, pattern: string) => `Is ${found(value)}, which does not match ${pattern}.`,
  sendMatch: (pattern: string) => `Send a string that matches ${pattern}.`,

  notInUtc: (value: ShownValue) => `Is ${found(value)}, which has an offset, but must be in UTC.`,
  sendInUtc: "Send the same instant in UTC, ending in Z.",

  noTimeZone: (value: ShownValue) => `Is ${found(value)}, which has no time zone.`,
  convertToUtc: "Send the instant in UTC, ending in Z. Convert a local time first.",

  wrongFormat: (value: ShownValue, format: string) =>
    `Is ${found(value)}, which is not ${formatName(format)}.`,
  sendFormat: (format: string) => `Send ${formatName(format)}.`,

  lacksAffix: (value: ShownValue, kind: Affix, part: string) =>
    `Is ${found(value)}, which does not ${AFFIXES[kind]} ${quote(part)}.`,
  addAffix: (kind: Affix, part: string) => `Make it ${AFFIXES[kind]} ${quote(part)}.`,

  failsCheck: "Fails a check of the server's own.",
  compareWithDescription: "Compare it with the field's description, and change it.",
  passCheck: (message: string) => `Change it to pass this check: ${message}`,

  nul: (offset: number) => `Has a NUL character at offset ${offset}.`,
  removeNul: "Remove every NUL (\\u0000).",

  halfSurrogate: (offset: number) => `Has half of a surrogate pair at offset ${offset}.`,
  removeHalf: "Send the whole character, or remove the half.",

  tooDeep: (limit: number) => `Is nested more than ${limit} levels deep.`,
  sendFlatter: "Send a flatter value.",

  tooManyValues: (limit: number) => `Holds more than ${count(limit, "value")}.`,
  sendLess: "Send less in one call.",

  keyTooLong: (key: string, limit: number) =>
    `Has a key of more than ${count(limit, "character")}: ${quote(key)}.`,
  sendAsValue: "Send long text as a value, not as a key.",

  furtherIssues: (amount: number) => `Has ${count(amount, "further issue")}.`,
  fixEverywhere: "Fix the listed issues wherever they recur, and send the call again.",

  emptyMessage: "Has neither text nor data.",
  sendPart: 'Send a text part with a question, or a data part such as {"operation":"…","input":{}}.',

  severalCalls: "Has more than one data part.",
  sendOneCall: "Send one operation per message.",

  noEnvelope: "Lacks a valid envelope for MCP revision 2026-07-28.",
  sendEnvelope:
    "Send io.modelcontextprotocol/protocolVersion and io.modelcontextprotocol/clientCapabilities in params._meta.",

  twoValues: (places: readonly Place[]) =>
    `Has different values in ${places.map((place) => `the ${place}`).join(" and ")}.`,
  sendOnce: "Send it once.",
});
