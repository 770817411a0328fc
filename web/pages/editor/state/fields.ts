/** Reading and setting a field, which may stand for the same property of several boxes. */

import { getIn } from "../model/paths.ts";
import type { Field } from "../model/property.ts";
import { removedBy, withValue } from "../model/setting.ts";
import { edit, editOfferingUndo, layout } from "./document.ts";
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

export function setField(field: Field, value: unknown, continuing = false): void {
  if (field.key === "overlay" && field.section !== "Screen") return void setOverlay(Boolean(value));
  const before = layout.peek();
  const all = [field, ...(field.others ?? [])];
  const changed = all.reduce((of, { path }) => withValue(of, path, value), before);
  const news = all.map(({ path }) => removedBy(before, changed, path)).find(Boolean);
  if (news) editOfferingUndo({ layout: changed }, news);
  else edit({ layout: changed }, continuing ? field.path.join(".") : undefined);
}
