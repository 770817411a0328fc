/** Setting a property, and removing whatever would keep it from having any effect. */

import type { Cell, Layout } from "../../../stage/types.ts";
import { isForPhones } from "./every-screen.ts";
import { type Anchor, atAnchor, PLACEMENT_KEYS, placed } from "./overlays.ts";
import { boxAt, getIn, type Path, rootPath, screenPath, setIn } from "./paths.ts";

/** The format lets a cell switch these on, but not off against its shared style. */
const ONE_WAY = ["bold", "fit"];

export function withValue(layout: Layout, path: Path, value: unknown): Layout {
  const key = String(path.at(-1));
  const holder = path.slice(0, -1);
  if (key === "anchor") return withAnchor(layout, holder, value);
  const changed = setIn(layout, path, value);
  if (holder.at(-1) === "cell") return withCellKey(changed, holder, key, value);
  if (!value) return changed;
  if (path.length === 1 && key === "transparent") return seeThrough(changed);
  if (path[0] !== "screens") return changed;
  if (holder.length === 2 && key === "overlay") return withoutBackgrounds(changed, holder);
  const reveals = holder.length === 3 && holder[2] === "bg" && isNewBackdrop(layout, path);
  return reveals ? withoutCover(changed, path) : changed;
}

/** Offsets are measured from the anchor, so they start afresh with a new one. */
function withAnchor(layout: Layout, path: Path, anchor: unknown): Layout {
  const node = boxAt(layout, path);
  const covering = Object.fromEntries(PLACEMENT_KEYS.map((key) => [key, undefined]));
  return setIn(layout, path, node && placed(node, anchor ? atAnchor(anchor as Anchor) : covering));
}

/** Text that fills its box has nothing to scroll, so each of the two switches the other off. */
function withCellKey(layout: Layout, cell: Path, key: string, value: unknown): Layout {
  if (!value) return ONE_WAY.includes(key) ? switchedOff(layout, cell, key) : layout;
  if (key === "scroll") return switchedOff(layout, cell, "fit");
  return key === "fit" ? setIn(layout, [...cell, "scroll"], undefined) : layout;
}

/** If its shared style has the flag on, the cell leaves that style and keeps the rest of its look. */
function switchedOff(layout: Layout, path: Path, flag: string): Layout {
  const { style = "", ...own } = getIn<Cell>(layout, path) ?? {};
  const shared = getIn<Cell>(layout, ["styles", style]);
  const freed = getIn(shared, [flag]) ? setIn(layout, path, { ...shared, ...own }) : layout;
  return setIn(freed, [...path, flag], undefined);
}

/** A first picture or video, or a colour with no picture over it. */
function isNewBackdrop(layout: Layout, path: Path): boolean {
  const key = path.at(-1);
  if (key === "image" || key === "video") return !getIn(layout, path);
  return (key === "color" || key === "gradient") && !getIn(layout, path.with(-1, "image"));
}

/** The outermost box's background lies over the screen's. */
function withoutCover(layout: Layout, path: Path): Layout {
  return layout.panelColours === false
    ? layout
    : setIn(layout, [...rootPath(path), "bg"], undefined);
}

const withoutBackgrounds = (layout: Layout, screen: Path) =>
  withoutCover(setIn(layout, [...screen, "bg"], undefined), screen);

/** A phone has no video beneath it, so a screen for phones keeps its background. */
function seeThrough(layout: Layout): Layout {
  return layout.screens.reduce(
    (changed, screen, index) =>
      screen.overlay || isForPhones(screen)
        ? changed
        : withoutBackgrounds(changed, screenPath(index)),
    layout,
  );
}

/** What `withValue` removed that the host may not notice, in words. */
export function removedBy(before: Layout, after: Layout, path: Path): string | undefined {
  const lost = (at: Path) => getIn(before, at) !== undefined && getIn(after, at) === undefined;
  const style = path.with(-1, "style");
  if (path.at(-1) !== "style" && lost(style))
    return `It no longer follows the shared style “${getIn(before, style)}”`;
  const bared = before.screens.some((_, index) => lost([...screenPath(index), "bg"]));
  return bared && path[2] !== "bg"
    ? "Removed the backgrounds that would hide what is beneath"
    : undefined;
}
