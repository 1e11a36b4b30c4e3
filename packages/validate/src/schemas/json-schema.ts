import { compile, MAX_SHAPES } from "./compile.ts";
import { exactCheck } from "./exact-check.ts";
import type { Keywords } from "./keywords.ts";
import { mergesExactly } from "./merge.ts";
import type { Shape } from "./shape.ts";
import type { Validator } from "./validator.ts";

/**
 * A plain JSON Schema's shape, and a validator for it once the shape is known to be only an approximation. Shapes
 * are built as values reach them, so ask for the validator after the walk.
 */
export function fromJsonSchema(json: Keywords): { shape: Shape; exactValidator(): Validator | undefined } {
  let shapes = 0;
  let isExact = true;
  const shape = compile(json, (_shape, parts) => {
    isExact &&= ++shapes < MAX_SHAPES && mergesExactly(parts);
  });
  const check = exactCheck(json);
  const validator: Validator = {
    isDescribedInFull: false,
    isClosedWhereItDrops: true,
    mayChangeInput: false,
    *run(value) {
      const objections = check(value).map((failure) => ({
        ...failure,
        isRefinement: false,
        isSummary: false,
      }));
      return { value, objections };
    },
  };
  return { shape, exactValidator: () => (isExact ? undefined : validator) };
}
