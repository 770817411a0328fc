/** Several boxes of one screen, selected and edited together. None is inside another. */

import type { Layout } from "../../../stage/types.ts";
import { duplicate, remove } from "./boxes.ts";
import { boxAt, type Change, type Path, samePath, startsWith } from "./paths.ts";

/** Adds `path` to the selection, in place of any box around or inside it, or takes it out. */
export function toggled(selected: Path[], path: Path): Path[] {
  if (selected.some((one) => samePath(one, path))) {
    return selected.length > 1 ? selected.filter((one) => !samePath(one, path)) : selected;
  }
  const apart = (one: Path) => !startsWith(one, path) && !startsWith(path, one);
  return [path, ...selected.filter((one) => one[1] === path[1] && apart(one))];
}

/** An edit at one path shifts only the paths after it, so edits are made from the last. */
export function lastFirst(paths: Path[]): Path[] {
  return paths.toSorted((a, b) => {
    const fork = a.findIndex((step, index) => step !== b[index]);
    return Number(b[fork]) - Number(a[fork]);
  });
}

export function removeAll(layout: Layout, paths: Path[]): Change {
  return lastFirst(paths).reduce<Change>((change, path) => remove(change.layout, path), {
    layout,
    selection: [],
  });
}

/** Each copy follows its original, and the copies are then selected. */
export function duplicateAll(layout: Layout, paths: Path[]): Change {
  let copies: Path[] = [];
  for (const path of lastFirst(paths)) {
    if (!boxAt(layout, path)) continue;
    const change = duplicate(layout, path);
    const at = path.length - 1;
    const moves = (copy: Path) => startsWith(copy, path.slice(0, at));
    layout = change.layout;
    copies = [
      change.selection,
      ...copies.map((copy) => (moves(copy) ? copy.with(at, Number(copy[at]) + 1) : copy)),
    ];
  }
  const [selection = [], ...others] = copies;
  return { layout, selection, others };
}
