import { isJsonObject, type Path, parsePointer, valueAt } from "@recourse/contracts";

/** Whether a key of the input is one that the schema does not know, and that its output has lost. */
export function isDropped(path: Path, input: unknown, output: unknown, schema: object): boolean {
  function declares(node: unknown, rest: Path): boolean {
    if (!isJsonObject(node)) return false;
    const [key, ...deeper] = rest;
    if (key === undefined) return true;
    const target = typeof node.$ref === "string" && valueAt(schema, parsePointer(node.$ref));
    const alternatives = [target, node.anyOf, node.oneOf, node.allOf].flat();
    const children =
      typeof key === "number"
        ? [node.prefixItems, node.items, node.additionalItems].flat()
        : [valueAt(node, ["properties", key]) ?? node.additionalProperties];
    return (
      alternatives.some((each) => declares(each, rest)) || children.some((each) => declares(each, deeper))
    );
  }
  return has(input, path) && !has(output, path) && !declares(schema, path);
}

function has(root: unknown, path: Path): boolean {
  const parent = valueAt(root, path.slice(0, -1));
  return typeof parent === "object" && parent !== null && Object.hasOwn(parent, path.at(-1) ?? "");
}
