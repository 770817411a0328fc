/** A layout names each picture by the path that it is served at. */

import type { Styles } from "./css.ts";
import type { Cell, Layout } from "./types.ts";

const REFERENCE = /\/(uploads\/timer_layouts|img\/timer_beta)\/[\w.-]+/g;

export const smallCopyOf = (reference: string) => `${reference}?small`;

/**
 * Apply these after a `background`. The picture lies over its colour, and over a gradient in
 * `under`.
 */
export function backgroundImageStyles(
  image: string | undefined,
  fit: NonNullable<Cell["bgImageFit"]>,
  under?: string,
): Styles {
  if (!image) return {};
  return {
    "background-image": `url("${image}")${under?.includes("gradient(") ? `, ${under}` : ""}`,
    "background-size": `${fit === "stretch" ? "100% 100%" : fit}, auto`,
    "background-position": "center",
    "background-repeat": "no-repeat",
  };
}

let held = new Map<string, HTMLImageElement>();

/** Fetch every screen's pictures now: the Wi-Fi may be gone when the break screen is due. */
export function preloadImages(layout: Layout, sponsors: string[]): void {
  const source = JSON.stringify(layout);
  const wanted = (source.includes('"slides":') ? source + sponsors : source).match(REFERENCE) ?? [];
  held = new Map(wanted.map((src) => [src, held.get(src) ?? Object.assign(new Image(), { src })]));
}
