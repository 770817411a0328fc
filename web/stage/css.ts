/** Applying a layout's CSS values to the page. */

import { measuringCanvas } from "./ink.ts";

export type Styles = Record<string, string | number | undefined>;

/** URLs are matched only to be skipped, since a file may be called `5vh.png`. */
const STAGE_VALUE =
  /url\("[^"]*"\)|\$([\w-]+)(?:\/(\d+))?|(-?(?:\d+\.?\d*|\.\d+))(vh|vw|vmin|vmax)\b/gi;

/**
 * `vh` and `vw` are shares of the stage, not of the window, so a preview matches the TV. The theme's
 * colours become the variables of `colourVariables`, so changing one redraws no box.
 */
export function toStageCss(value: string): string {
  return value.replace(STAGE_VALUE, (whole, name, percent, n, unit) => {
    if (percent) return `rgba(var(--rgb-${name}), calc(var(--alpha-${name}) * ${percent / 100}))`;
    if (name) return `var(--colour-${name})`;
    return unit ? `calc(${n} * var(--${unit.toLowerCase()}))` : whole;
  });
}

/** A layout's `$name` and `$name/40` work inside any element that has these styles. */
export function colourVariables(colours: Record<string, string | undefined> = {}): Styles {
  const styles: Styles = {};
  for (const [name, colour = ""] of Object.entries(colours)) {
    const [red, green, blue, alpha = 1] = channelsOf(colour);
    styles[`--colour-${name}`] = colour;
    styles[`--rgb-${name}`] = `${red},${green},${blue}`;
    styles[`--alpha-${name}`] = alpha;
  }
  return styles;
}

/** Red, green, blue and perhaps alpha. A canvas spells an opaque colour in hex, and any other as rgba. */
export function channelsOf(colour: string): number[] {
  const canvas = measuringCanvas();
  if (!canvas) return [];
  canvas.fillStyle = "#000";
  canvas.fillStyle = colour;
  const spelt = canvas.fillStyle;
  if (spelt[0] !== "#") return (spelt.match(/[\d.]+/g) ?? []).map(Number);
  return [1, 3, 5].map((at) => Number(`0x${spelt.slice(at, at + 2)}`));
}

/** Replace an element's inline styles. Each is set alone, so a value cannot become another rule. */
export function restyle(element: HTMLElement, styles: Styles): void {
  element.style.cssText = "";
  for (const [name, value] of Object.entries(styles)) {
    if (value !== undefined) element.style.setProperty(name, toStageCss(String(value)));
  }
}

/** The part of a CSS `gap` that lies between the children of a row, or of a column. */
export function gapAlong(gap: string, inRow: boolean): string {
  const [betweenRows = "", betweenColumns = betweenRows] = gap.includes("(")
    ? [gap]
    : gap.trim().split(/\s+/);
  return inRow ? betweenColumns : betweenRows;
}
