/** Taking CSS values apart for visual controls, and putting them back. */

/** What the file format allows in a CSS value. */
export function isSafeCss(value: string): boolean {
  return (
    /^[A-Za-z0-9\s#$(),.%/_-]{1,400}$/.test(value) && !/url\(|expression|javascript/i.test(value)
  );
}

/** Split at `separator`, but not inside parentheses. */
function splitOutsideParentheses(value: string, separator: RegExp): string[] {
  const found = [""];
  let depth = 0;
  for (const character of value) {
    depth += Number(character === "(") - Number(character === ")");
    if (depth === 0 && separator.test(character)) found.push("");
    else found[found.length - 1] += character;
  }
  return found.map((part) => part.trim()).filter(Boolean);
}

/** Top, right, bottom and left. */
export function sidesOf(padding = "0"): [string, string, string, string] {
  const given = splitOutsideParentheses(padding, /\s/);
  const [top = "0", right = top, bottom = top, left = right] = given;
  return [top, right, bottom, left];
}

export function joinSides([top, right, bottom, left]: readonly string[]): string | undefined {
  if (right !== left) return `${top} ${right} ${bottom} ${left}`;
  if (top !== bottom) return `${top} ${right} ${bottom}`;
  return top !== right ? `${top} ${right}` : top === "0" ? undefined : top;
}

/** Converts as on a 1920 × 1080 TV, so that a slider can show a length given in another unit. */
const PIXELS: Record<string, number> = { vh: 10.8, vmin: 10.8, vw: 19.2, "%": 19.2, em: 40 };

export function amountOf(length: string | undefined, unit: string): number {
  const [, amount = "0", given = "px"] = length?.match(/^(-?[\d.]+)([a-z%]+)?/) ?? [];
  return (Number(amount) * (PIXELS[given] ?? 1)) / (PIXELS[unit] ?? 1);
}

export function lengthOf(amount: number, unit: string): string {
  const rounded = Math.round(amount * 100) / 100;
  return rounded ? `${rounded}${unit}` : "0";
}

export const BORDER_STYLES = ["solid", "dashed", "dotted", "double"];

export interface Border {
  width: string;
  style: string;
  colour: string;
}

export function borderOf(value = "", colour = "#ffffff"): Border {
  const border = { width: "0", style: "solid", colour };
  for (const part of splitOutsideParentheses(value, /\s/)) {
    if (/^[\d.]/.test(part)) border.width = part;
    else if (/^(solid|dashed|dotted|double|groove|ridge|inset|outset|none)$/.test(part)) {
      border.style = part;
    } else border.colour = part;
  }
  return border;
}

/** The colour of a shadow, or of the first of several. One with none has the text's colour. */
export function shadowColourOf(value: string) {
  const [first = "", ...others] = splitOutsideParentheses(value, /,/);
  const parts = splitOutsideParentheses(first, /\s/);
  const shape = parts.filter((part) => /^([-+]?[\d.]|inset$|calc\()/.test(part));
  if (!shape.length) return undefined;
  return {
    colour: parts.find((part) => !shape.includes(part)) ?? "currentColor",
    withColour: (colour: string) => [[...shape, colour].join(" "), ...others].join(", "),
  };
}

export interface Gradient {
  shape: "linear" | "radial";
  /** An angle, or a radial's shape and centre. Empty leaves it to the browser. */
  aim: string;
  stops: { colour: string; at: string }[];
}

export function gradientOf(value = ""): Gradient | undefined {
  const [, shape, inside = ""] = value.trim().match(/^(linear|radial)-gradient\((.*)\)$/s) ?? [];
  if (shape !== "linear" && shape !== "radial") return undefined;
  const parts = splitOutsideParentheses(inside, /,/);
  const aimed = /^(-?[\d.]|to |at |circle|ellipse|closest|farthest)/.test(parts[0] ?? "");
  const stops = parts.slice(Number(aimed)).map((stop) => {
    const [colour = "", ...at] = splitOutsideParentheses(stop, /\s/);
    return { colour, at: at.join(" ") };
  });
  return { shape, aim: (aimed && parts[0]) || "", stops };
}

export function joinGradient({ shape, aim, stops }: Gradient): string {
  const parts = [aim, ...stops.map(({ colour, at }) => `${colour} ${at}`.trim())];
  return `${shape}-gradient(${parts.filter(Boolean).join(", ")})`;
}

/** The colours written in some JSON, the commonest first. */
export function coloursIn(json: string): string[] {
  const counts = new Map<string, number>();
  for (const colour of json.match(/#([\da-f]{8}|[\da-f]{6}|[\da-f]{3})\b|rgba?\([\d\s,.]+\)/gi) ??
    []) {
    counts.set(colour.toLowerCase(), (counts.get(colour.toLowerCase()) ?? 0) + 1);
  }
  return [...counts].sort((a, b) => b[1] - a[1]).map(([colour]) => colour);
}
