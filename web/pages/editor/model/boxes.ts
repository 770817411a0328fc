/** Edits to the tree of boxes. Menus, keys and drags all come here. */

import type { Layout, LayoutNode } from "../../../stage/types.ts";
import { LIMITS } from "./limits.ts";
import { takePlacement } from "./overlays.ts";
import {
  boxAt,
  type Change,
  childPath,
  childrenOf,
  directionOf,
  isBox,
  type Path,
  parentOf,
  rootPath,
  setIn,
  startsWith,
  walk,
} from "./paths.ts";

export type Direction = "row" | "col";

/**
 * Where to put a box: among a container's children, or beside another box in a new row or column.
 */
export type Place =
  { into: Path; index: number } | { split: Path; direction: Direction; first: boolean };

const BLANK_ROOT: LayoutNode = { col: [] };

export const roundWeight = (weight: number) => Math.max(0.01, Math.round(weight * 100) / 100);

function container(direction: Direction, children: LayoutNode[]): LayoutNode {
  return direction === "row" ? { row: children } : { col: children };
}

function withChildren(layout: Layout, path: Path, children: LayoutNode[]): Layout {
  const node = boxAt(layout, path);
  return node ? setIn(layout, [...path, directionOf(node)], children) : layout;
}

/** Wraps `node` in a container that takes over its weight and position in its parent. */
function around(node: LayoutNode, direction: Direction, fill: (inner: LayoutNode) => LayoutNode[]) {
  const [placement, { weight, ...inner }] = takePlacement(node);
  // Copies of a part share their placement, so the part has to be the box that has it.
  const part = node.overlay && node.part;
  const wrapped = part ? setIn(inner, ["part"], undefined) : inner;
  const outer = container(direction, fill({ ...wrapped, weight: 1 }));
  return { ...(weight && { weight }), ...placement, ...(part && { part }), ...outer } as LayoutNode;
}

/** Where a new box goes: at the end of a selected container, or after a selected cell. */
export function placeFor(layout: Layout, selection: Path): Place {
  const path = isBox(selection) ? selection : rootPath(selection);
  const node = boxAt(layout, path);
  if (node && !("cell" in node)) return { into: path, index: childrenOf(node).length };
  return placeAfter(path);
}

export function placeAfter(path: Path): Place {
  const parent = parentOf(path);
  if (!parent) return { split: path, direction: "col", first: false };
  return { into: parent, index: Number(path.at(-1)) + 1 };
}

/** Weights are relative to siblings, so by default an inserted box takes their average. */
export function insert(layout: Layout, place: Place, node: LayoutNode, keepWeight = false): Change {
  if ("split" in place) {
    const { split, direction, first } = place;
    const target = boxAt(layout, split);
    if (!target) return { layout, selection: split };
    const added = { ...node, weight: 1 };
    const pair = around(target, direction, (inner) => (first ? [added, inner] : [inner, added]));
    return { layout: setIn(layout, split, pair), selection: [...split, direction, first ? 0 : 1] };
  }
  const parent = boxAt(layout, place.into);
  if (!parent) return { layout, selection: place.into };
  const weights = childrenOf(parent).flatMap((child) => child.weight || []);
  const average = weights.length ? weights.reduce((a, b) => a + b) / weights.length : 1;
  const added = node.weight && !keepWeight ? { ...node, weight: roundWeight(average) } : node;
  return {
    layout: withChildren(layout, place.into, childrenOf(parent).toSpliced(place.index, 0, added)),
    selection: childPath(parent, place.into, place.index),
  };
}

/** A screen always has a root, so removing the root leaves an empty column. */
export function remove(layout: Layout, path: Path): Change {
  const parent = parentOf(path);
  const blank = JSON.stringify(boxAt(layout, path)) === JSON.stringify(BLANK_ROOT);
  if (!parent)
    return { layout: blank ? layout : setIn(layout, path, { ...BLANK_ROOT }), selection: path };
  const changed = setIn(layout, path, undefined);
  const before = [...path.slice(0, -1), Number(path.at(-1)) - 1];
  return { layout: changed, selection: [path, before].find((p) => boxAt(changed, p)) ?? parent };
}

export function duplicate(layout: Layout, path: Path): Change {
  const node = boxAt(layout, path);
  if (!node) return { layout, selection: path };
  return insert(layout, placeAfter(path), structuredClone(node), true);
}

