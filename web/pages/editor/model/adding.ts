/** Adding a box, styled to match the layout that it joins. */

import type { Layout, LayoutNode } from "../../../stage/types.ts";
import { insert, type Place, roundWeight } from "./boxes.ts";
import { kindOf, WRITTEN } from "./kinds.ts";
import { boxAt, type Change, childrenOf, setIn } from "./paths.ts";

/** The shared style of ordinary words in every built-in layout. */
const BODY = "body";

export function add(layout: Layout, place: Place, box: LayoutNode): Change {
  const dressed = inBodyStyle(layout, box);
  const parent = "into" in place && boxAt(layout, place.into);
  if (!parent || !box.weight) return insert(layout, place, dressed);
  return insert(layout, place, setIn(dressed, ["weight"], weightIn(layout, parent, box)), true);
}

function inBodyStyle(layout: Layout, box: LayoutNode): LayoutNode {
  const kind = kindOf(box);
  if (!layout.styles?.[BODY] || !WRITTEN.includes(kind)) return box;
  const styled = setIn(box, ["cell", "style"], BODY);
  return kind === "text" ? setIn(styled, ["cell", "size"], undefined) : styled;
}

/**
 * A lone weighted box often fills the space between a header and a footer. An equal weight would
 * halve that box.
 */
function weightIn(layout: Layout, parent: LayoutNode, box: LayoutNode): number | undefined {
  const weights = childrenOf(parent).map((child) => child.weight ?? 0);
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  const designed = layout.styles?.[BODY] ? weights.length > 0 : total > 0 && weights.includes(0);
  if (designed && "col" in parent && kindOf(box) === "text") return undefined;
  return total ? roundWeight(total / weights.length) : 1;
}
