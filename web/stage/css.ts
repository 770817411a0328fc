/** Applying a layout's CSS values to the page. */

export type Styles = Record<string, string | number | undefined>;

/** URLs are matched only to be skipped, since a file may be called `5vh.png`. */
const VIEWPORT_LENGTH = /url\("[^"]*"\)|(-?(?:\d+\.?\d*|\.\d+))(vh|vw|vmin|vmax)\b/gi;

/** `vh` and `vw` are shares of the stage, not of the window, so a preview matches the TV. */
export function toStageUnits(value: string): string {
  return value.replace(VIEWPORT_LENGTH, (whole, n, unit) =>
    unit ? `calc(${n} * var(--${unit.toLowerCase()}))` : whole,
  );
}

/** Replace an element's inline styles. Each is set alone, so a value cannot become another rule. */
export function restyle(element: HTMLElement, styles: Styles): void {
  element.style.cssText = "";
  for (const [name, value] of Object.entries(styles)) {
    if (value !== undefined) element.style.setProperty(name, toStageUnits(String(value)));
  }
}

/** The part of a CSS `gap` that lies between the children of a row, or of a column. */
export function gapAlong(gap: string, inRow: boolean): string {
  const [betweenRows = "", betweenColumns = betweenRows] = gap.includes("(")
    ? [gap]
    : gap.trim().split(/\s+/);
  return inRow ? betweenColumns : betweenRows;
}
