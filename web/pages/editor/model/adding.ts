/** Adding a box, styled to match the layout that it joins. */

import type { Layout, LayoutNode } from "../../../stage/types.ts";
import { insert, type Place, placeFor, roundWeight } from "./boxes.ts";
import { frameOf } from "./every-screen.ts";
import { kindOf, WRITTEN } from "./kinds.ts";
import {
  boxAt,
  type Change,
  childPath,
  childrenOf,
  isBox,
  type Path,
  parentOf,
  rootPath,
  setIn,
} from "./paths.ts";

/** The shared style of ordinary words in every built-in layout. */
const BODY = "body";

export function add(layout: Layout, wanted: Place, box: LayoutNode): Change {
  const place = aboveFooter(layout, wanted);
  const dressed = inTheme(layout, inBodyStyle(layout, box));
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

/** Without a colour of its own a box is white, which a light palette would hide. */
function inTheme(layout: Layout, box: LayoutNode): LayoutNode {
  if (!("cell" in box) || box.cell.style) return box;
  const isWritten = WRITTEN.includes(kindOf(box));
  const { colours = {}, fonts = {} } = layout.theme ?? {};
  const role = box.cell.progress ? "accent" : isWritten && "text";
  const color = role && colours[role] ? { color: `$${role}` } : {};
  const font = isWritten && fonts.labels ? { font: "$labels" as const } : {};
  return { ...box, cell: { ...color, ...font, ...box.cell } };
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

/** The end of a screen is above its footer, and inside its middle if that is still empty. */
function aboveFooter(layout: Layout, place: Place): Place {
  const root = "into" in place && !parentOf(place.into) && boxAt(layout, place.into);
  if (!root || !("col" in root)) return place;
  const [footer] = frameOf(root).bottom;
  const last = footer ? root.col.indexOf(footer) : root.col.length;
  if (place.index < last) return place;
  const above = root.col[last - 1];
  const isEmpty = above?.weight && !above.name && !("cell" in above) && !childrenOf(above).length;
  if (isEmpty && frameOf(root).top.length + frameOf(root).bottom.length)
    return { into: childPath(root, place.into, last - 1), index: 0 };
  return { into: place.into, index: last };
}

/**
 * Where a tapped block goes: after the selected box, so that several taps build a column, or inside
 * it if it is a plain row or column. A block has a name, and is not one.
 */
export function placeForBlock(layout: Layout, selection: Path): Place {
  const node = boxAt(layout, selection);
  const parent = isBox(selection) && parentOf(selection);
  if (node?.overlay) return placeForBlock(layout, rootPath(selection));
  const isWhole = node?.part || (node?.name && (childrenOf(node).length || !node.weight));
  const after = parent && isWhole && { into: parent, index: Number(selection.at(-1)) + 1 };
  return aboveFooter(layout, after || placeFor(layout, selection));
}

/** A block keeps its own look. In a row it takes a share of the width, as its neighbours do. */
export function addBlock(layout: Layout, place: Place, box: LayoutNode): Change {
  const parent = "into" in place ? boxAt(layout, place.into) : undefined;
  const inFlow = parent ? childrenOf(parent).filter((child) => !child.overlay) : [];
  const shares = parent && "row" in parent && inFlow.every((child) => child.weight);
  const added = shares && !box.overlay ? { ...box, weight: 1 } : box;
  return insert(layout, place, structuredClone(added));
}
