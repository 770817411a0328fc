/** What can be done to the selection. The menu, the keys and the list under `?` all read this. */

import {
  ArrowDown,
  ArrowUp,
  ClipboardPaste,
  Columns3,
  Copy,
  CopyPlus,
  type IconNode,
  Paintbrush,
  Pipette,
  Repeat2,
  Rows3,
  Scissors,
  Trash2,
  Ungroup,
} from "lucide";
import { openLibrary } from "../../../parts/media/library.tsx";
import type { Cell, Layout } from "../../../stage/types.ts";
import { toast } from "../../../ui/toast.ts";
import { add } from "../model/adding.ts";
import * as boxes from "../model/boxes.ts";
import { clip, paste, pasteStyle } from "../model/clipboard.ts";
import {
  asKind,
  BOX_KINDS,
  KINDS,
  type Kind,
  kindLabel,
  kindOf,
  labelOf,
  newBox,
} from "../model/kinds.ts";
import { type Change, type Path, parentOf } from "../model/paths.ts";
import { duplicateScreen, moveScreen, removeScreen } from "../model/screens.ts";
import {
  edit,
  editOfferingUndo,
  layout,
  selectedBox,
  selection,
  set,
  shownIndex,
} from "./document.ts";
import { editText } from "./inspector.ts";
import { keep, recall } from "./storage.ts";

export interface Action {
  label: string;
  icon: IconNode;
  /** Such as `Mod+Shift+Z`, where Mod is Ctrl or ⌘. */
  keys: string;
  run(): void;
  applies(): boolean;
}

const always = () => true;
const hasBox = () => selectedBox.value !== undefined;
const hasParent = () => parentOf(selection.value) !== undefined;

function action(label: string, icon: IconNode, keys: string, run: () => void, applies = hasBox) {
  return { label, icon, keys, run, applies };
}

const onBox = (operation: (layout: Layout, path: Path) => Change) => () =>
  void edit(operation(layout.peek(), selection.peek()));

const kindNow = () => selectedBox.value && kindOf(selectedBox.value);
const isContainer = () => kindNow() === "row" || kindNow() === "col";
const isCell = () => hasBox() && !isContainer();
const withArticle = (kind: Kind | "row" | "col") =>
  kind === "text" ? "text" : `a ${kindLabel(kind).replace(/^(?!QR)./, (c) => c.toLowerCase())}`;

/** A picture has to be chosen before there can be a cell for it. */
function prepare(kind: Kind | "row" | "col", then: (given?: Cell) => unknown): void {
  if (kind === "image") openLibrary({ kind, chosen: (image) => then({ image }) });
  else then();
}

export const ADDING: Action[] = (["text", "row", "col", ...KINDS.slice(1)] as const).map(
  (kind) => ({
    label: `Add ${withArticle(kind)}`,
    icon: BOX_KINDS[kind].icon,
    keys: BOX_KINDS[kind].letter,
    run: () =>
      prepare(kind, (given) => {
        const place = boxes.placeFor(layout.peek(), selection.peek());
        const added = edit(add(layout.peek(), place, newBox(kind, given)));
        if (added && kind === "text") editText();
      }),
    applies: always,
  }),
);

export const CONVERTING: Action[] = KINDS.map((kind) => ({
  label: `Use ${withArticle(kind)} instead`,
  icon: BOX_KINDS[kind].icon,
  keys: `Shift+${BOX_KINDS[kind].letter}`,
  run: () =>
    prepare(kind, (given) => {
      const box = selectedBox.peek();
      if (box && "cell" in box) set(selection.peek(), asKind(box, kind, given));
    }),
  applies: () => isCell() && kindNow() !== kind,
}));

function shift(step: -1 | 1): void {
  const index = shownIndex.peek();
  if (hasBox()) edit(boxes.shift(layout.peek(), selection.peek(), step));
  else edit(moveScreen(layout.peek(), index, index + step));
}

const wrapIn = (direction: boxes.Direction) =>
  onBox((now, path) => boxes.wrap(now, path, direction));
const canUnwrap = () => boxes.canUnwrap(layout.value, selection.value);
const canShift = () => !hasBox() || hasParent();

export const ARRANGING: Action[] = [
  action("Wrap in a row", Columns3, "Shift+R", wrapIn("row")),
  action("Wrap in a column", Rows3, "Shift+C", wrapIn("col")),
  action("Unwrap", Ungroup, "U", onBox(boxes.unwrap), canUnwrap),
  action("Swap row and column", Repeat2, "X", onBox(boxes.swapDirection), isContainer),
  action("Move earlier", ArrowUp, "Alt+ArrowUp", () => shift(-1), canShift),
  action("Move later", ArrowDown, "Alt+ArrowDown", () => shift(1), canShift),
];

/**
 * Copies go in local storage, which other tabs share and plain HTTP allows. This map is for when
 * storage fails.
 */
const fallback = new Map<string, Layout>();

function copyTo(slot: "box" | "style"): void {
  const box = selectedBox.peek();
  if (!box) return;
  const clipping = clip(layout.peek(), box);
  if (keep(slot, clipping)) fallback.delete(slot);
  else {
    fallback.set(slot, clipping);
    keep(slot, undefined); // or another tab would paste what was copied before
  }
  toast(slot === "box" ? `Copied ${labelOf(box)}` : "Copied its style");
}

function pasteFrom(slot: "box" | "style"): void {
  const clipping = fallback.get(slot) ?? recall<Layout>(slot);
  const operation = slot === "box" ? paste : pasteStyle;
  if (clipping) edit(operation(layout.peek(), selection.peek(), clipping));
  else toast(`Copy a ${slot} first.`);
}

function remove(): void {
  const box = selectedBox.peek();
  const removed = box
    ? boxes.remove(layout.peek(), selection.peek())
    : removeScreen(layout.peek(), shownIndex.peek());
  editOfferingUndo(removed, `Deleted ${box ? labelOf(box) : "the screen"}`);
}

function cut(): void {
  copyTo("box");
  edit(boxes.remove(layout.peek(), selection.peek()));
}

const duplicate = onBox((now, path) =>
  hasBox() ? boxes.duplicate(now, path) : duplicateScreen(now, shownIndex.peek()),
);

export const CLIPBOARD: Action[] = [
  action("Duplicate", CopyPlus, "Mod+D", duplicate, always),
  action("Cut", Scissors, "Mod+X", cut),
  action("Copy", Copy, "Mod+C", () => copyTo("box")),
  action("Paste", ClipboardPaste, "Mod+V", () => pasteFrom("box"), always),
  action("Copy style", Pipette, "Mod+Alt+C", () => copyTo("style")),
  action("Paste style", Paintbrush, "Mod+Alt+V", () => pasteFrom("style")),
  action("Delete", Trash2, "Delete", remove, () => hasBox() || layout.value.screens.length > 1),
];