/** Moves a box within one screen. */
export function move(layout: Layout, from: Path, to: Place): Change {
  const node = boxAt(layout, from);
  const parent = parentOf(from);
  const target = "into" in to ? to.into : to.split;
  if (!node || !parent || startsWith(target, from)) return { layout, selection: from };
  const amongSiblings = "into" in to && startsWith(parent, target) && startsWith(target, parent);
  if (amongSiblings && [0, 1].includes(to.index - Number(from.at(-1)))) {
    return { layout, selection: from };
  }

  // A placeholder keeps the old position, so that no path shifts until the box is inserted.
  const standIn: LayoutNode = { cell: {} };
  const placed = insert(setIn(layout, from, standIn), to, node, amongSiblings);
  const moved = boxAt(placed.layout, placed.selection);
  const changed = setIn(placed.layout, find(placed.layout, from, standIn), undefined);
  return { layout: changed, selection: find(changed, from, moved) };
}

function find(layout: Layout, onScreenOf: Path, wanted: LayoutNode | undefined): Path {
  let found = rootPath(onScreenOf);
  const root = boxAt(layout, found);
  if (root) {
    walk(root, found, (node, path) => {
      if (node === wanted) found = path;
    });
  }
  return found;
}

/** Moves a box one place earlier or later among its siblings. */
export function shift(layout: Layout, path: Path, step: -1 | 1): Change {
  const into = parentOf(path);
  const index = Number(path.at(-1)) + step;
  if (!into || !boxAt(layout, [...path.slice(0, -1), index])) return { layout, selection: path };
  return move(layout, path, { into, index: step > 0 ? index + 1 : index });
}

export function wrap(layout: Layout, path: Path, direction: Direction): Change {
  const node = boxAt(layout, path);
  const wrapped = node && around(node, direction, (inner) => [inner]);
  return { layout: setIn(layout, path, wrapped), selection: path };
}

export function canUnwrap(layout: Layout, path: Path): boolean {
  const node = boxAt(layout, path);
  const count = node ? childrenOf(node).length : 0;
  return parentOf(path) ? count > 0 : count === 1;
}

/** The children share the space that their container had. An only child takes an overlay's place. */
export function unwrap(layout: Layout, path: Path): Change {
  const node = boxAt(layout, path);
  if (!node || !canUnwrap(layout, path)) return { layout, selection: path };
  const total = childrenOf(node).reduce((sum, child) => sum + (child.weight ?? 0), 0);
  const [placement] = childrenOf(node).length === 1 && parentOf(path) ? takePlacement(node) : [];
  const children = childrenOf(node).map((child) => {
    const share = child.weight && node.weight && roundWeight((node.weight * child.weight) / total);
    return { ...setIn(child, ["weight"], share || undefined), ...placement } as LayoutNode;
  });
  const parent = parentOf(path);
  const holder = parent && boxAt(layout, parent);
  if (!parent || !holder) return { layout: setIn(layout, path, children[0]), selection: path };
  const siblings = childrenOf(holder).toSpliced(Number(path.at(-1)), 1, ...children);
  return { layout: withChildren(layout, parent, siblings), selection: path };
}

/** A row becomes a column, and a column a row. */
export function swapDirection(layout: Layout, path: Path): Change {
  const node = boxAt(layout, path);
  if (!node || "cell" in node) return { layout, selection: path };
  const turned = container("row" in node ? "col" : "row", childrenOf(node));
  const rest = setIn(node, [directionOf(node)], undefined);
  return { layout: setIn(layout, path, { ...rest, ...turned }), selection: path };
}

/**
 * Move the boundary between two children so that the first has `share` of their joint space.
 * `sizes` are all the children's, as drawn (0 if hidden). The others keep their size.
 */
export function moveBoundary(
  layout: Layout,
  path: Path,
  [first, second]: readonly [number, number],
  share: number,
  sizes: readonly number[],
): Layout {
  const parent = boxAt(layout, path);
  const children = parent ? childrenOf(parent) : [];
  const weighted = children.flatMap(({ weight }, at) => (weight && sizes[at] ? [at] : []));
  const sum = (of: (at: number) => number | undefined) =>
    weighted.reduce((total, at) => total + (of(at) ?? 0), 0);
  // A box with no weight is given the weight that matches its present size.
  const perPixel = sum((at) => children[at]?.weight) / sum((at) => sizes[at]) || 0.01;
  const weightOf = (at: number) => children[at]?.weight || (sizes[at] ?? 0) * perPixel;

  const joint = weightOf(first) + weightOf(second);
  const bounded = Math.min(0.97, Math.max(0.03, share));
  const weights = children
    .map((child) => child.weight)
    .with(first, joint * bounded)
    .with(second, joint * (1 - bounded));
  const scale = Math.min(1, LIMITS.weight / Math.max(...weights.map((weight) => weight ?? 0)));
  const resized = children.map((child, at) => {
    const weight = weights[at];
    const untouched = !weight || (scale === 1 && at !== first && at !== second);
    return untouched ? child : setIn(child, ["weight"], roundWeight(weight * scale));
  });
  return withChildren(layout, path, resized);
}
