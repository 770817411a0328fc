/** What the screens of a layout share: their background, and the linked parts at their edges. */

import type { ColNode, Layout, LayoutNode, RowNode, Screen } from "../../../stage/types.ts";
import { roundWeight } from "./boxes.ts";
import { LIMITS } from "./limits.ts";
import { makePart, partAround, screensWith } from "./parts.ts";
import {
  ancestorsOf,
  boxAt,
  type Change,
  childrenOf,
  type Path,
  parentOf,
  rootPath,
  screenPath,
  setIn,
  walk,
} from "./paths.ts";

export type Edge = "top" | "bottom" | "left" | "right" | "over";

/** The names of the boxes that are made to hold a screen's blocks. */
export const BODY_ROW = "Body";
export const CENTRE = "Centre";
export const SIDE = "Side";
export const emptyCentre = (): ColNode => ({ name: CENTRE, weight: 1, gap: "1.8vh", col: [] });

/** How many times as wide as a side the centre is. */
const CENTRE_TO_SIDE = 2.8;
/** An upright phone has no room beside the clock. */
const WIDE = "not narrow";

/** The keys of an outermost box that belong to the whole screen. */
const BACKDROP = ["bg", "bgImage", "bgImageFit"];
const MARGINS = ["pad", "gap", "border"];

const picked = (node: LayoutNode, keep: (key: string) => boolean) =>
  Object.fromEntries(Object.entries(node).filter(([key]) => keep(key)));

/** A screen's outermost box as a column, so that a box can go above or below the rest. */
function asColumn(root: LayoutNode): ColNode {
  if ("col" in root) return root;
  const outer = (key: string) => [...BACKDROP, "pad", "border"].includes(key);
  const inner = { ...picked(root, (key) => !outer(key)), weight: 1 } as LayoutNode;
  return { ...picked(root, outer), gap: "2vh", col: [inner] };
}

/** The linked parts that are above all of a screen's own boxes, below them, and over them. */
export function frameOf(root: LayoutNode): Record<"top" | "bottom" | "over", LayoutNode[]> {
  const over = childrenOf(root).filter((child) => child.overlay && child.part);
  const inFlow = "col" in root ? root.col.filter((child) => !child.overlay) : [];
  const first = inFlow.findIndex((child) => !child.part);
  if (first >= 0) {
    const last = inFlow.findLastIndex((child) => !child.part);
    return { top: inFlow.slice(0, first), bottom: inFlow.slice(last + 1), over };
  }
  const headers = /foot/i.test(inFlow[0]?.part ?? "") ? 0 : 1;
  return { top: inFlow.slice(0, headers), bottom: inFlow.slice(headers), over };
}

/** The edge of its screen that a box is at. */
export function edgeOf(layout: Layout, path: Path): Edge {
  if (boxAt(layout, path)?.overlay) return "over";
  for (const inner of ancestorsOf(path).slice(1)) {
    const parent = boxAt(layout, parentOf(inner) ?? []);
    const node = boxAt(layout, inner);
    if (!parent || !node) continue;
    const siblings = childrenOf(parent).filter((child) => !child.overlay);
    const early = siblings.indexOf(node) < siblings.length / 2;
    if ("row" in parent && siblings.length > 1) return early ? "left" : "right";
    // A box inside the screen's weighted middle has its edge decided further in.
    const isMiddle = node.weight && inner.length < path.length;
    if ("col" in parent && !isMiddle) return early ? "top" : "bottom";
  }
  return "top";
}

/** Adds a copy of a box at an edge of a screen, inside the linked parts that are there. */
export function putAtEdge(layout: Layout, index: number, box: LayoutNode, edge: Edge): Change {
  const path = rootPath(screenPath(index));
  const column = asColumn(boxAt(layout, path) ?? { col: [] });
  const { top, bottom } = frameOf(column);
  const overlays = column.col.filter((child) => child.overlay);
  const body = column.col.filter((child) => ![...top, ...bottom, ...overlays].includes(child));
  const isAside = edge === "left" || edge === "right";
  // Above or below, a box with a weight takes a sixth of the height, whatever weights are in use.
  // At a side, a weight is in sides' widths. A part's weight was chosen for other neighbours.
  const aside = box.part ? 1 : box.weight;
  const weight = box.weight && (isAside ? aside : asWeight(totalWeight(body) / 5));
  const added = setIn(structuredClone(box), ["weight"], weight || undefined);

  let middle = body;
  if (isAside) middle = withAside(body, added, edge);
  else if (edge === "over") overlays.push(added);
  else middle = edge === "top" ? [added, ...body] : [...body, added];
  const root = { ...column, col: [...top, ...middle, ...bottom, ...overlays] };
  let selection = path;
  walk(root, path, (node, at) => {
    if (node === added) selection = at;
  });
  return { layout: setIn(layout, path, root), selection };
}

