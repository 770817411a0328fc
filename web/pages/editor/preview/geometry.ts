/** Where boxes are on the page. The stage's elements nest exactly as the layout's boxes do. */

import { signal } from "@preact/signals";
import type { Stage } from "../../../stage/stage.ts";
import type { LayoutNode } from "../../../stage/types.ts";
import type { Direction, Place } from "../model/boxes.ts";
import { floats } from "../model/overlays.ts";
import {
  ancestorsOf,
  boxAt,
  childPath,
  childrenOf,
  directionOf,
  type Path,
  parentOf,
  rootPath,
  screenIndex,
  startsWith,
} from "../model/paths.ts";
import type { Spot } from "../pointer.ts";
import { layout, selection } from "../state/document.ts";
import { shownLabel } from "../state/labels.ts";

/** A new object after every drawing, so that whatever measures the stage measures again. */
export const drawn = signal<{ stage: Stage } | undefined>(undefined);

/** The outer part of a cell, across its parent's direction, in which a drop splits it. */
const SPLIT_ZONE = 0.25;

const AXES = {
  row: { at: "x", start: "left", end: "right", size: "width" },
  col: { at: "y", start: "top", end: "bottom", size: "height" },
} as const;

export function elementAt(path: Path): HTMLElement | undefined {
  let element: Element | undefined = drawn.value?.stage.root;
  if (screenIndex(path) !== screenIndex(selection.peek())) return undefined;
  for (let step = 4; step < path.length; step += 2) element = element?.children[Number(path[step])];
  return element instanceof HTMLElement && element.matches(".stage-box") ? element : undefined;
}

/** Undefined while the box is hidden. */
export function rectAt(path: Path): DOMRect | undefined {
  const element = elementAt(path);
  return element?.offsetParent ? element.getBoundingClientRect() : undefined;
}

export function contains(rect: DOMRect | undefined, { x, y }: Spot): boolean {
  return !!rect && x >= rect.left && x <= rect.right && y >= rect.top && y <= rect.bottom;
}

function showingChildren(node: LayoutNode, path: Path) {
  return childrenOf(node).flatMap((child, index) => {
    const at = childPath(node, path, index);
    const rect = rectAt(at);
    return rect ? [{ child, index, path: at, rect }] : [];
  });
}

/** The innermost box at a spot, passing over `except` and all inside it. */
export function boxUnder(spot: Spot, except?: Path): Path | undefined {
  let path = rootPath(selection.peek());
  const canvas = elementAt(path)?.closest(".canvas")?.getBoundingClientRect();
  if (!contains(canvas, spot) || !contains(rectAt(path), spot)) return undefined;
  for (;;) {
    const node = boxAt(layout.peek(), path);
    const under = (node ? showingChildren(node, path) : []).filter(
      (child) => contains(child.rect, spot) && !(except && startsWith(child.path, except)),
    );
    // An overlay that covers its parent yields to whatever is beneath it.
    const inner =
      under.findLast(({ child }) => floats(child)) ??
      under.find(({ child }) => !child.overlay) ??
      under[0];
    if (!inner) return path;
    path = inner.path;
  }
}

export interface Boundary {
  parent: Path;
  direction: Direction;
  between: readonly [number, number];
  /** The sizes of all the parent's children, along its direction. */
  sizes: number[];
  line: DOMRect;
}

export function boundariesOf(parent: Path): Boundary[] {
  const node = boxAt(layout.peek(), parent);
  if (!node) return [];
  const direction = directionOf(node);
  const { start, end, size } = AXES[direction];
  const children = showingChildren(node, parent).filter(({ child }) => !child.overlay);
  const sizes = childrenOf(node).map(() => 0);
  for (const { index, rect } of children) sizes[index] = rect[size];
  return children.flatMap((before, at) => {
    const after = children[at + 1];
    if (!after) return [];
    const line = lineAcross(before.rect, direction, (before.rect[end] + after.rect[start]) / 2);
    return [{ parent, direction, between: [before.index, after.index] as const, sizes, line }];
  });
}

function lineAcross(rect: DOMRect, direction: Direction, at: number): DOMRect {
  return direction === "row"
    ? new DOMRect(at, rect.y, 0, rect.height)
    : new DOMRect(rect.x, at, rect.width, 0);
}

/** The nearest boundary within `reach`, leaving the middle of a small box to the box itself. */
export function boundaryNear(spot: Spot, reach: number): Boundary | undefined {
  const distance = ({ line, direction }: Boundary) =>
    Math.abs(spot[AXES[direction].at] - line[AXES[direction].start]);
  const near = (boundary: Boundary) => {
    const smallest = Math.min(...boundary.between.map((index) => boundary.sizes[index] ?? 0));
    return distance(boundary) <= Math.max(3, Math.min(reach, smallest / 4));
  };
  // The boundaries beneath an overlay are out of reach.
  const line = ancestorsOf(boxUnder(spot) ?? []);
  const overlay = line.findLastIndex((path) => floats(boxAt(layout.peek(), path)));
  const candidates = line.slice(Math.max(0, overlay)).flatMap(boundariesOf).filter(near);
  return candidates.sort((a, b) => distance(a) - distance(b))[0];
}

export interface Drop {
  place: Place;
  marker: DOMRect;
  label: string;
}

/** Where a new box, or the one at `dragged`, would land if it were let go here. */
export function dropAt(spot: Spot, dragged?: Path): Drop | undefined {
  const path = dragged && contains(rectAt(dragged), spot) ? undefined : boxUnder(spot, dragged);
  const node = path && boxAt(layout.peek(), path);
  const rect = path && rectAt(path);
  if (!path || !node || !rect) return undefined;
  if (!("cell" in node)) return dropAmong(node, path, spot);

  const parent = parentOf(path);
  const holder = parent && boxAt(layout.peek(), parent);
  const direction = !holder || "row" in holder ? "col" : "row";
  const { at, start, size } = AXES[direction];
  const across = (spot[at] - rect[start]) / rect[size];
  const central = across > SPLIT_ZONE && across < 1 - SPLIT_ZONE;
  if (parent && holder && central) return dropAmong(holder, parent, spot);

  const first = across < 0.5;
  const marker = DOMRect.fromRect(rect);
  marker[size] /= 2;
  if (!first) marker[at] += marker[size];
  return { place: { split: path, direction, first }, marker, label: `Split ${shownLabel(node)}` };
}

function dropAmong(node: LayoutNode, into: Path, spot: Spot): Drop | undefined {
  const direction = directionOf(node);
  const { at, start, end } = AXES[direction];
  const children = showingChildren(node, into).filter(({ child }) => !child.overlay);
  const away = (rect: DOMRect) => Math.max(rect[start] - spot[at], spot[at] - rect[end]);
  const nearest = children.sort((a, b) => away(a.rect) - away(b.rect))[0];
  if (!nearest) {
    const marker = rectAt(into);
    return marker && { place: { into, index: 0 }, marker, label: `Into ${shownLabel(node)}` };
  }
  const { child, index, rect } = nearest;
  const after = spot[at] > (rect[start] + rect[end]) / 2;
  return {
    place: { into, index: index + Number(after) },
    marker: lineAcross(rect, direction, rect[after ? end : start]),
    label: `${after ? "After" : "Before"} ${shownLabel(child)}`,
  };
}
