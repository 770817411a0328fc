/** Copy and paste. A box is copied with the shared styles and custom elements that it uses. */

import type { Layout, LayoutNode } from "../../../stage/types.ts";
import { insert, placeFor } from "./boxes.ts";
import { boxAt, type Change, directionOf, getIn, type Path, setIn, walk } from "./paths.ts";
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

/** The copy is a layout of one screen, so every function on layouts works on it. */
export function clip(layout: Layout, root: LayoutNode): Layout {
  let clipping: Layout = { screens: [{ root }] };
  const take = (path: Path) => {
    clipping = setIn(clipping, path, getIn(layout, path));
  };
  walk(root, [], (node) => {
    if (!("cell" in node)) return;
    take(["styles", node.cell.style ?? ""]);
    for (const name of elementsIn(node.cell)) take(["customElements", name]);
  });
  return clipping;
}

/** A pasted style or element is renamed if this layout uses its name for something else. */
function unpack(layout: Layout, given: Layout): { layout: Layout; node: LayoutNode } {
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
  return { layout, node: clipping.screens[0]?.root ?? { col: [] } };
}

export function paste(target: Layout, selection: Path, clipping: Layout): Change {
  const { layout, node } = unpack(target, clipping);
  return insert(layout, placeFor(layout, selection), node);
}

/** Give a box the look of the clipped one, keeping its own text, weight and condition. */
export function pasteStyle(target: Layout, path: Path, clipping: Layout): Change {
  const source = clipping.screens[0]?.root;
  const bare = source && ("cell" in source ? source : setIn(source, [directionOf(source)], []));
  const styles = bare && { ...clip(clipping, bare), customElements: undefined };
  let box = boxAt(target, path);
  if (!styles || !box) return { layout: target, selection: path };

  const { layout, node } = unpack(target, styles);
  const cells = ["cell" in box, "cell" in node];
  const keys: Path[] = [
    ...BOX_LOOK.map((key) => [key]),
    ...(cells.includes(true) ? [] : CONTAINER_LOOK.map((key) => [key])),
    ...(cells.includes(false) ? [] : CELL_LOOK.map((key) => ["cell", key])),
  ];
  for (const key of keys) box = setIn(box, key, getIn(node, key));
  return { layout: setIn(cells.includes(false) ? target : layout, path, box), selection: path };
}
