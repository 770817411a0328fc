/** What the screens of a layout share: their background, and the linked parts at their edges. */

import type { ColNode, Layout, LayoutNode, Screen } from "../../../stage/types.ts";
import { makePart, partAround, screensWith } from "./parts.ts";
import {
  ancestorsOf,
  boxAt,
  type Change,
  childrenOf,
  type Path,
  parentOf,
  setIn,
} from "./paths.ts";
import { addScreen } from "./screens.ts";

export type Edge = "top" | "bottom" | "left" | "right" | "over";

/** The keys of an outermost box that belong to the whole screen. */
const BACKDROP = ["bg", "bgImage", "bgImageFit"];
const MARGINS = ["pad", "gap", "border"];

const picked = (node: LayoutNode, keep: (key: string) => boolean) =>
  Object.fromEntries(Object.entries(node).filter(([key]) => keep(key)));

/** A screen's outermost box as a column, so that a box can go above or below the rest. */
export function asColumn(root: LayoutNode): ColNode {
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

function edgeOf(layout: Layout, path: Path): Edge {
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

function withPart(root: LayoutNode, part: LayoutNode, edge: Edge): LayoutNode {
  const column = asColumn(root);
  const frame = frameOf(column);
  const within = (parts: LayoutNode[]) => (child: LayoutNode) => parts.includes(child);
  const overlays = column.col.filter((child) => child.overlay);
  const body = column.col.filter(
    (child) => !child.overlay && !within([...frame.top, ...frame.bottom])(child),
  );
  const total = body.reduce((sum, child) => sum + (child.weight ?? 0), 0);
  const copy = structuredClone(part);
  let middle: LayoutNode[];
  if (edge === "left" || edge === "right") {
    const rest = { weight: 3, ...picked(column, (key) => /^(gap|justify)$/.test(key)), col: body };
    const side = setIn(copy, ["weight"], copy.weight && 1);
    middle = [{ weight: 1, gap: "2.5vw", row: edge === "left" ? [side, rest] : [rest, side] }];
  } else {
    // A weighted header takes a sixth of the height, whatever weights this screen uses.
    const band = setIn(
      copy,
      ["weight"],
      copy.weight && (total ? Math.min(total / 5, 50) : undefined),
    );
    if (edge === "over") overlays.push(copy);
    middle = edge === "top" ? [band, ...body] : edge === "bottom" ? [...body, band] : body;
  }
  return { ...column, col: [...frame.top, ...middle, ...frame.bottom, ...overlays] };
}

/** Links the box at `path`, and adds it at the same edge of each screen that lacks it. */
export function putOnEveryScreen(given: Layout, path: Path): Change {
  const { layout } = makePart(given, path);
  const copy = partAround(layout, path);
  if (!copy) return { layout, selection: path };
  const edge = edgeOf(layout, copy.path);
  const having = screensWith(layout, copy.name);
  if (having.size === layout.screens.length) return { layout, selection: path };
  const screens = layout.screens.map((screen, index) =>
    having.has(index) ? screen : { ...screen, root: withPart(screen.root, copy.node, edge) },
  );
  return { layout: { ...layout, screens }, selection: path };
}

const isForPhones = (screen: Screen) => /^mobile\b/.test(String(screen.when));

/** The screen whose frame a new one takes: one for the same kind of device, with the most parts. */
function modelFor(layout: Layout, screen: Screen): Screen | undefined {
  const alike = layout.screens.filter((other) => isForPhones(other) === isForPhones(screen));
  const count = (other: Screen) => Object.values(frameOf(other.root)).flat().length;
  // The screen that shows most is last, and wins a tie.
  return (alike.length ? alike : layout.screens).toSorted((a, b) => count(a) - count(b)).at(-1);
}

/**
 * Adds a ready-made screen with the layout's background and linked parts. Its boxes named Header
 * and Footer are for a layout that has none of its own.
 */
export function addReadyMade(layout: Layout, readyMade: Screen): Change {
  const model = modelFor(layout, readyMade);
  if (!model) return addScreen(layout, readyMade);
  const { top, bottom, over } = frameOf(model.root);
  const column = asColumn(readyMade.root);
  const body = column.col.filter(
    ({ name }) => !(name === "Header" && top.length) && !(name === "Footer" && bottom.length),
  );
  // With the same margins, a header stays still when the screen changes.
  const framed = top.length + bottom.length > 0 && isForPhones(model) === isForPhones(readyMade);
  const taken = (key: string) => BACKDROP.includes(key) || (framed && MARGINS.includes(key));
  const ownWeight = childrenOf(model.root).reduce(
    (sum, one) => sum + (one.part ? 0 : (one.weight ?? 0)),
    0,
  );
  const scaled = (part: LayoutNode) =>
    setIn(
      part,
      ["weight"],
      part.weight && ownWeight ? Math.min(50, part.weight / ownWeight) : undefined,
    );
  const root = {
    ...picked(column, (key) => !taken(key)),
    ...picked(model.root, taken),
    col: [...top.map(scaled), ...body, ...bottom.map(scaled), ...over],
  };
  return addScreen(layout, { ...setIn(readyMade, ["bg"], model.bg), root });
}
