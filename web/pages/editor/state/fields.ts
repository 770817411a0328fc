/** Reading and setting a field, which may stand for the same property of several boxes. */

import type { Layout } from "../../../stage/types.ts";
import { type Anchor, atAnchor, PLACEMENT_KEYS, placed } from "../model/overlays.ts";
import { boxAt, getIn, type Path, setIn } from "../model/paths.ts";
import type { Field } from "../model/property.ts";
import { edit, layout } from "./document.ts";
import { setOverlay } from "./overlays.ts";

export interface Reading {
  value: unknown;
  inherited: unknown;
  /** The boxes differ, so there is no one value. */
  mixed: boolean;
}

const allSame = (values: unknown[]) => new Set(values.map((one) => JSON.stringify(one))).size === 1;

export function readField(field: Field): Reading {
  const value = getIn(layout.value, field.path);
  if (!field.others) return { value, inherited: field.inherited, mixed: false };
  const all = [field, ...field.others];
  const shown = all.map((one) => getIn(layout.value, one.path) ?? one.inherited);
  const inherited = allSame(all.map((one) => one.inherited)) ? field.inherited : undefined;
  if (!allSame(shown)) return { value: undefined, inherited: undefined, mixed: true };
  return { value: inherited === undefined ? shown[0] : value, inherited, mixed: false };
}

/** Offsets are measured from the anchor, so they start afresh with a new one. */
function withAnchor(of: Layout, path: Path, anchor: unknown): Layout {
  const node = boxAt(of, path.slice(0, -1));
  const covering = Object.fromEntries(PLACEMENT_KEYS.map((key) => [key, undefined]));
  const placement = anchor ? atAnchor(anchor as Anchor) : covering;
  return setIn(of, path.slice(0, -1), node && placed(node, placement));
}

export function setField(field: Field, value: unknown, continuing = false): void {
  if (field.key === "overlay" && field.section !== "Screen") return void setOverlay(Boolean(value));
  const write = field.key === "anchor" ? withAnchor : setIn<Layout>;
  const all = [field, ...(field.others ?? [])];
  const changed = all.reduce((of, { path }) => write(of, path, value), layout.peek());
  edit({ layout: changed }, continuing ? field.path.join(".") : undefined);
}
