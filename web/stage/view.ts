import type { Styles } from "./css.ts";
import type { Fitting } from "./fit.ts";
import type { Moment } from "./moment.ts";
import type { LayoutNode } from "./types.ts";

/** A box of the layout, on the page. */
export interface View {
  readonly element: HTMLElement;
  /** Touches only what has changed, and says whether the box is showing. */
  update(moment: Moment, pass: Pass): boolean;
}

/** What one drawing of the screen gathers as it goes down the boxes. */
export interface Pass {
  readonly still: boolean;
  /** Something now needs more or less room. */
  reshaped: boolean;
  readonly showing: SizedView[];
}

export interface SizedView {
  fitting(vh: number): Fitting | undefined;
  fitted(now: number): void;
}

/** What a box takes from its surroundings. */
export interface Setting {
  /** Its parent's gap. */
  gap: string;
  panels: boolean;
}

/** What every kind of box has in common. */
export function boxStyles(node: LayoutNode, setting: Setting): Styles {
  return {
    "--gap": setting.gap,
    // `0%` rather than `0`: inside a column that hugs, a weighted box keeps its content's height.
    flex: node.weight ? `${node.weight} 1 0%` : undefined,
    padding: node.pad,
    border: node.border,
    "border-radius": node.radius,
    "box-shadow": node.shadow,
  };
}

export function boxClass(kind: string, node: LayoutNode): string {
  return `stage-box stage-${kind}${node.overlay ? " stage-overlay" : ""}`;
}
