import { createParser } from "eventsource-parser";

/** The data of each whole event in a `text/event-stream` body. */
export function eventsIn(body: string): string[] {
  const events: string[] = [];
  createParser({ onEvent: ({ data }) => data && events.push(data) }).feed(body);
  return events;
}

/** The value of a JSON text, or nothing if it is not one. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