/** The box goes beside those that have a weight. Bands above and below them keep their width. */
function withAside(body: LayoutNode[], box: LayoutNode, edge: "left" | "right"): LayoutNode[] {
  const first = body.findIndex((one) => one.weight);
  if (first < 0) return withAside([emptyCentre(), ...body], box, edge);
  const span = body.slice(first, body.findLastIndex((one) => one.weight) + 1);
  const [only] = span.length === 1 ? span : [];
  const centre = only ?? { ...emptyCentre(), col: span };
  const weight = totalWeight(span);
  const holder: RowNode =
    only && "row" in only && totalWeight(only.row) && !only.when
      ? only
      : { name: BODY_ROW, weight, gap: "2.5vw", row: [{ ...centre, weight: CENTRE_TO_SIDE }] };
  const fromEdge = (boxes: LayoutNode[]) => (edge === "left" ? boxes : boxes.toReversed());
  const row = fromEdge(withFirst(fromEdge(holder.row), box));
  return body.toSpliced(first, span.length, { ...holder, row });
}

/** Puts a box first in a row, or under the narrow column that is there already. */
function withFirst(row: LayoutNode[], box: LayoutNode): LayoutNode[] {
  const [outer, ...rest] = row;
  const widest = Math.max(...row.map((one) => one.weight ?? 0));
  const side = (weight: number, ...col: LayoutNode[]): ColNode => {
    return { name: SIDE, weight, when: WIDE, gap: "1.8vh", justify: "center", col };
  };
  if (outer?.name === SIDE && "col" in outer)
    return [{ ...outer, col: [...outer.col, box] }, ...rest];
  if (outer?.weight && outer.weight < widest)
    return [side(outer.weight, { ...outer, weight: 1 }, box), ...rest];
  const weight = asWeight((widest / CENTRE_TO_SIDE) * (box.weight ?? 1));
  if (!box.weight || box.part || "cell" in box) return [side(weight, box), ...row];
  // With no column around it, a box that hides gives its room back to the centre.
  const when = typeof box.when === "string" ? `${WIDE} and ${box.when}` : (box.when ?? WIDE);
  return [Object.assign(box, { weight, when }), ...row];
}

const totalWeight = (boxes: LayoutNode[]) => boxes.reduce((sum, box) => sum + (box.weight ?? 0), 0);
const asWeight = (weight: number) => weight && roundWeight(Math.min(weight, LIMITS.weight));

/** Links the box at `path`, and adds it at the same edge of each screen but the cards. */
export function putOnEveryScreen(given: Layout, path: Path): Change {
  const { layout } = makePart(given, path);
  const copy = partAround(layout, path);
  if (!copy) return { layout, selection: path };
  const edge = edgeOf(layout, copy.path);
  const having = screensWith(layout, copy.name);
  const spread = [...layout.screens.keys()]
    .filter((index) => !having.has(index) && !layout.screens[index]?.overlay)
    .reduce((changed, index) => putAtEdge(changed, index, copy.node, edge).layout, layout);
  return { layout: spread, selection: path };
}

export const isForPhones = (screen: Screen) => /^mobile\b/.test(String(screen.when));

/** The screen whose frame a new one takes: one for the same kind of device, with the most parts. */
function modelFor(layout: Layout, screen: Screen): Screen | undefined {
  const screens = layout.screens.filter(({ overlay }) => !overlay);
  const alike = screens.filter((other) => isForPhones(other) === isForPhones(screen));
  const count = (other: Screen) => Object.values(frameOf(other.root)).flat().length;
  // The screen that shows most is last, and wins a tie.
  return (alike.length ? alike : screens).toSorted((a, b) => count(a) - count(b)).at(-1);
}

/**
 * A ready-made screen with the layout's background and linked parts. The screen's own header
 * and footer are for a layout that has neither.
 */
export function dressed(layout: Layout, readyMade: Screen): Screen {
  if (readyMade.overlay) return readyMade;
  const model = modelFor(layout, readyMade) ?? readyMade;
  const { top, bottom, over } = frameOf(model.root);
  const framed = top.length + bottom.length > 0;
  const column = asColumn(readyMade.root);
  const own = column.col.filter((child) => !framed || !child.part);
  // An empty middle keeps the footer at the foot, and takes the first boxes that are added.
  const body = own.length || !framed ? own : [emptyCentre()];

  const modelWeight = totalWeight(childrenOf(model.root).filter((child) => !child.part));
  const scaled = (part: LayoutNode) => {
    const weight = modelWeight && asWeight((part.weight ?? 0) / modelWeight);
    return setIn(part, ["weight"], weight || undefined);
  };
  // With the same margins, a header stays still when the screen changes.
  const aligned = framed && isForPhones(model) === isForPhones(readyMade);
  const taken = (key: string) => BACKDROP.includes(key) || (aligned && MARGINS.includes(key));
  const root = {
    ...picked(column, (key) => !taken(key)),
    ...picked(model.root, taken),
    col: [...top.map(scaled), ...body, ...bottom.map(scaled), ...over],
  };
  return { ...setIn(readyMade, ["bg"], model.bg), root };
}
