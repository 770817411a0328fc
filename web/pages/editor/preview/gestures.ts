/** What the pointer does on the preview: select, open the menu, resize and move. */

import { signal } from "@preact/signals";
import { move, moveBoundary } from "../model/boxes.ts";
import { floats } from "../model/overlays.ts";
import { ancestorsOf, boxAt, type Path, parentOf, samePath, screenPath } from "../model/paths.ts";
import { openMenu } from "../panels/menu.tsx";
import { type Drag, press, type Spot, spotOf } from "../pointer.ts";
import {
  cancelGesture,
  edit,
  endGesture,
  layout,
  pick,
  select,
  selectForMenu,
  selection,
  shownIndex,
} from "../state/document.ts";
import {
  type Boundary,
  boundaryNear,
  boxUnder,
  contains,
  type Drop,
  dropAt,
  rectAt,
} from "./geometry.ts";
import { placingOverlay } from "./overlay-gestures.ts";

const REACH_PX = { mouse: 6, other: 16 };

export const hovered = signal<Path | undefined>(undefined);
/** The boundary under the pointer, or being dragged. */
export const activeBoundary = signal<{ boundary: Boundary; dragging: boolean } | undefined>(
  undefined,
);
/** True while the selected box is being dragged among the others. */
export const lifted = signal(false);
/** Where the box being dragged would land. */
export const dropping = signal<Drop | undefined>(undefined);

const reachOf = (event: PointerEvent) =>
  REACH_PX[event.pointerType === "mouse" ? "mouse" : "other"];

const pathAt = (spot: Spot) => boxUnder(spot) ?? screenPath(shownIndex.peek());

export function menuAt(spot: Spot): void {
  selectForMenu(pathAt(spot));
  openMenu(spot);
}

export function hover(event: PointerEvent): void {
  if (event.buttons) return;
  const spot = spotOf(event);
  const boundary = boundaryNear(spot, reachOf(event));
  const path = boundary ? undefined : boxUnder(spot);
  activeBoundary.value = boundary && { boundary, dragging: false };
  if (!path || !samePath(path, hovered.peek() ?? [])) hovered.value = path;
}

export function leave(): void {
  hovered.value = undefined;
  if (!activeBoundary.peek()?.dragging) activeBoundary.value = undefined;
}

export function pressOnPreview(event: PointerEvent): void {
  press(event, {
    tap: () => pick(pathAt(spotOf(event)), event),
    hold: menuAt,
    drag(from) {
      hovered.value = undefined;
      const boundary = boundaryNear(from, reachOf(event));
      return boundary ? resizing(boundary, from) : dragging(from);
    },
  });
}

function resizing(boundary: Boundary, from: Spot): Drag {
  const { parent, direction, between, sizes } = boundary;
  const [first = 0, second = 0] = between.map((index) => sizes[index] ?? 0);
  const original = layout.peek();
  const axis = direction === "row" ? "x" : "y";
  endGesture();
  activeBoundary.value = { boundary, dragging: true };
  return {
    move(to) {
      const share = (first + to[axis] - from[axis]) / (first + second || 1);
      edit({ layout: moveBoundary(original, parent, between, share, sizes) }, "boundary");
    },
    end(kept) {
      activeBoundary.value = undefined;
      if (kept) endGesture();
      else cancelGesture();
    },
  };
}

/**
 * A drag that starts inside the selected box takes that box, so whole rows can be moved. One that
 * starts anywhere on an overlay takes the overlay.
 */
function draggedAt(from: Spot): Path | undefined {
  const under = boxUnder(from);
  const overlay = ancestorsOf(under ?? []).findLast((path) => floats(boxAt(layout.peek(), path)));
  const selected = selection.peek();
  const grabbed = parentOf(selected) && contains(rectAt(selected), from);
  return overlay ?? (grabbed ? selected : under);
}

function dragging(from: Spot): Drag | undefined {
  const path = draggedAt(from);
  if (!path || !parentOf(path)) return undefined;
  select(path);
  if (floats(boxAt(layout.peek(), path))) return placingOverlay(path, from);
  lifted.value = true;
  return {
    move(to) {
      dropping.value = dropAt(to, path);
    },
    end(kept) {
      const drop = dropping.peek();
      dropping.value = undefined;
      lifted.value = false;
      if (kept && drop) edit(move(layout.peek(), path, drop.place));
    },
  };
}
