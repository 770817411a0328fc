/** Copy and paste. A box is copied with the styles, custom elements and theme that it uses. */

import type { Layout, LayoutNode } from "../../../stage/types.ts";
import { insert, placeAfter, placeFor } from "./boxes.ts";
import { boxAt, type Change, directionOf, getIn, type Path, setIn, walkLayout } from "./paths.ts";
import { themeUsedBy, withThemeOf } from "./roles.ts";
import {
  elementsIn,
  freeName,
  renameElement,
  renameStyle,
  STYLE_KEYS,
} from "./styles-and-elements.ts";

const BOX_LOOK = ["pad", "border", "bg", "radius", "shadow"];
const CONTAINER_LOOK = ["gap", "justify"];
const CELL_LOOK = [...STYLE_KEYS, "border", "style", "clockColors"];

/** The copy is a layout with a screen for each box, so every function on layouts works on it. */
export function clip(layout: Layout, ...roots: LayoutNode[]): Layout {
  let clipping: Layout = { screens: roots.map((root) => ({ root })) };
  const take = (path: Path) => {
    clipping = setIn(clipping, path, getIn(layout, path));
  };
  walkLayout(clipping, (node) => {
    if (!("cell" in node)) return;
    take(["styles", node.cell.style ?? ""]);
    for (const name of elementsIn(node.cell)) take(["customElements", name]);
  });
  return themeUsedBy(layout, clipping);
}

/** A pasted style or element is renamed if this layout uses its name for something else. */
export function unpack(layout: Layout, given: Layout): { layout: Layout; nodes: LayoutNode[] } {
  let clipping = structuredClone(given);
  const groups = [
    ["styles", renameStyle],
    ["customElements", renameElement],
  ] as const;
  for (const [group, rename] of groups) {
    for (const [name, value] of Object.entries(given[group] ?? {})) {
      const same = (key: string) =>
        JSON.stringify(getIn(layout, [group, key])) === JSON.stringify(value);
      const free = getIn(layout, [group, name]) === undefined;
      const used = free
        ? name
        : ([name, ...Object.keys(layout[group] ?? {})].find(same) ??
          freeName({ ...given[group], ...layout[group] }, name));
      clipping = rename(clipping, name, used);
      if (!same(used)) layout = setIn(layout, [group, used], value);
    }
  }
  return { layout: withThemeOf(layout, given), nodes: clipping.screens.map(({ root }) => root) };
}

export function paste(target: Layout, selection: Path, clipping: Layout): Change {
  const { layout, nodes } = unpack(target, clipping);
  let change: Change = { layout, selection };
  const pasted: Path[] = [];
  for (const node of nodes) {
    const place = pasted.length ? placeAfter(change.selection) : placeFor(layout, selection);
    change = insert(change.layout, place, node);
    pasted.push(change.selection);
  }
  return { ...change, others: pasted.slice(0, -1) };
}

/** Give a box the look of the clipped one, keeping its own text, weight and condition. */
export function pasteStyle(target: Layout, path: Path, clipping: Layout): Change {
  const source = clipping.screens[0]?.root;
  const bare = source && ("cell" in source ? source : setIn(source, [directionOf(source)], []));
  const styles = bare && { ...clip(clipping, bare), customElements: undefined };
  let box = boxAt(target, path);
  if (!styles || !box) return { layout: target, selection: path };

  const { layout, nodes } = unpack(target, styles);
  const [node = box] = nodes;
  const cells = ["cell" in box, "cell" in node];
  const keys: Path[] = [
    ...BOX_LOOK.map((key) => [key]),
    ...(cells.includes(true) ? [] : CONTAINER_LOOK.map((key) => [key])),
    ...(cells.includes(false) ? [] : CELL_LOOK.map((key) => ["cell", key])),
  ];
  for (const key of keys) box = setIn(box, key, getIn(node, key));
  return {
    layout: setIn(cells.includes(false) ? withThemeOf(target, styles) : layout, path, box),
    selection: path,
  };
}
