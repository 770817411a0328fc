/** The layout being edited, its undo history, and the one selection that every panel shares. */

import { batch, computed, signal } from "@preact/signals";
import type { Layout } from "../../../stage/types.ts";
import { toast, toastFailure } from "../../../ui/toast.ts";
import * as steps from "../model/history.ts";
import { pastLimit } from "../model/limits.ts";
import { keepLinked } from "../model/parts.ts";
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
  /** The saved revision that this work is based on, so that a newer save is noticed. */
  revision: number | undefined;
}

interface State extends Work {
  selection: Path;
}

export const opened: Work = {
  name: boot.name,
  layout: boot.design.layout as Layout,
  revision: boot.stored?.revision,
};

const lastScreen = screenPath(opened.layout.screens.length - 1);
const history = signal(steps.begin<State>({ ...opened, selection: rootPath(lastScreen) }));
let lastSaved = opened.layout;

export const name = computed(() => history.value.present.name);
export const layout = computed(() => history.value.present.layout);
export const revision = computed(() => history.value.present.revision);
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
  next.layout = keepLinked(present.layout, next.layout);
  const refusal = pastLimit(next.layout, present.layout) && pastLimit(next.layout, lastSaved);
  if (refusal) {
    toastFailure(refusal);
    return false;
  }
  if (!getIn(next.layout, next.selection)) next.selection = screenPath(0);
  if (samePath(next.selection, present.selection)) next.selection = present.selection;
  history.value = steps.record(history.peek(), next, gesture);
  return true;
}

/** For an edit that deletes something. It shows a toast with an Undo button. */
export function editOfferingUndo(change: Partial<State>, news: string): void {
  if (!edit(change)) return;
  const edited = history.peek().present;
  function act(): void {
    // After any later edit, this button would undo the wrong step.
    if (layout.peek() === edited.layout && name.peek() === edited.name) undo();
    else toast("There are later changes. Undo at the top goes back through them.");
  }
  toast(news, { label: "Undo", act });
}

export function set(path: Path, value: unknown, continuing = false): void {
  edit({ layout: setIn(layout.peek(), path, value) }, continuing ? path.join(".") : undefined);
}

/** After a save, every step in the undo history takes the saved revision and name. */
export function rebase(sentAs: string, saved: Work): void {
  lastSaved = saved.layout;
  const { past, present, future } = history.peek();
  const moved = (state: State) => ({
    ...state,
    revision: saved.revision,
    name: state.name === sentAs ? saved.name : state.name,
  });
  history.value = { past: past.map(moved), present: moved(present), future: future.map(moved) };
}

/** Counts every selection of a box or a screen, even of the one already selected. */
export const selectionCount = signal(0);

export function select(path: Path): void {
  const ended = steps.endGesture(history.peek());
  batch(() => {
    selectionCount.value = selectionCount.peek() + 1;
    if (samePath(path, selection.peek()) || !getIn(layout.peek(), path)) return;
    history.value = { ...ended, present: { ...ended.present, selection: path } };
  });
}

const step = (move: typeof steps.undo) => () => {
  history.value = move(history.peek());
};
export const undo = step(steps.undo);
export const redo = step(steps.redo);
export const endGesture = step(steps.endGesture);
export const cancelGesture = step(steps.cancelGesture);
