/** Shared styles and custom elements: things that cells refer to by name. */

import { split } from "../../../stage/template.ts";
import type { Cell, Layout, LayoutNode } from "../../../stage/types.ts";
import { boxAt, getIn, type Path, setIn, walkLayout } from "./paths.ts";
import { mapActions } from "./triggers.ts";

export const STYLE_KEYS = [
  ...["size", "fit", "color", "bg", "bold"],
  ...["pad", "align", "opacity", "spacing", "font"],
  ...["italic", "capitals", "textShadow", "outline"],
];

export const isValidName = (name: string) => /^[A-Za-z][A-Za-z0-9]{0,31}$/.test(name);

export function freeName(taken: object | undefined, stem: string): string {
  let number = 1;
  while (getIn(taken, [`${stem.slice(0, 28)}${number}`]) !== undefined) number += 1;
  return `${stem.slice(0, 28)}${number}`;
}

function mapCells(layout: Layout, change: (cell: Cell) => Cell): Layout {
  let changed = layout;
  walkLayout(layout, (node, path) => {
    if ("cell" in node) changed = setIn(changed, [...path, "cell"], change(node.cell));
  });
  return changed;
}

/** Keeps the key's position, so that the entry does not jump to the end of its list. */
function renameKey<T extends object | undefined>(record: T, from: string, to: string): T {
  if (getIn(record, [from]) === undefined) return record;
  const entries = Object.entries(record ?? {});
  return Object.fromEntries(entries.map(([key, value]) => [key === from ? to : key, value])) as T;
}

/** Deletes the style if `to` is undefined. */
export function renameStyle(layout: Layout, from: string, to: string | undefined): Layout {
  const followed = mapCells(layout, (cell) =>
    cell.style === from ? setIn(cell, ["style"], to) : cell,
  );
  if (to === undefined) return setIn(followed, ["styles", from], undefined);
  return setIn(followed, ["styles"], renameKey(layout.styles, from, to));
}

/** Move a cell's own look into a new shared style, which the cell then uses. */
export function styleFromCell(layout: Layout, path: Path): Layout {
  const node: LayoutNode | undefined = boxAt(layout, path);
  if (!node || !("cell" in node)) return layout;
  const name = freeName(layout.styles, "style");
  const entries = Object.entries(node.cell);
  const own = Object.fromEntries(entries.filter(([key]) => STYLE_KEYS.includes(key)));
  const rest = Object.fromEntries(entries.filter(([key]) => !STYLE_KEYS.includes(key)));
  const inherited = getIn<object>(layout, ["styles", node.cell.style ?? ""]);
  const styled = setIn(layout, ["styles", name], { ...inherited, ...own });
  return setIn(styled, [...path, "cell"], { ...rest, style: name });
}

export function renameElement(layout: Layout, from: string, to: string): Layout {
  const retext = <T extends { text?: string }>(holder: T) =>
    setIn(holder, ["text"], holder.text?.replaceAll(`<${from}>`, `<${to}>`));
  const followed = mapCells(layout, (cell) => {
    let changed = setIn(retext(cell), ["elStyles"], renameKey(cell.elStyles, from, to));
    cell.variants?.forEach((variant, index) => {
      changed = setIn(changed, ["variants", index], retext(variant));
    });
    return changed;
  });
  const said = mapActions(followed, (action) =>
    setIn(action, ["announce"], action.announce?.replaceAll(`<${from}>`, `<${to}>`)),
  );
  return setIn(said, ["customElements"], renameKey(layout.customElements, from, to));
}

/** The elements named in a cell's text and in the texts of its variants. */
export function elementsIn(cell: Cell): string[] {
  const texts = [cell, ...(cell.variants ?? [])].map((holder) => holder.text ?? "");
  return [...new Set(texts.flatMap((text) => split(text).filter((_, index) => index % 2)))];
}
