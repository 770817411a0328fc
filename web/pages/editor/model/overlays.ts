/** Where an overlay sits. Every measure here is in percent of the box that holds it. */

import type { LayoutNode } from "../../../stage/types.ts";
import { anchorPoint } from "../../../stage/view.ts";
import { setIn } from "./paths.ts";

export type Anchor = NonNullable<LayoutNode["anchor"]>;
export type Placement = Pick<LayoutNode, "anchor" | "offsetX" | "offsetY" | "width" | "height">;

export interface Area {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** In reading order, three to a row. */
export const ANCHORS: Anchor[] = [
  ...(["top-left", "top", "top-right"] as const),
  ...(["left", "center", "right"] as const),
  ...(["bottom-left", "bottom", "bottom-right"] as const),
];

export const PLACEMENT_KEYS = ["anchor", "offsetX", "offsetY", "width", "height"] as const;

/** The room left between an overlay and the edge. On a TV the two look the same. */
const MARGIN = { x: 2, y: 3.5 };

/** The places that an overlay is tried in, the best first. */
const PREFERRED: Anchor[] = [
  ...(["top-right", "top-left", "bottom-right", "bottom-left"] as const),
  ...(["top", "bottom", "right", "left"] as const),
];

/** An overlay without an anchor covers its parent, and has no place of its own. */
export const floats = (node: Pick<LayoutNode, "overlay" | "anchor"> | undefined) =>
  Boolean(node?.overlay && node.anchor);

const within = (min: number, max: number, value: number) =>
  Math.round(Math.min(max, Math.max(min, value)) * 10) / 10;
const asOffset = (value: number) => within(-100, 100, value) || undefined;
export const asSize = (value: number) => within(1, 100, value);

/** Sets the keys that `placement` has, and removes those that it has as undefined. */
export function placed(node: LayoutNode, placement: Placement): LayoutNode {
  return Object.entries(placement).reduce((box, [key, value]) => setIn(box, [key], value), node);
}

/** What makes `node` an overlay and places it, and `node` without that. */
export function takePlacement(node: LayoutNode): [Partial<LayoutNode>, LayoutNode] {
  const keys = (["overlay", ...PLACEMENT_KEYS] as const).filter((key) => key in node);
  return [
    Object.fromEntries(keys.map((key) => [key, node[key]])),
    keys.reduce((box, key) => setIn(box, [key], undefined), node),
  ];
}

/** A margin points inwards: right of the left edge, and left of the right one. */
const marginAt = (point: number, margin: number) => margin * Math.sign(50 - point);

export function atAnchor(anchor: Anchor): Placement {
  const [x, y] = anchorPoint(anchor);
  return {
    anchor,
    offsetX: asOffset(marginAt(x, MARGIN.x)),
    offsetY: asOffset(marginAt(y, MARGIN.y)),
  };
}

/** Along one axis: the nearest of start, middle and end, and how far from it the box is. */
function nearest(start: number, size: number, margin: number, reach: number) {
  const offsets = [0, 50, 100].map((point) => start + (size * point) / 100 - point);
  const distances = offsets.map(Math.abs);
  const index = distances.indexOf(Math.min(...distances));
  const offset = offsets[index] ?? 0;
  const [stop] = [marginAt(index * 50, margin), 0]
    .filter((one) => Math.abs(one - offset) < reach)
    .sort((a, b) => Math.abs(a - offset) - Math.abs(b - offset));
  return { index, offset: asOffset(stop ?? offset) };
}

/** Holds `area` by its nearest anchor. Within `reach` of that anchor or its margin, it snaps. */
export function placementOf(area: Area, reach = { x: 0, y: 0 }): Placement {
  const across = nearest(area.x, area.width, MARGIN.x, reach.x);
  const down = nearest(area.y, area.height, MARGIN.y, reach.y);
  const anchor = ANCHORS[3 * down.index + across.index];
  return { anchor, offsetX: across.offset, offsetY: down.offset };
}

export function areaOf(placement: Placement, { width, height }: Omit<Area, "x" | "y">): Area {
  const { anchor = "center", offsetX = 0, offsetY = 0 } = placement;
  const [x, y] = anchorPoint(anchor);
  return { x: x + offsetX - (width * x) / 100, y: y + offsetY - (height * y) / 100, width, height };
}

export function nudged(node: LayoutNode, right: number, down: number): LayoutNode {
  const { offsetX = 0, offsetY = 0 } = node;
  return placed(node, { offsetX: asOffset(offsetX + right), offsetY: asOffset(offsetY + down) });
}

export interface Obstacle extends Area {
  /** How bad it is to cover this, against other obstacles. */
  importance: number;
}

function overlap(a: Area, b: Area): number {
  const along = (at: "x" | "y", size: "width" | "height") =>
    Math.max(0, Math.min(a[at] + a[size], b[at] + b[size]) - Math.max(a[at], b[at]));
  return along("x", "width") * along("y", "height");
}

/** The corner, or else the edge, where a box covers least. `cost` is 0 if it covers nothing. */
export function freestPlace(size: Omit<Area, "x" | "y">, obstacles: Obstacle[], first?: Anchor) {
  const tried = [...(first ? [first] : []), ...PREFERRED].map((anchor) => {
    const placement = atAnchor(anchor);
    const area = areaOf(placement, size);
    const covered = obstacles.reduce((sum, one) => sum + one.importance * overlap(area, one), 0);
    return { placement, cost: covered / (size.width * size.height || 1) };
  });
  return tried.reduce((best, one) => (one.cost < best.cost ? one : best));
}
