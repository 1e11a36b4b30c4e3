import { composed, normalized } from "../pages/clean-text.ts";

// Words that carry no subject, in the demo's two languages.
const FILLERS = new Set(
  `a about am an and any are at be can could do does for from get have how i if in is it know me much my of on or our
   please s tell that the there this to us was we what when where which who will with would you your
   al como con cual cuales cuando cuanto de del donde el en es esta hay la las lo los mi para por puedo que se
   son su sus tiene tienen un una y`.split(/\s+/),
);

// Scripts that are written without spaces are indexed as overlapping pairs of characters.
const UNSPACED =
  "\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\p{sc=Thai}\\p{sc=Lao}\\p{sc=Khmer}\\p{sc=Myanmar}";
const WORD = new RegExp(
  `([${UNSPACED}])(?=([${UNSPACED}])?)|[[\\p{L}\\p{N}\\p{M}]--[${UNSPACED}]]{1,40}`,
  "gv",
);

/** The words of a text that say what it is about, whatever their case, accents or plain English ending. */
export function wordsOf(text: string): string[] {
  const folded = composed(
    normalized(text, "NFKD")
      .replace(/[\u0300-\u036f]/g, "")
      .toLowerCase()
      // Wi-Fi and e-mail are also written as one word.
      .replace(/\b(e|wi)-/g, "$1"),
  );
  const words: string[] = [];
  for (let match = WORD.exec(folded); match; match = WORD.exec(folded)) {
    const [word, first, second = ""] = match;
    if (first) words.push(first + second);
    else if (!FILLERS.has(word)) words.push(word.replace(/(?<=\w{3})(?:ings?|e?s|ed|e)$/, ""));
  }
  return words;
}

/** How many of the sought words a text has, a longer form of a word included. */
export function countMatches(sought: readonly string[], text: string): number {
  const words = wordsOf(text);
  return sought.filter((word) =>
    words.some((each) => each === word || (word.length >= 4 && each.startsWith(word))),
  ).length;
}
