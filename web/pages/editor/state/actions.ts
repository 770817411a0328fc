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
  /** If absent, the action applies whenever a box is selected. */
  applies?(): boolean;
}

const onBox = (operation: (layout: Layout, path: Path) => Change) => () =>
  void edit(operation(layout.peek(), selection.peek()));

const kindNow = () => selectedBox.value && kindOf(selectedBox.value);
const isContainer = () => kindNow() === "row" || kindNow() === "col";
const isCell = () => kindNow() !== undefined && !isContainer();
const isScreen = () => !selectedBox.value;
const hasSiblings = () => parentOf(selection.value) !== undefined;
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
    applies: () => true,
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
  if (isScreen()) edit(moveScreen(layout.peek(), index, index + step));
  else edit(boxes.shift(layout.peek(), selection.peek(), step));
}

export const ARRANGING: Action[] = [
  {
    label: "Wrap in a row",
    icon: Columns3,
    keys: "Shift+R",
    run: onBox((l, p) => boxes.wrap(l, p, "row")),
  },
  {
    label: "Wrap in a column",
    icon: Rows3,
    keys: "Shift+C",
    run: onBox((l, p) => boxes.wrap(l, p, "col")),
  },
  {
    label: "Unwrap",
    icon: Ungroup,
    keys: "U",
    run: onBox(boxes.unwrap),
    applies: () => boxes.canUnwrap(layout.value, selection.value),
  },
  {
    label: "Swap row and column",
    icon: Repeat2,
    keys: "X",
    run: onBox(boxes.swapDirection),
    applies: isContainer,
  },
  {
    label: "Move earlier",
    icon: ArrowUp,
    keys: "Alt+ArrowUp",
    run: () => shift(-1),
    applies: () => isScreen() || hasSiblings(),
  },
  {
    label: "Move later",
    icon: ArrowDown,
    keys: "Alt+ArrowDown",
    run: () => shift(1),
    applies: () => isScreen() || hasSiblings(),
  },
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

export const CLIPBOARD: Action[] = [
  {
    label: "Duplicate",
    icon: CopyPlus,
    keys: "Mod+D",
    run: onBox((now, path) =>
      isScreen() ? duplicateScreen(now, shownIndex.peek()) : boxes.duplicate(now, path),
    ),
    applies: () => true,
  },
  {
    label: "Cut",
    icon: Scissors,
    keys: "Mod+X",
    run() {
      copyTo("box");
      onBox(boxes.remove)();
    },
  },
  { label: "Copy", icon: Copy, keys: "Mod+C", run: () => copyTo("box") },
  {
    label: "Paste",
    icon: ClipboardPaste,
    keys: "Mod+V",
    run: () => pasteFrom("box"),
    applies: () => true,
  },
  { label: "Copy style", icon: Pipette, keys: "Mod+Alt+C", run: () => copyTo("style") },
  { label: "Paste style", icon: Paintbrush, keys: "Mod+Alt+V", run: () => pasteFrom("style") },
  {
    label: "Delete",
    icon: Trash2,
    keys: "Delete",
    run: remove,
    applies: () => !isScreen() || layout.value.screens.length > 1,
  },
];

export function applies(action: Pick<Action, "applies">): boolean {
  return action.applies?.() ?? !isScreen();
}
