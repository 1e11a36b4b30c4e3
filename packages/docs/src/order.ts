/** A sorted copy, in an order that is the same on every machine, whatever its locale. Case only breaks ties. */
export function sortedBy<T>(items: Iterable<T>, nameOf: (item: T) => string): T[] {
  return Array.from(items, (item) => ({ item, key: `${nameOf(item).toLowerCase()} ${nameOf(item)}` }))
    .sort((a, b) => Number(a.key > b.key) - Number(a.key < b.key))
    .map(({ item }) => item);
}
