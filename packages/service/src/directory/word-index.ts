import SearchableMap from "minisearch/SearchableMap";

/** One part of a document, such as its title. */
interface Field {
  words: readonly string[];
  weight: number;
  /** In words. A match counts for less in a field that is longer than this. */
  usualLength: number;
}

export interface Ranking<Item> {
  /** Best first, each with how many of the sought words it has. */
  hits: { item: Item; matches: number }[];
  /** The indexed words that the sought ones stood for. */
  forms: Set<string>;
}

/** Ranks by BM25. A word also finds its longer forms and, if it is long, those one slip away. */
export interface WordIndex<Item> {
  /** Gives the way to remove it again. */
  add(item: Item, fields: readonly Field[]): () => void;
  rank(sought: readonly string[], admits: (item: Item) => boolean): Ranking<Item>;
}

// BM25's usual constants: how soon repeats stop counting, and how much a field's length counts.
const K1 = 1.2;
const B = 0.7;
/** What a longer form or a slip counts for, beside the word itself. */
const INEXACT = 0.35;

export function createWordIndex<Item>(): WordIndex<Item> {
  /** A removed document has no item, and stays in the lists until they are next swept. */
  type Document = { item?: Item };
  type List = { documents: Document[]; impacts: number[] };
  const lists = new Map<string, List>();
  // The same lists in a radix tree, which finds prefixes and slips but is slower to ask for one word.
  const tree = new SearchableMap<List>();
  const count = { live: 0, removed: 0 };

  function listOf(word: string): List {
    let list = lists.get(word);
    if (!list) {
      list = { documents: [], impacts: [] };
      lists.set(word, list);
      tree.set(word, list);
    }
    return list;
  }

  function sweep(): void {
    for (const [word, list] of lists) {
      list.impacts = list.impacts.filter((_, at) => list.documents[at]?.item);
      list.documents = list.documents.filter(({ item }) => item);
      if (list.documents.length > 0) continue;
      lists.delete(word);
      tree.delete(word);
    }
    count.removed = 0;
  }

  function formsOf(word: string): Set<string> {
    const longer = word.length >= 4 ? tree.atPrefix(word).keys() : [];
    const slips = word.length >= 7 ? tree.fuzzyGet(word, 1).keys() : [];
    return new Set([word, ...longer, ...slips]);
  }

  return {
    add(item, fields) {
      const document: Document = { item };
      for (const [word, impact] of impactsOf(fields)) {
        const list = listOf(word);
        list.documents.push(document);
        list.impacts.push(impact);
      }
      count.live++;
      return () => {
        document.item = undefined;
        if (++count.removed > --count.live) sweep();
      };
    },
    rank(sought, admits) {
      const hits = new Map<Document, { item: Item; matches: number; score: number; last?: string }>();
      const forms = new Set<string>();
      for (const word of sought) {
        for (const form of formsOf(word)) {
          const { documents = [], impacts = [] } = lists.get(form) ?? {};
          const having = documents.reduce((sum, { item }) => (item ? sum + 1 : sum), 0);
          const rarity = Math.log(1 + (count.live - having + 0.5) / (having + 0.5));
          const weight = form === word ? rarity : rarity * INEXACT;
          forms.add(form);
          documents.forEach((document, at) => {
            let hit = hits.get(document);
            if (!hit) {
              if (!document.item || !admits(document.item)) return;
              hit = { item: document.item, matches: 0, score: 0, last: undefined };
              hits.set(document, hit);
            }
            hit.score += weight * (impacts[at] ?? 0);
            if (hit.last !== word) hit.matches++;
            hit.last = word;
          });
        }
      }
      return { hits: [...hits.values()].sort((a, b) => b.score * b.matches - a.score * a.matches), forms };
    },
  };
}

/** What each word adds to a document's score, before its rarity is known. */
function impactsOf(fields: readonly Field[]): Map<string, number> {
  const impacts = new Map<string, number>();
  for (const { words, weight, usualLength } of fields) {
    const repeats = new Map<string, number>();
    for (const word of words) repeats.set(word, (repeats.get(word) ?? 0) + 1);
    const damping = K1 * (1 - B + (B * words.length) / usualLength);
    for (const [word, times] of repeats)
      impacts.set(word, (impacts.get(word) ?? 0) + (weight * times) / (times + damping));
  }
  return impacts;
}
