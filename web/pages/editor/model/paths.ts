/** Places in a layout. Layouts are immutable: a change copies only what lies along its path. */

import type { Layout, LayoutNode } from "../../../stage/types.ts";

export type Path = readonly (string | number)[];

/** The result of an edit: the new layout, and what is now selected in it. */
export interface Change {
  layout: Layout;
  selection: Path;
  /** Boxes that are selected as well. */
  others?: Path[];
}

/** These keys mean nothing when empty, so each is removed with its last entry. */
const GROUPS = new Set<unknown>(["bg", "variants", "elStyles", "styles", "customElements"]);

export function getIn<T = unknown>(value: unknown, path: Path): T | undefined {
  for (const step of path) {
    if (typeof value !== "object" || value === null || !Object.hasOwn(value, step)) return;
    value = Reflect.get(value, step);
  }
  return value as T;
}

/** Setting `undefined` removes the key. Returns the same object if nothing changes. */
export function setIn<T>(holder: T, path: Path, value: unknown): T {
  const [step, ...rest] = path;
  if (step === undefined) return value as T;
  const old = getIn(holder, [step]);
  let inner = setIn(old, rest, value);
  if (GROUPS.has(step) && inner instanceof Object && !Object.keys(inner).length) inner = undefined;
  if (inner === old) return holder;
  if (Array.isArray(holder)) {
    return holder.toSpliced(Number(step), 1, ...(inner === undefined ? [] : [inner])) as T;
  }
  const copy: Record<string, unknown> = { ...holder, [step]: inner };
  if (inner === undefined) delete copy[step];
  return copy as T;
}

export function startsWith(path: Path, prefix: Path): boolean {
  return prefix.every((step, index) => step === path[index]);
}

export function samePath(a: Path, b: Path): boolean {
  return a.length === b.length && startsWith(a, b);
}

export const screenPath = (index: number): Path => ["screens", index];
export const rootPath = (path: Path): Path => [...path.slice(0, 2), "root"];
export const screenIndex = (path: Path) => Number(path[1]);

/** A box's path is its screen's root, then a direction and an index for each level. */
export const isBox = (path: Path) => path[2] === "root";
export const depthOf = (path: Path) => (path.length - 3) / 2;
export const parentOf = (path: Path) => (depthOf(path) > 0 ? path.slice(0, -2) : undefined);

/** The paths from the screen's root down to the box itself. */
export function ancestorsOf(path: Path): Path[] {
  return Array.from({ length: isBox(path) ? depthOf(path) + 1 : 0 }, (_, depth) => {
    return path.slice(0, 3 + 2 * depth);
  });
}

export function boxAt(layout: Layout, path: Path): LayoutNode | undefined {
  return isBox(path) ? getIn<LayoutNode>(layout, path) : undefined;
}

export const directionOf = (node: LayoutNode) => ("row" in node ? "row" : "col");

export function childrenOf(node: LayoutNode): LayoutNode[] {
  return "cell" in node ? [] : "row" in node ? node.row : node.col;
}

export function childPath(node: LayoutNode, path: Path, index: number): Path {
  return [...path, directionOf(node), index];
}

/** `visit` may return false to pass over a box's children. */
export function walk(
  node: LayoutNode,
  path: Path,
  visit: (node: LayoutNode, path: Path) => unknown,
): void {
  if (visit(node, path) === false) return;
  childrenOf(node).forEach((child, index) => {
    walk(child, childPath(node, path, index), visit);
  });
}

export function walkLayout(layout: Layout, visit: (node: LayoutNode, path: Path) => unknown): void {
  layout.screens.forEach((screen, index) => {
    walk(screen.root, rootPath(screenPath(index)), visit);
  });
}

/** The box, screen or trigger that a place such as `screens[0].root.col[1].cell.text` belongs to. */
export function ownerOf(layout: Layout, spelt: string): Path | undefined {
  const [owner] = spelt.match(/^(?:screens|triggers)\[\d+\](\.root(\.(row|col)\[\d+\])*)?/) ?? [];
  const path = owner?.match(/\w+/g)?.map((step) => (/\d/.test(step) ? Number(step) : step));
  return path && getIn(layout, path) ? path : undefined;
}

export interface Problem {
  message: string;
  path: Path | undefined;
}
