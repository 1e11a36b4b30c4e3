/** Composes accents. Ordering a run of marks is quadratic, so a run is broken after 30, as UAX #15 §13 does. */
export function composed(text: string): string {
  return text.replace(/\p{M}{30}(?=\p{M})/gu, "$&\u034f").normalize("NFC");
}

/** Text as a browser shows it: one line, with single spaces. */
export function collapsed(text: string): string {
  return composed(text.replace(/[ \t\n\f\r]{2,}|[\t\n\f\r]/g, " ").trim());
}

/** A paragraph, heading, list item or row, as plain text on one line. */
export interface TextBlock {
  text: string;
  /** Its level, if it is a heading. */
  heading?: number;
}
