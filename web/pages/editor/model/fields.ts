/** Which properties a box, several boxes or a screen has, and where in the layout each is kept. */

import type { Layout, LayoutNode } from "../../../stage/types.ts";
import { BOX_PROPERTIES } from "./box-properties.ts";
import { type BoxKind, kindOf } from "./kinds.ts";
import { boxAt, getIn, type Path, parentOf } from "./paths.ts";
import type { Field, Holder } from "./property.ts";
import { SCREEN_PROPERTIES } from "./screen-properties.ts";
import { TRIGGER_PROPERTIES } from "./trigger-properties.ts";

/** Keyed by the name of the schema definition that they belong to. */
const PROPERTIES = { ...BOX_PROPERTIES, ...SCREEN_PROPERTIES, ...TRIGGER_PROPERTIES };

/** These belong to one box, and are not offered for several. */
const SINGLE = ["variants", "elStyles", "name", "overlay"];

const suits = (holder: object) => (field: Field) => field.when?.(holder as Holder) ?? true;

export const idOf = (field: Field) => `${field.section} ${field.label}`;

export function fieldsAt(holder: keyof typeof PROPERTIES, path: Path, kind?: BoxKind): Field[] {
  return PROPERTIES[holder]
    .filter((property) => !kind || (property.kinds?.includes(kind) ?? true))
    .map((property) => ({ ...property, path: [...path, property.key] }));
}

function cellFields(layout: Layout, node: LayoutNode, path: Path): Field[] {
  if (!("cell" in node)) return [];
  const style = getIn(layout, ["styles", node.cell.style ?? ""]);
  return fieldsAt("Cell", [...path, "cell"], kindOf(node))
    .filter(suits(node.cell))
    .map((field) => {
      // Padding and a border set beside `cell` override those inside it, so they are the ones to
      // edit.
      const outer = (field.key === "pad" || field.key === "border") && field.key in node;
      const place = outer ? [...path, field.key] : field.path;
      return { ...field, path: place, inherited: getIn(style, [field.key]) };
    });
}

export function boxFields(layout: Layout, node: LayoutNode, path: Path): Field[] {
  // The root fills its screen, so it has no weight and cannot be an overlay.
  const inParent = parentOf(path) ? fieldsAt("InParent", path).filter(suits(node)) : [];
  const own = fieldsAt("cell" in node ? "CellNode" : "Container", path).filter(suits(node));
  const fields = [...cellFields(layout, node, path), ...own];
  return fields.toSpliced(
    fields.findIndex((field) => field.section === "Box"),
    0,
    ...inParent,
  );
}

/** The fields that every one of the boxes has. */
export function sharedFields(layout: Layout, paths: Path[]): Field[] {
  const [first = [], ...rest] = paths.map((path) => {
    const node = boxAt(layout, path);
    return node ? boxFields(layout, node, path) : [];
  });
  if (!rest.length) return first;
  return first.flatMap((field) => {
    const alike = (one: Field) => one.key === field.key && one.control.type === field.control.type;
    const others = rest.flatMap((fields) => fields.find(alike) ?? []);
    return others.length < rest.length || SINGLE.includes(field.key) ? [] : { ...field, others };
  });
}

/** Leaving such a field unset would not make its boxes alike, so a choice is stored in each. */
export const stylesDiffer = ({ inherited, others = [] }: Field) =>
  others.some((one) => one.inherited !== inherited);

export function screenFields(layout: Layout, screen: Path): Field[] {
  const at = [...screen, "bg"];
  const backdrop = fieldsAt("Background", at).filter(suits(getIn(layout, at) ?? {}));
  return [...fieldsAt("Screen", screen).filter(suits(getIn(layout, screen) ?? {})), ...backdrop];
}

export function bySection(fields: Field[]): [string, Field[]][] {
  const names = new Set(fields.map((field) => field.section));
  return [...names].map((name) => [name, fields.filter((field) => field.section === name)]);
}
