/** The layout being edited, its undo history, and the one selection that every panel shares. */

import { computed, signal } from "@preact/signals";
import type { Layout } from "../../stage/types.ts";
import { toastFailure } from "../../ui/toast.ts";
import * as steps from "../model/history.ts";
import { pastLimit } from "../model/limits.ts";
import {
  boxAt,
  getIn,
  type Path,
  rootPath,
  samePath,
  screenIndex,
  screenPath,
  setIn,
} from "../model/paths.ts";
import { boot } from "./boot.ts";

export interface Work {
  name: string;
  layout: Layout;
}

interface State extends Work {
  selection: Path;
}

export const opened: Work = { name: boot.name, layout: boot.design.layout as Layout };

const lastScreen = screenPath(opened.layout.screens.length - 1);
const history = signal(steps.begin<State>({ ...opened, selection: rootPath(lastScreen) }));

export const name = computed(() => history.value.present.name);
export const layout = computed(() => history.value.present.layout);
export const selection = computed(() => history.value.present.selection);
export const selectedBox = computed(() => boxAt(layout.value, selection.value));
export const shownIndex = computed(() => screenIndex(selection.value));
export const shownScreen = computed(() => layout.value.screens[shownIndex.value]);
export const canUndo = computed(() => history.value.past.length > 0);
export const canRedo = computed(() => history.value.future.length > 0);

/** Edits that give the same `gesture` are one step to undo, until `endGesture`. */
export function edit(change: Partial<State>, gesture?: string): boolean {
  const { present } = history.peek();
  const next = { ...present, ...change };
  if (next.layout === present.layout && next.name === present.name) return false;
  const refusal = pastLimit(next.layout);
  if (refusal) {
    toastFailure(refusal);
    return false;
  }
  if (!getIn(next.layout, next.selection)) next.selection = screenPath(0);
  if (samePath(next.selection, present.selection)) next.selection = present.selection;
  history.value = steps.record(history.peek(), next, gesture);
  return true;
}

export function set(path: Path, value: unknown, continuing = false): void {
  edit({ layout: setIn(layout.peek(), path, value) }, continuing ? path.join(".") : undefined);
}

/** A change that is no step of its own. */
export function amend(change: Partial<State>): void {
  const ended = steps.endGesture(history.peek());
  history.value = { ...ended, present: { ...ended.present, ...change } };
}

export function select(path: Path): void {
  if (!samePath(path, selection.peek()) && getIn(layout.peek(), path)) amend({ selection: path });
}

const step = (move: typeof steps.undo) => () => {
  history.value = move(history.peek());
};
export const undo = step(steps.undo);
export const redo = step(steps.redo);
export const endGesture = step(steps.endGesture);
export const cancelGesture = step(steps.cancelGesture);
