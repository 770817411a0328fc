/** A layout names each picture by the path that it is served at. */

import type { Styles } from "./css.ts";
import { onceShown } from "./shown.ts";
import type { Cell, Scene } from "./types.ts";

const REFERENCE = /\/(uploads\/timer_layouts|img\/timer_beta)\/[\w.-]+/g;
/** Chips and faces. A list of players may have hundreds, and fetches the rest as it shows them. */
const MOST_SMALL = 60;

export const smallCopyOf = (reference: string) => `${reference}?small`;

/** By the screen, never by the window, so that nothing is fetched twice. No TV is this narrow. */
export const sizedCopyOf = (reference: string) =>
  Math.min(screen.width, screen.height) < 500 ? `${reference}?small=phone` : reference;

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
    "background-image": `url("${sizedCopyOf(image)}")${under?.includes("gradient(") ? `, ${under}` : ""}`,
    "background-size": `${fit === "stretch" ? "100% 100%" : fit}, auto`,
    "background-position": "center",
    "background-repeat": "no-repeat",
  };
}

let held = new Map<string, HTMLImageElement>();

const fetched = (src: string) => Object.assign(new Image(), { src });
const picturesIn = (value: unknown): string[] => JSON.stringify(value).match(REFERENCE) ?? [];

/** Fetch every screen's pictures early: the Wi-Fi may be gone when the break screen is due. */
export function preloadImages({ design: { layout }, snapshot, structure, roster }: Scene): void {
  const source = JSON.stringify(layout);
  const ifUsed = (kinds: string, value: unknown) => RegExp(`"(${kinds})":`).test(source) && value;
  const whole = [layout, ifUsed("slides", snapshot.sponsors), ifUsed("logo", snapshot.logo)];
  const small = [
    ifUsed("chips", structure.chips),
    ifUsed("face|leaders|seats|players|standings", roster),
  ];
  const wanted = picturesIn(whole)
    .map(sizedCopyOf)
    .concat(picturesIn(small).slice(0, MOST_SMALL).map(smallCopyOf));
  onceShown(() => {
    held = new Map(wanted.map((src) => [src, held.get(src) ?? fetched(src)]));
  });
}

/** A browser never asks twice for a picture that failed. */
export function retryImages(arrived: () => void): void {
  for (const [src, { complete, naturalWidth }] of held) {
    if (complete && !naturalWidth) held.set(src, Object.assign(fetched(src), { onload: arrived }));
  }
}
