type Color = number[];

const WHITE = [255, 255, 255];
const BLACK = [0, 0, 0];
/** The grounds on which a link has least contrast: `--sunken` in each scheme. */
const GROUND = { light: "#efede8", dark: "#292b2f" };

const read = (hex: string): Color => [1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16));
const write = (color: Color): string =>
  `#${color.map((part) => part.toString(16).padStart(2, "0")).join("")}`;

// WCAG 2.2, "relative luminance" and "contrast ratio".
function luminance(color: Color): number {
  const [r = 0, g = 0, b = 0] = color
    .map((part) => part / 255)
    .map((part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4));
  return 0.2126 * r + 0.7152 * g + 0.0722 * b;
}

function contrast(one: Color, other: Color): number {
  const ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
  return Math.max(ratio, 1 / ratio);
}

/** The colour, moved no further towards black or white than text on that ground needs. */
function readableOn(ground: Color, color: Color, towards: Color): Color {
  for (let share = 0; share < 1; share += 0.02) {
    const mixed = color.map((part, index) => Math.round(part + ((towards[index] ?? 0) - part) * share));
    if (contrast(mixed, ground) >= 4.5) return mixed;
  }
  return towards;
}

/** The header takes the accent as it is. Text takes the nearest shade of it that can be read. */
export function themeCss(accent: string): string {
  const color = read(accent);
  const onBand = contrast(color, WHITE) >= contrast(color, BLACK) ? WHITE : BLACK;
  return `:root{--band:${write(color)};--on-band:${write(onBand)};--accent:${write(readableOn(read(GROUND.light), color, BLACK))}}
@media(prefers-color-scheme:dark){:root{--accent:${write(readableOn(read(GROUND.dark), color, WHITE))}}}`;
}
