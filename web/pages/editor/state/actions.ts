/** What can be done to the selection. The menu, the keys and the list under `?` all read this. */

import {
  ArrowDown,
  ArrowUp,
  ClipboardPaste,
  Columns3,
  Copy,
  CopyCheck,
  CopyPlus,
  type IconNode,
  Paintbrush,
  Pencil,
  PictureInPicture2,
  Pipette,
  Repeat2,
  Rows3,
  Scissors,
  Trash2,
  Ungroup,
} from "lucide";
import { openLibrary } from "../../../parts/media/library.tsx";
import type { Cell, Layout, LayoutNode } from "../../../stage/types.ts";
import { toast } from "../../../ui/toast.ts";
import { chooseVideo } from "../controls/video.tsx";
import { add } from "../model/adding.ts";
import * as boxes from "../model/boxes.ts";
import { clip, paste, pasteStyle } from "../model/clipboard.ts";
import {
  asKind,
  BOX_KINDS,
  type BoxKind,
  KINDS,
  type Kind,
  kindLabel,
  kindOf,
  newBox,
} from "../model/kinds.ts";
import {
  boxAt,
  type Change,
  childrenOf,
  type Path,
  parentOf,
  rootPath,
  setIn,
} from "../model/paths.ts";
import { duplicateScreen, moveScreen, removeScreen } from "../model/screens.ts";
import { duplicateAll, lastFirst, removeAll } from "../model/several.ts";
import {
  edit,
  editOfferingUndo,
  layout,
  selected,
  selectedBox,
  selectingSeveral,
  selection,
  set,
  several,
  shownIndex,
} from "./document.ts";
import { editText, hasText } from "./inspector.ts";
import { shownLabel } from "./labels.ts";
import { editIntoFreeCorner, setOverlay } from "./overlays.ts";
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
const hasOneBox = () => hasBox() && !several.value;
const hasParent = () => hasOneBox() && parentOf(selection.value) !== undefined;

function action(label: string, icon: IconNode, keys: string, run: () => void, applies = hasOneBox) {
  return { label, icon, keys, run, applies };
}

const onBox = (operation: (layout: Layout, path: Path) => Change) => () =>
  void edit(operation(layout.peek(), selection.peek()));

const kindNow = () => !several.value && selectedBox.value && kindOf(selectedBox.value);
const isContainer = () => kindNow() === "row" || kindNow() === "col";
const isCell = () => hasOneBox() && !isContainer();
function withArticle(kind: BoxKind): string {
  const noun = kindLabel(kind).replace(/^(?!QR)./, (initial) => initial.toLowerCase());
  return kind === "text" || noun.endsWith("s") ? noun : `a ${noun}`;
}

/** A picture or a video has to be chosen before there can be a cell for it. */
function prepare(kind: Kind | "row" | "col", then: (given?: Cell) => unknown): void {
  if (kind === "image") openLibrary({ kind, chosen: (image) => then({ image }) });
  else if (kind === "video") chooseVideo((video) => then({ video }));
  else then();
}

const ADDING_KINDS: Action[] = (["text", "row", "col", ...KINDS.slice(1)] as const).map((kind) => ({
  label: `Add ${withArticle(kind)}`,
  icon: BOX_KINDS[kind].icon,
  keys: BOX_KINDS[kind].letter ?? "",
  run: () =>
    prepare(kind, (given) => {
      const place = boxes.placeFor(layout.peek(), selection.peek());
      const added = edit(add(layout.peek(), place, newBox(kind, given)));
      if (added && kind === "text") editText();
    }),
  applies: always,
}));

/** The logo is added at the root, so that it can be dragged anywhere on the screen. */
function addLogoInCorner(): void {
  const place = boxes.placeFor(layout.peek(), rootPath(selection.peek()));
  const logo: LayoutNode = { ...newBox("logo", { size: 8 }), overlay: true, anchor: "top-right" };
  const added = boxes.insert(layout.peek(), place, logo);
  editIntoFreeCorner({ ...added, layout: setIn(added.layout, added.selection, logo) });
}

export const ADDING: Action[] = [
  ...ADDING_KINDS,
  action("Add the logo in a corner", BOX_KINDS.logo.icon, "Shift+O", addLogoInCorner, always),
];

/** An empty row or column, as on a blank screen, takes the cell inside it. */
const isEmpty = () => isContainer() && !!selectedBox.value && !childrenOf(selectedBox.value).length;

const converting = (kind: Kind): Action => ({
  label: `Use ${withArticle(kind)} instead`,
  icon: BOX_KINDS[kind].icon,
  keys: BOX_KINDS[kind].letter ? `Shift+${BOX_KINDS[kind].letter}` : "",
  run: () =>
    prepare(kind, (given) => {
      const box = selectedBox.peek();
      if (box && "cell" in box) set(selection.peek(), asKind(box, kind, given));
      else edit(add(layout.peek(), { into: selection.peek(), index: 0 }, newBox(kind, given)));
    }),
  applies: () => (isCell() || isEmpty()) && kindNow() !== kind,
});

