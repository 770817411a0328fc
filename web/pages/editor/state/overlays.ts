/** Edits to overlays that depend on how the screen is drawn. */

import type { Layout, LayoutNode } from "../../../stage/types.ts";
import { move } from "../model/boxes.ts";
import { kindOf } from "../model/kinds.ts";
import {
  asSize,
  floats,
  freestPlace,
  nudged,
  type Placement,
  placed,
  takePlacement,
} from "../model/overlays.ts";
import {
  boxAt,
  type Change,
  childrenOf,
  type Path,
  parentOf,
  rootPath,
  samePath,
  setIn,
} from "../model/paths.ts";
import { elementAt, rectAt } from "../preview/geometry.ts";
import { type Holder, holdersOf, inkBesides, shareOf } from "../preview/holders.ts";
import { edit, endGesture, layout, selected, selectedBox, selection } from "./document.ts";

/** A box that is made an overlay takes at most this share of the screen's width and height. */
const LARGEST_SHARE = 0.22;

/** Gives an overlay its place in `holder`, which may be further out than its parent. */
export function placeIn(of: Layout, path: Path, holder: Path, placement: Placement): Change {
  const node = boxAt(of, path);
  const into = boxAt(of, holder);
  if (!node || !into) return { layout: of, selection: path };
  const changed = setIn(of, path, placed(node, placement));
  if (samePath(holder, parentOf(path) ?? [])) return { layout: changed, selection: path };
  return move(changed, path, { into: holder, index: childrenOf(into).length });
}

/** The size of `rect` in `holder`, in each direction in which `node` does not hug. */
export function sizeIn(holder: Holder, rect: DOMRect, node: Placement): Placement {
  const { width, height } = shareOf(rect, holder.rect);
  return { width: node.width && asSize(width), height: node.height && asSize(height) };
}

/** Looks in the overlay's parent first, and then further out, for a place that covers nothing. */
function toFreeCorner(path: Path): Change | undefined {
  const node = boxAt(layout.peek(), path);
  const rect = rectAt(path);
  if (!node || !rect || !floats(node)) return undefined;
  const ink = inkBesides(path);
  const [best] = holdersOf(path)
    .map((holder) => {
      const obstacles = ink.map((one) => ({ ...one, ...shareOf(one.rect, holder.rect) }));
      return { holder, ...freestPlace(shareOf(rect, holder.rect), obstacles, node.anchor) };
    })
    .sort((a, b) => a.cost - b.cost);
  if (!best) return undefined;
  const size = sizeIn(best.holder, rect, node);
  return placeIn(layout.peek(), path, best.holder.path, { ...best.placement, ...size });
}

/**
 * Makes an edit. If the box that it selects is an overlay with an anchor, that then moves to a free
 * corner in the same undo step. The corner is chosen once the other boxes have taken up its room.
 */
export function editIntoFreeCorner(change: Change): boolean {
  endGesture();
  if (!edit(change, "overlay")) return false;
  settle();
  // A box that hugs a picture has no size until the picture has arrived.
  const edited = layout.peek();
  const picture = floats(selectedBox.peek()) && elementAt(selection.peek())?.querySelector("img");
  if (picture && !picture.complete) {
    picture.addEventListener("load", () => layout.peek() === edited && settle());
  }
  return true;
}

function settle(): void {
  const settled = toFreeCorner(selection.peek());
  if (settled) edit(settled, "overlay");
}

function hugs(node: LayoutNode): boolean {
  const kind = kindOf(node);
  const fills = "cell" in node && (node.cell.fit || node.cell.scroll);
  return ["logo", "slides", "chips"].includes(kind) || (kind === "text" && !fills);
}

function asOverlay(node: LayoutNode, path: Path): LayoutNode {
  const overlay: LayoutNode = { ...node, overlay: true, anchor: "top-right" };
  const [holder] = holdersOf(path);
  const rect = rectAt(path);
  const screen = rectAt(rootPath(path));
  if (hugs(node) || !holder || !rect || !screen) return overlay;
  rect.width = Math.min(rect.width, screen.width * LARGEST_SHARE);
  rect.height = Math.min(rect.height, screen.height * LARGEST_SHARE);
  return placed(overlay, sizeIn(holder, rect, { width: 1, height: 1 }));
}

/** Lifts the selected box out from among its neighbours, or puts it back. */
export function setOverlay(on: boolean): void {
  const path = selection.peek();
  const node = boxAt(layout.peek(), path);
  if (!node || !parentOf(path)) return;
  const [, plain] = takePlacement(node);
  const changed = setIn(layout.peek(), path, on ? asOverlay(plain, path) : plain);
  editIntoFreeCorner({ layout: changed, selection: path });
}

export const canNudge = () => selected.value.every((path) => floats(boxAt(layout.value, path)));

/** A run of nudges is one undo step. */
export function nudge(right: number, down: number): void {
  let changed = layout.peek();
  for (const path of selected.peek()) {
    const node = boxAt(changed, path);
    if (node) changed = setIn(changed, path, nudged(node, right, down));
  }
  edit({ layout: changed }, "nudge");
}
