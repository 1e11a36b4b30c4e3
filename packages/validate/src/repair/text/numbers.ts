const DECIMAL = /^([+-]?)(\d*)(?:\.(\d+))?(?:e([+-]?\d{1,3}))?$/i;

/** A decimal's significant digits and the place of its point, so that two spellings compare equal. */
function significant(text: string): string | undefined {
  const [, , whole = "", fraction = "", exponent = "0"] = DECIMAL.exec(text) ?? [];
  if (!whole && !fraction) return undefined;
  const digits = (whole + fraction).replace(/^0+/, "");
  return digits ? `${digits.replace(/0+$/, "")}e${digits.length - fraction.length + Number(exponent)}` : "0";
}

/** The number that a decimal spells, unless a double would round it or its neighbours. */
export function exactNumber(text: string): number | undefined {
  if (text.length > 64) return undefined;
  const number = Number(text);
  if (Math.abs(number) <= Number.MAX_SAFE_INTEGER && String(number) === text) return number;
  const digits = significant(text);
  if (digits === undefined) return undefined;
  const unsafe = Math.abs(number) > Number.MAX_SAFE_INTEGER && !/e/i.test(text);
  return !unsafe && significant(String(number)) === digits ? number + 0 : undefined;
}
