import type { Styles } from "./css.ts";
import type { Fitter } from "./fitter.ts";
import type { Moment } from "./moment.ts";
import type { LayoutNode } from "./types.ts";

/** A box of the layout, on the page. Its children are in the layout's order, hidden ones too. */
export interface View {
  readonly element: HTMLElement;
  readonly node: LayoutNode;
  /** Become an edited box, keeping whatever has not changed. False if it is too different. */
  adopt(node: LayoutNode, context: ParentContext): boolean;
  /** Touches only what has changed, and says whether the box has anything to show. */
  update(moment: Moment, pass: DrawPass): boolean;
  /** Add the cells inside that may need fitting again. */
  cellsToFit(search: FitSearch): void;
}

/** What one drawing of the screen is told, and what it gathers as it goes down the boxes. */
export interface DrawPass {
  readonly still: boolean;
  /** Boxes to draw as ghosts where they would be hidden, so that a designer can reach them. */
  readonly reveals: (node: LayoutNode) => boolean;
  /** Only boxes have changed since the last drawing, so one that has not is already right. */
  readonly onlyBoxesChanged: boolean;
  /** How many boxes now need more or less room. */
  reshaped: number;
}

/** A container that has kept its size and its contents is passed over, with all that it holds. */
export interface FitSearch {
  readonly everything: boolean;
  /** Containers looked into so far in this fitting. They stay under suspicion until it ends. */
  readonly opened: Set<View>;
  readonly found: SizedView[];
}

export interface SizedView {
  readonly element: HTMLElement;
  fitter(vh: number): Fitter | undefined;
  fitted(now: number): void;
}

/** What a box takes from its surroundings. */
export interface ParentContext {
  /** Its parent's gap. */
  gap: string;
  panels: boolean;
  /** Its size does not depend on its contents: it and all that holds it have a weight. */
  anchored: boolean;
}

/** What every kind of box has in common. */
export function boxStyles(node: LayoutNode, context: ParentContext): Styles {
  return {
    "--gap": context.gap,
    // `0%` rather than `0`: inside a column that hugs, a weighted box keeps its content's height.
    flex: node.weight ? `${node.weight} 1 0%` : undefined,
    padding: node.pad,
    border: node.border,
    "border-radius": node.radius,
    "box-shadow": node.shadow,
  };
}

export function sameContext(a: ParentContext | undefined, b: ParentContext): boolean {
  return a?.gap === b.gap && a.panels === b.panels && a.anchored === b.anchored;
}
