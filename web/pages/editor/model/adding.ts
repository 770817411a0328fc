/** Adding a box, styled to match the layout that it joins. */

import type { Layout, LayoutNode } from "../../../stage/types.ts";
import { insert, type Place, placeFor, roundWeight } from "./boxes.ts";
import {
  BODY_ROW,
  CENTRE,
  type Edge,
  emptyCentre,
  frameOf,
  isForPhones,
  putAtEdge,
  SIDE,
} from "./every-screen.ts";
import { kindOf, WRITTEN } from "./kinds.ts";
import {
  ancestorsOf,
  boxAt,
  type Change,
  childPath,
  childrenOf,
  isBox,
  type Path,
  parentOf,
  rootPath,
  screenIndex,
  setIn,
  startsWith,
  walk,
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
  const isEmpty = above?.name === CENTRE && "col" in above && !above.col.length;
  if (isEmpty) return { into: childPath(root, place.into, last - 1), index: 0 };
  return { into: place.into, index: last };
}

/**
 * Adds a tapped block, so that taps in any order make a well-arranged screen. It goes to its edge,
 * or else to the centre, unless the selection is in a row or column that the host has added.
 */
export function addByTap(layout: Layout, selection: Path, box: LayoutNode, edge?: Edge): Change {
  const index = screenIndex(selection);
  const screen = layout.screens[index];
  if (!screen) return { layout, selection };
  const after = () => addBlock(layout, placeBy(layout, selection), box);
  if (edge && (box.part || box.overlay)) return putAtEdge(layout, index, box, edge);
  if (isInPlainBox(layout, selection)) return after();
  const isTooNarrow = isForPhones(screen) && (edge === "left" || edge === "right");
  if (edge && !isTooNarrow) return putAtEdge(layout, index, box, edge);

  const root = rootPath(selection);
  let centre: Path | undefined;
  walk(screen.root, root, (node, path) => {
    if (node.name === CENTRE && "col" in node) centre ??= path;
  });
  if (centre) {
    const isChosen = startsWith(selection, centre) || isInsideBlock(layout, selection);
    return isChosen ? after() : addBlock(layout, placeFor(layout, centre), box);
  }
  if (!("col" in screen.root) || screen.root.col.some((child) => child.weight)) return after();
  const made = putAtEdge(layout, index, emptyCentre(), "top");
  const weighted = setIn(made.layout, made.selection, emptyCentre());
  return addBlock(weighted, { into: made.selection, index: 0 }, box);
}

/** Whether the selected box is, or is directly in, a row or column with no name. */
function isInPlainBox(layout: Layout, selection: Path): boolean {
  return ancestorsOf(selection)
    .slice(1)
    .slice(-2)
    .map((path) => boxAt(layout, path))
    .some((node) => node && !node.name && !("cell" in node));
}

/** A tap selects the whole of the block that it adds, so a selection inside one is deliberate. */
function isInsideBlock(layout: Layout, selection: Path): boolean {
  const [, , ...outer] = ancestorsOf(selection).toReversed();
  const parent = boxAt(layout, parentOf(selection) ?? []);
  return outer.length > 0 && parent?.name !== SIDE && parent?.name !== BODY_ROW;
}

/** After the selected box, or inside it if it is a plain row or column. A block has a name. */
function placeBy(layout: Layout, selection: Path): Place {
  const node = boxAt(layout, selection);
  const parent = isBox(selection) && parentOf(selection);
  if (node?.overlay) return placeBy(layout, rootPath(selection));
  const isBlock = node?.name && node.name !== CENTRE && (childrenOf(node).length || !node.weight);
  const isWhole = node?.part || isBlock;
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
