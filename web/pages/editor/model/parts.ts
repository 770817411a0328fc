/** Linked parts: boxes with the same `part` are copies, which every edit keeps alike. */

import type { Layout, LayoutNode } from "../../../stage/types.ts";
import { labelOf } from "./kinds.ts";
import {
  ancestorsOf,
  boxAt,
  type Change,
  childrenOf,
  directionOf,
  type Path,
  parentOf,
  screenIndex,
  setIn,
  walk,
  walkLayout,
} from "./paths.ts";

export const LONGEST_NAME = 40;

export interface Copy {
  node: LayoutNode;
  path: Path;
}

/** Layouts are immutable, so the parts found in each can be cached. */
const found = new WeakMap<Layout["screens"], Map<string, Copy[]>>();

/** The copies of each part, in the order of the screens. A part inside a part is not one. */
export function partsOf(layout: Layout): Map<string, Copy[]> {
  const known = found.get(layout.screens);
  if (known) return known;
  const parts = new Map<string, Copy[]>();
  walkLayout(layout, (node, path) => {
    if (!node.part) return true;
    if (!parts.has(node.part)) parts.set(node.part, []);
    parts.get(node.part)?.push({ node, path });
    return false;
  });
  found.set(layout.screens, parts);
  return parts;
}

/** The copy of a part that the box at `path` is, or is inside. */
export function partAround(layout: Layout, path: Path): (Copy & { name: string }) | undefined {
  for (const outer of ancestorsOf(path)) {
    const node = boxAt(layout, outer);
    if (node?.part) return { name: node.part, node, path: outer };
  }
  return undefined;
}

/** The indexes of the screens that show a part. */
export function screensWith(layout: Layout, name: string): Set<number> {
  return new Set(
    partsOf(layout)
      .get(name)
      ?.map(({ path }) => screenIndex(path)),
  );
}

/** Parts do not nest, and a whole screen is not a part. */
export function canMakePart(layout: Layout, path: Path): boolean {
  const node = boxAt(layout, path);
  if (!node || !parentOf(path) || partAround(layout, path)) return false;
  return unlinked(node) === node;
}

/** The part is named after the box. */
export function makePart(layout: Layout, path: Path): Change {
  const node = boxAt(layout, path);
  if (!node || !canMakePart(layout, path)) return { layout, selection: path };
  const stem = labelOf(node)
    .slice(0, LONGEST_NAME - 4)
    .trim();
  let name = stem;
  for (let number = 2; partsOf(layout).has(name); number++) name = `${stem} ${number}`;
  return { layout: setIn(layout, path, { ...node, name, part: name }), selection: path };
}

/** Changes nothing if another part has the name, since the two would become one. */
export function renamePart(layout: Layout, from: string, to: string): Layout {
  const parts = partsOf(layout);
  if (!to || parts.has(to)) return layout;
  return (parts.get(from) ?? []).reduce(
    (renamed, { node, path }) => setIn(renamed, path, { ...node, name: to, part: to }),
    layout,
  );
}

/** Unlinks the copy that the box at `path` is, or is inside. */
export function detach(layout: Layout, path: Path): Change {
  const copy = partAround(layout, path);
  return { layout: copy ? setIn(layout, copy.path, unlinked(copy.node)) : layout, selection: path };
}

/** The box with no link on it, or on anything inside it. */
export function unlinked(node: LayoutNode): LayoutNode {
  let plain = node;
  walk(node, [], (inner, path) => {
    if (inner.part) plain = setIn(plain, [...path, "part"], undefined);
  });
  return plain;
}

/** All that copies share. A weight is relative to a box's neighbours, so each copy has its own. */
const shared = (node: LayoutNode) => JSON.stringify({ ...node, weight: undefined });

/**
 * Carries an edit of one copy of a part to the others. `shown` is the index of the screen on which
 * the edit was made: a drag starts each of its steps from the layout as it was, so every copy may
 * differ from `before`.
 */
export function keepLinked(before: Layout, after: Layout, shown = 0): Layout {
  if (before.screens === after.screens) return after;
  let linked = after;
  for (const [name, copies] of partsOf(after)) {
    const old = (partsOf(before).get(name) ?? []).map((copy) => copy.node);
    const [model, followers] = leaderAndFollowers(old, copies, shown);
    if (!model) continue;
    const wanted = withChildren(model, childrenOf(model).map(unlinked));
    for (const { node, path } of followers)
      linked = setIn(linked, path, likened(node, setIn(wanted, ["weight"], node.weight)));
  }
  return linked;
}

function leaderAndFollowers(
  old: LayoutNode[],
  copies: Copy[],
  shown: number,
): [LayoutNode | undefined, Copy[]] {
  const touched = copies.filter(({ node }) => !old.includes(node));
  if (!touched.length) return [undefined, []];
  // A copy that was added, as by pasting an old one, gives way to those already there.
  const kept = copies.find(({ node }) => old.includes(node));
  if (kept && copies.length > old.length) return [kept.node, touched];

  const known = new Set(old.map(shared));
  const here = touched.filter(({ path }) => screenIndex(path) === shown);
  const edited = (here.length ? here : touched).find(({ node }) => !known.has(shared(node)));
  // Copies may differ in a file written by hand. Only an edit of one of them makes them alike.
  if (known.size !== 1) return [touched.length === 1 ? edited?.node : undefined, copies];
  return [(edited ?? here[0])?.node, copies];
}

/** A copy of `model` that keeps the unchanged boxes of `node`, which then need no redrawing. */
function likened(node: LayoutNode | undefined, model: LayoutNode): LayoutNode {
  if (node && JSON.stringify(node) === JSON.stringify(model)) return node;
  if (!node || "cell" in model) return structuredClone(model);
  const children = childrenOf(model).map((child, at) => likened(childrenOf(node)[at], child));
  return withChildren(model, children);
}

function withChildren(node: LayoutNode, children: LayoutNode[]): LayoutNode {
  return "cell" in node ? node : { ...node, [directionOf(node)]: children };
}
