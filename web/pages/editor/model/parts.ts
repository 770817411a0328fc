/** Linked parts: boxes with the same `part` are copies, which every edit keeps alike. */

import type { Layout, LayoutNode } from "../../../stage/types.ts";
import { type Path, setIn, walkLayout } from "./paths.ts";

export interface Copy {
  node: LayoutNode;
  path: Path;
}

/** The copies of each part, in the order of the screens. A part inside a part is not one. */
export function partsOf(layout: Layout): Map<string, Copy[]> {
  const parts = new Map<string, Copy[]>();
  walkLayout(layout, (node, path) => {
    if (!node.part) return true;
    if (!parts.has(node.part)) parts.set(node.part, []);
    parts.get(node.part)?.push({ node, path });
    return false;
  });
  return parts;
}

/** All that copies share. A weight is relative to a box's neighbours, so each copy has its own. */
const shared = (node: LayoutNode) => JSON.stringify({ ...node, weight: undefined });

/** Carries an edit of one copy of a part to the others. */
export function keepLinked(before: Layout, after: Layout): Layout {
  if (before.screens === after.screens) return after;
  const earlier = partsOf(before);
  let linked = after;
  for (const [name, copies] of partsOf(after)) {
    const old = (earlier.get(name) ?? []).map((copy) => copy.node);
    const touched = copies.filter(({ node }) => !old.includes(node));
    if (!touched.length) continue;
    const known = new Set(old.map(shared));
    // A copy that was added, as by pasting an old one, gives way to those already there.
    const edited =
      copies.length <= old.length && touched.find((one) => !known.has(shared(one.node)));
    const model = edited ? edited.node : copies.length > old.length && old[0];
    if (!model) continue;
    for (const { node, path } of copies) {
      if (shared(node) === shared(model)) continue;
      linked = setIn(linked, path, setIn(structuredClone(model), ["weight"], node.weight));
    }
  }
  return linked;
}
