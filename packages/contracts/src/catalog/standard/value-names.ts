/** The most names or values that one issue lists. */
export const MAX_LISTED: number = 40;

/** What an issue calls a value of each JSON Schema type. */
export const KINDS: Readonly<Record<string, string>> = {
  string: "a string",
  number: "a number",
  integer: "a whole number",
  boolean: "true or false",
  array: "an array",
  object: "an object",
  null: "null",
};

/** What an issue calls a text of each of zod's formats. */
export const FORMATS: Readonly<Record<string, { name: string; example?: string }>> = {
  email: { name: "an email address", example: "name@example.com" },
  url: { name: "an absolute URL", example: "https://example.com/page" },
  uuid: { name: "a UUID", example: "3f2b8c1e-7a4d-4e9b-8c55-0d1e2f3a4b5c" },
  guid: { name: "a UUID", example: "3f2b8c1e-7a4d-4e9b-8c55-0d1e2f3a4b5c" },
  date: { name: "a date in the form YYYY-MM-DD", example: "2027-01-31" },
  datetime: { name: "an ISO 8601 date and time", example: "2027-01-31T09:30:00Z" },
  time: { name: "a time of day", example: "09:30:00" },
  duration: { name: "an ISO 8601 duration", example: "PT15M" },
  ipv4: { name: "an IPv4 address", example: "192.0.2.1" },
  ipv6: { name: "an IPv6 address", example: "2001:db8::1" },
  lowercase: { name: "text in lower case" },
  uppercase: { name: "text in upper case" },
};
