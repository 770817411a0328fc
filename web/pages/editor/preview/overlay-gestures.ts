/** Dragging an overlay into place, and resizing it by its edges. */

import { signal } from "@preact/signals";
import { type Anchor, placementOf } from "../model/overlays.ts";
import { boxAt, type Path, rootPath } from "../model/paths.ts";
import type { Drag, Spot } from "../pointer.ts";
import { cancelGesture, edit, endGesture, layout } from "../state/document.ts";
import { placeIn, sizeIn } from "../state/overlays.ts";
import { contains, rectAt } from "./geometry.ts";
import { holdersOf, shareOf } from "./holders.ts";

const SNAP_PX = 7;
const SMALLEST_PX = 10;

/** While an overlay is dragged: the box that holds it, and the anchor that it has taken. */
export const placing = signal<{ holder: DOMRect; anchor: Anchor | undefined } | undefined>(
  undefined,
);

/** The edges that a handle moves: -1 is left or top, 1 is right or bottom, and 0 is neither. */
export type Handle = readonly [across: number, down: number];

const clamp = (min: number, max: number, value: number) => Math.max(min, Math.min(max, value));

function moved(rect: DOMRect, by: Spot, screen: DOMRect): DOMRect {
  const x = clamp(screen.left, screen.right - rect.width, rect.x + by.x);
  const y = clamp(screen.top, screen.bottom - rect.height, rect.y + by.y);
  return new DOMRect(x, y, rect.width, rect.height);
}

function resized(rect: DOMRect, by: Spot, screen: DOMRect, [across, down]: Handle): DOMRect {
  let { left, top, right, bottom } = rect;
  if (across < 0) left = clamp(screen.left, right - SMALLEST_PX, left + by.x);
  if (across > 0) right = clamp(left + SMALLEST_PX, screen.right, right + by.x);
  if (down < 0) top = clamp(screen.top, bottom - SMALLEST_PX, top + by.y);
  if (down > 0) bottom = clamp(top + SMALLEST_PX, screen.bottom, bottom + by.y);
  return new DOMRect(left, top, right - left, bottom - top);
}

/** An overlay that is dragged out of its parent passes to the nearest box that has room for it. */
export function placingOverlay(path: Path, from: Spot, handle?: Handle): Drag | undefined {
  const original = layout.peek();
  const node = boxAt(original, path);
  const start = rectAt(path);
  const screen = rectAt(rootPath(path));
  const holders = holdersOf(path);
  const outermost = holders.at(-1);
  if (!node || !start || !screen || !outermost) return undefined;
  const sized = {
    width: node.width || Math.abs(handle?.[0] ?? 0) || undefined,
    height: node.height || Math.abs(handle?.[1] ?? 0) || undefined,
  };
  endGesture();
  return {
    move(to) {
      const by = { x: to.x - from.x, y: to.y - from.y };
      const rect = handle ? resized(start, by, screen, handle) : moved(start, by, screen);
      const centre = { x: rect.x + rect.width / 2, y: rect.y + rect.height / 2 };
      const holds = ({ rect: room }: { rect: DOMRect }) =>
        contains(room, centre) && rect.width <= room.width + 1 && rect.height <= room.height + 1;
      const holder = holders.find(holds) ?? outermost;
      // Snapping would move the edges that a resize should leave where they are.
      const reach = shareOf(new DOMRect(0, 0, SNAP_PX, SNAP_PX), holder.rect);
      const snap = handle ? undefined : { x: reach.width, y: reach.height };
      const placement = placementOf(shareOf(rect, holder.rect), snap);
      const size = sizeIn(holder, rect, sized);
      placing.value = { holder: holder.rect, anchor: placement.anchor };
      edit(placeIn(original, path, holder.path, { ...placement, ...size }), "placing");
    },
    end(kept) {
      placing.value = undefined;
      if (kept) endGesture();
      else cancelGesture();
    },
  };
}
