import { isPlainObject, type JsonObject } from "@recourse/contracts/internal";

/**
 * A copy that a validator may change. It shares the strings, so it is far quicker than `structuredClone` or JSON.
 * It also shares each object that `isData` refuses: by default, any instance of a class, such as a Date.
 */
export function copyOf(value: unknown, isData: (value: unknown) => boolean = isPlainObject): unknown {
  if (Array.isArray(value)) return value.map((item) => copyOf(item, isData));
  if (!isData(value)) return value;
  const copy = { ...(value as JsonObject) };
  for (const key in copy) if (typeof copy[key] === "object") copy[key] = copyOf(copy[key], isData);
  return copy;
}