export const CONVERTING = KINDS.map(converting);
/** The menu offers these at once, and the rest on a page of their own. */
export const USUAL_CONVERTING = (["text", "payouts", "seats"] as const).map(converting);

function shift(step: -1 | 1): void {
  const index = shownIndex.peek();
  if (hasBox()) edit(boxes.shift(layout.peek(), selection.peek(), step));
  else edit(moveScreen(layout.peek(), index, index + step));
}

const wrapIn = (direction: boxes.Direction) =>
  onBox((now, path) => boxes.wrap(now, path, direction));
const canUnwrap = () => hasOneBox() && boxes.canUnwrap(layout.value, selection.value);
const isOverlay = () => Boolean(selectedBox.value?.overlay);
const canShift = () => !hasBox() || hasParent();

export const ARRANGING: Action[] = [
  action("Wrap in a row", Columns3, "Shift+R", wrapIn("row")),
  action("Wrap in a column", Rows3, "Shift+C", wrapIn("col")),
  action("Unwrap", Ungroup, "U", onBox(boxes.unwrap), canUnwrap),
  action("Swap row and column", Repeat2, "X", onBox(boxes.swapDirection), isContainer),
  action(
    "Make it an overlay",
    PictureInPicture2,
    "O",
    () => setOverlay(true),
    () => hasParent() && !isOverlay(),
  ),
  action(
    "Put it back among the boxes",
    PictureInPicture2,
    "O",
    () => setOverlay(false),
    () => hasParent() && isOverlay(),
  ),
  action("Move earlier", ArrowUp, "Alt+ArrowUp", () => shift(-1), canShift),
  action("Move later", ArrowDown, "Alt+ArrowDown", () => shift(1), canShift),
];

/**
 * Copies go in local storage, which other tabs share and plain HTTP allows. This map is for when
 * storage fails.
 */
const fallback = new Map<string, Layout>();

const selectionInWords = () => {
  const box = selectedBox.peek();
  return several.peek() ? `${selected.peek().length} boxes` : box ? shownLabel(box) : "the screen";
};

function copyTo(slot: "box" | "style"): void {
  const inOrder = lastFirst(selected.peek()).reverse();
  const clipping = clip(
    layout.peek(),
    ...inOrder.flatMap((path) => boxAt(layout.peek(), path) ?? []),
  );
  if (keep(slot, clipping)) fallback.delete(slot);
  else {
    fallback.set(slot, clipping);
    keep(slot, undefined); // or another tab would paste what was copied before
  }
  toast(slot === "box" ? `Copied ${selectionInWords()}` : "Copied its style");
}

function pasteFrom(slot: "box" | "style"): void {
  const clipping = fallback.get(slot) ?? recall<Layout>(slot);
  if (!clipping) toast(`Copy a ${slot} first.`);
  else if (slot === "box") edit(paste(layout.peek(), selection.peek(), clipping));
  else {
    const restyle = (of: Layout, path: Path) => pasteStyle(of, path, clipping).layout;
    edit({ layout: selected.peek().reduce(restyle, layout.peek()) });
  }
}

function remove(): void {
  const removed = hasBox()
    ? removeAll(layout.peek(), selected.peek())
    : removeScreen(layout.peek(), shownIndex.peek());
  selectingSeveral.value = false;
  editOfferingUndo(removed, `Deleted ${selectionInWords()}`);
}

function cut(): void {
  copyTo("box");
  edit(removeAll(layout.peek(), selected.peek()));
}

const duplicate = onBox((now) =>
  hasBox() ? duplicateAll(now, selected.peek()) : duplicateScreen(now, shownIndex.peek()),
);

export const DUPLICATE = action("Duplicate", CopyPlus, "Mod+D", duplicate, always);
export const DELETE = action(
  "Delete",
  Trash2,
  "Delete",
  remove,
  () => hasBox() || layout.value.screens.length > 1,
);

export const CLIPBOARD: Action[] = [
  DUPLICATE,
  action("Cut", Scissors, "Mod+X", cut, hasBox),
  action("Copy", Copy, "Mod+C", () => copyTo("box"), hasBox),
  action("Paste", ClipboardPaste, "Mod+V", () => pasteFrom("box"), always),
  action("Copy style", Pipette, "Mod+Alt+C", () => copyTo("style")),
  action("Paste style", Paintbrush, "Mod+Alt+V", () => pasteFrom("style"), hasBox),
  DELETE,
];

function selectSeveral(): void {
  selectingSeveral.value = true;
}

export const SELECTING: Action[] = [
  action("Edit its text", Pencil, "Enter", editText, hasText),
  action("Select several", CopyCheck, "", selectSeveral, () => hasBox() && !selectingSeveral.value),
];
