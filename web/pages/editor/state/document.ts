/** The layout being edited, its undo history, and the selection that every panel shares. */

import { batch, computed, signal } from "@preact/signals";
import type { Layout } from "../../../stage/types.ts";
import { toast, toastFailure } from "../../../ui/toast.ts";
import * as steps from "../model/history.ts";
import { pastLimit } from "../model/limits.ts";
import { keepLinked } from "../model/parts.ts";
import {
  boxAt,
  getIn,
  isBox,
  type Path,
  rootPath,
  samePath,
  screenIndex,
  screenPath,
  setIn,
} from "../model/paths.ts";
import { mainScreen } from "../model/screens.ts";
import { toggled } from "../model/several.ts";
import { boot } from "./boot.ts";

export interface Work {
  name: string;
  layout: Layout;
  /** The saved revision that this work is based on, so that a newer save is noticed. */
  revision: number | undefined;
}

interface State extends Work {
  selection: Path;
  others: Path[];
}

export const opened: Work = {
  name: boot.name,
  layout: boot.design.layout as Layout,
  revision: boot.stored?.revision,
};

const NO_OTHERS: Path[] = [];
const history = signal(
  steps.begin<State>({
    ...opened,
    selection: rootPath(mainScreen(opened.layout)),
    others: NO_OTHERS,
  }),
);
let lastSaved = opened.layout;

export const name = computed(() => history.value.present.name);
export const layout = computed(() => history.value.present.layout);
export const revision = computed(() => history.value.present.revision);
export const selection = computed(() => history.value.present.selection);
const others = computed(() => history.value.present.others);
/** Everything that is selected. `selection` is the first, and was chosen last. */
export const selected = computed(() => [selection.value, ...others.value]);
export const several = computed(() => others.value.length > 0);
export const isSelected = (path: Path) => selected.value.some((one) => samePath(one, path));
export const selectedBox = computed(() => boxAt(layout.value, selection.value));
export const shownIndex = computed(() => screenIndex(selection.value));
export const shownScreen = computed(() => layout.value.screens[shownIndex.value]);
export const canUndo = computed(() => history.value.past.length > 0);
export const canRedo = computed(() => history.value.future.length > 0);

/** Edits that give the same `gesture` are one step to undo, until `endGesture`. */
export function edit(change: Partial<State>, gesture?: string): boolean {
  const { present } = history.peek();
  const next = { ...present, ...(change.selection && { others: NO_OTHERS }), ...change };
  if (next.layout === present.layout && next.name === present.name) return false;
  next.layout = keepLinked(present.layout, next.layout, screenIndex(next.selection));
  const refusal = pastLimit(next.layout, present.layout) && pastLimit(next.layout, lastSaved);
  if (refusal) {
    toastFailure(refusal);
    return false;
  }
  if (!getIn(next.layout, next.selection)) next.selection = screenPath(0);
  if (next.others.some((path) => !boxAt(next.layout, path))) next.others = NO_OTHERS;
  if (samePath(next.selection, present.selection)) next.selection = present.selection;
  history.value = steps.record(history.peek(), next, gesture);
  return true;
}

/** The layout as it was when that gesture began, or as it is if the gesture is not under way. */
export function layoutBefore(gesture: string | undefined): Layout {
  const now = history.peek();
  return (gesture && now.gesture?.name === gesture ? now.gesture.before : now).present.layout;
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

/** True while every tap adds a box to the selection, for a finger, which has no Shift key. */
export const selectingSeveral = signal(false);

export function selectAll([path, ...rest]: Path[]): void {
  const ended = steps.endGesture(history.peek());
  batch(() => {
    selectionCount.value = selectionCount.peek() + 1;
    if (!path || !getIn(layout.peek(), path)) return;
    const same = samePath(path, selection.peek());
    if (same && !rest.length && !several.peek()) return;
    const chosen = {
      selection: same ? selection.peek() : path,
      others: rest.length ? rest : NO_OTHERS,
    };
    history.value = { ...ended, present: { ...ended.present, ...chosen } };
  });
}

export function select(path: Path): void {
  selectingSeveral.value = false;
  selectAll([path]);
}

/** A click or a tap on a box. With Shift, Ctrl or ⌘, the box joins the selection or leaves it. */
export function pick(path: Path, event?: MouseEvent): void {
  const adds = selectingSeveral.peek() || event?.shiftKey || event?.ctrlKey || event?.metaKey;
  if (adds && isBox(path)) selectAll(toggled(selected.peek(), path));
  else select(path);
}

/** The menu of one of several selected boxes is the menu of them all. */
export function selectForMenu(path: Path): void {
  if (!several.peek() || !isSelected(path)) select(path);
}

const step = (move: typeof steps.undo) => () => {
  history.value = move(history.peek());
};
export const undo = step(steps.undo);
export const redo = step(steps.redo);
export const endGesture = step(steps.endGesture);
export const cancelGesture = step(steps.cancelGesture);
