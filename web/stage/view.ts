import type { Styles } from "./css.ts";
import type { Fitter } from "./fitter.ts";
import type { Moment } from "./moment.ts";
import type { LayoutNode } from "./types.ts";

/**
 * The DOM for one box of the layout. Its children are in the layout's order, including hidden ones.
 */
export interface View {
  readonly element: HTMLElement;
  readonly node: LayoutNode;
  /**
   * Updates this view to show an edited box, reusing what it can. Returns false if a new view is
   * needed.
   */
  adopt(node: LayoutNode, context: ParentContext): boolean;
  /** Updates only what has changed, and returns whether the box has anything to show. */
  update(moment: Moment, pass: DrawPass): boolean;
  /** Adds to `search` the cells inside this box that may need fitting again. */
  cellsToFit(search: FitSearch): void;
}

/** The options of one drawing of the screen, and a count that it collects from the boxes. */
export interface DrawPass {
  readonly still: boolean;
  /** Boxes to draw as ghosts where they would be hidden, so that a designer can reach them. */
  readonly reveals: (node: LayoutNode) => boolean;
  /** The game is the same as at the last drawing, so a box that was not edited can be skipped. */
  readonly onlyBoxesChanged: boolean;
  /** How many boxes now need more or less room. */
  reshaped: number;
}

/** A search for cells to fit. It skips any container whose size and contents have not changed. */
export interface FitSearch {
  readonly everything: boolean;
  /** Containers searched so far in this fitting. Every later round searches them again. */
  readonly opened: Set<View>;
  readonly found: SizedView[];
}

export interface SizedView {
  readonly element: HTMLElement;
  fitter(vh: number): Fitter | undefined;
  fitted(now: number): void;
}

/** What a box inherits from its parent. */
export interface ParentContext {
  /** The parent's gap. */
  gap: string;
  panels: boolean;
  /**
   * The box's size does not depend on its contents, because it and all its ancestors have a weight.
   */
  anchored: boolean;
}

/** The styles that rows, columns and cells have in common. */
export function boxStyles(node: LayoutNode, context: ParentContext): Styles {
  return {
    "--gap": context.gap,
    // `0%` rather than `0`: inside a column that hugs, a weighted box keeps its content's height.
    flex: node.weight ? `${node.weight} 1 0%` : undefined,
    padding: node.pad,
    border: node.border,
    "border-radius": node.radius,
    "box-shadow": node.shadow,
    ...placeStyles(node),
  };
}

/** An overlay with an anchor has that point of itself on the same point of its parent. */
function placeStyles(node: LayoutNode): Styles {
  const { overlay, anchor, offsetX = 0, offsetY = 0, width, height } = node;
  if (!overlay || !anchor) return {};
  const [x, y] = anchorPoint(anchor);
  return {
    left: `${x + offsetX}%`,
    top: `${y + offsetY}%`,
    width: width ? `${width}%` : "max-content",
    height: height ? `${height}%` : "auto",
    "max-width": "100%",
    transform: `translate(-${x}%, -${y}%)`,
  };
}

/** In percent from the left, and from the top. */
export function anchorPoint(anchor: string): [number, number] {
  const along = (start: string, end: string) =>
    anchor.includes(start) ? 0 : anchor.includes(end) ? 100 : 50;
  return [along("left", "right"), along("top", "bottom")];
}

export function sameContext(a: ParentContext | undefined, b: ParentContext): boolean {
  return a?.gap === b.gap && a.panels === b.panels && a.anchored === b.anchored;
}
