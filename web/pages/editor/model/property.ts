/** Whatever can be set is described as data. The inspector and the menus are both drawn from it. */

import type { Cell, LayoutNode } from "../../../stage/types.ts";
import type { BoxKind } from "./kinds.ts";
import type { Path } from "./paths.ts";

export interface NumberControl {
  type: "number";
  min: number;
  max: number;
  step: number;
  /** Where the slider ends, if values near the maximum are seldom wanted. */
  usualMax?: number;
  /**
   * What an empty field means, as a placeholder (none if a value is required) and on the slider.
   */
  empty: [label: string, value: number];
}

export interface ChoiceControl {
  type: "choice";
  /** The first option is the default. */
  options: [value: string | boolean | undefined, label: string][];
  /** The default is stored too, because the key marks the kind of cell. */
  required?: true;
}

export interface LengthControl {
  type: "length";
  /** The CSS property that checks a typed value. */
  property: string;
  unit: string;
  max: number;
  min?: number;
}

export type Control =
  | NumberControl
  | ChoiceControl
  | LengthControl
  /** A flag of the original format can only be switched on. One that `overrides` can undo a style. */
  | { type: "flag"; usually?: true; overrides?: true }
  | { type: "picture"; required?: true }
  | { type: "pictures" }
  | { type: "name" | "text" | "condition" | "font" | "colour" | "padding" | "border" | "shadow" }
  | { type: "paint" | "gradient" | "twoColours" | "shape" | "style" }
  | { type: "textShadow" | "outline" | "anchor" | "video" }
  | { type: "sound" | "screen" | "screenName" | "flash" }
  | { type: "variants" | "elementStyles" | "styles" | "customElements" };

export type Holder = Cell & Pick<LayoutNode, "overlay" | "anchor">;

export interface Property {
  key: string;
  label: string;
  section: string;
  control: Control;
  hint?: string;
  /** The kinds of cell that the property applies to, if not all. */
  kinds?: BoxKind[];
  /** Whether the property has any effect, given the other values beside it. */
  when?: (holder: Holder) => boolean;
}

/** A property together with its path in one layout. */
export interface Field extends Property {
  path: Path;
  /** The value that a shared style supplies while the property is unset. */
  inherited?: unknown;
  /** The same property of the other selected boxes. */
  others?: Field[];
}

type Extras = Pick<Property, "hint" | "kinds" | "when">;
export type BareEntry = [key: string, label: string, control: Control | Control["type"]];
export type Entry = [...BareEntry, extras?: Extras];

export function section(name: string, ...entries: Entry[]): Property[] {
  return entries.map(([key, label, control, extras]) => {
    const whole = (typeof control === "string" ? { type: control } : control) as Control;
    return { key, label, section: name, control: whole, ...extras };
  });
}

export const number = (
  min: number,
  max: number,
  step: number,
  empty: [string, number],
  usualMax = max,
) => ({ type: "number", min, max, step, empty, usualMax }) as const;
export const choice = (...options: ChoiceControl["options"]) =>
  ({ type: "choice", options }) as const;
export const usuallyOn = { type: "flag", usually: true } as const;

export const VIDEO_MUTED: BareEntry = ["videoMuted", "Without sound", "flag"];
