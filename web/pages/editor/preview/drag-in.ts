/** Dragging a new box onto the canvas from outside it. */

import type { LayoutNode } from "../../../stage/types.ts";
import { el } from "../../../ui/dom.ts";
import type { Place } from "../model/boxes.ts";
import { areaOf, floats, placed, placementOf } from "../model/overlays.ts";
import { childrenOf, rootPath } from "../model/paths.ts";
import type { Drag, Spot } from "../pointer.ts";
import { selection, shownScreen } from "../state/document.ts";
import { endTakeover } from "../state/triggers.ts";
import { boxUnder, type Drop, dropAt } from "./geometry.ts";
import { dropping } from "./gestures.ts";
import { holderAt, shareOf } from "./holders.ts";

/** In percent of the screen. An overlay that hugs has no size until it is drawn. */
const LIKELY_SIZE = 12;
const SNAP = { x: 3, y: 5 };

interface Landing {
  drop: Drop;
  box: LayoutNode;
}

/**
 * For `press`. `land` is called only if the box is let go on the canvas. It is given the box back,
 * because an overlay takes its place from where it was dropped.
 */
export function dragIn(
  label: string,
  box: LayoutNode,
  land: (place: Place, box: LayoutNode) => unknown,
): Drag {
  const carried = document.body.appendChild(el("div", { class: "carried clipped" }, label));
  let landing: Landing | undefined;
  endTakeover();
  return {
    move(to) {
      landing = (floats(box) && overlayAt(to, box, label)) || amongBoxesAt(to, box);
      dropping.value = landing?.drop;
      carried.style.translate = `${to.x}px ${to.y}px`;
    },
    end(kept) {
      carried.remove();
      dropping.value = undefined;
      if (kept && landing) land(landing.drop.place, landing.box);
    },
  };
}

function amongBoxesAt(spot: Spot, box: LayoutNode): Landing | undefined {
  const drop = dropAt(spot);
  return drop && { drop, box };
}

function overlayAt(spot: Spot, box: LayoutNode, label: string): Landing | undefined {
  const root = shownScreen.peek()?.root;
  const holder = holderAt(rootPath(selection.peek()));
  if (!root || "cell" in root || !holder || !boxUnder(spot)) return undefined;
  const { width = LIKELY_SIZE, height = LIKELY_SIZE } = box;
  const centre = shareOf(new DOMRect(spot.x, spot.y), holder.rect);
  const x = Math.max(0, Math.min(100 - width, centre.x - width / 2));
  const y = Math.max(0, Math.min(100 - height, centre.y - height / 2));
  const placement = placementOf({ x, y, width, height }, SNAP);
  const area = areaOf(placement, { width, height });
  const [across, down] = [holder.rect.width / 100, holder.rect.height / 100];
  const marker = new DOMRect(
    holder.rect.x + area.x * across,
    holder.rect.y + area.y * down,
    width * across,
    height * down,
  );
  const place = { into: holder.path, index: childrenOf(root).length };
  return { drop: { place, marker, label }, box: placed(box, placement) };
}
