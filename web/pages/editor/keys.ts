/** The keyboard. One table is both what the keys do and what `?` lists. */

import { dialogIsOpen, openDialog } from "../../ui/dialog.ts";
import { el } from "../../ui/dom.ts";
import { keysInWords } from "./key-names.ts";
import { roundWeight } from "./model/boxes.ts";
import { LIMITS } from "./model/limits.ts";
import {
  childPath,
  childrenOf,
  isBox,
  parentOf,
  rootPath,
  samePath,
  screenPath,
} from "./model/paths.ts";
import { openMenu } from "./panels/menu.tsx";
import { closePopup, popup } from "./panels/popup.tsx";
import { openReadyMade, showScreen } from "./panels/screens-list.tsx";
import { rows } from "./panels/tree.tsx";
import { elementAt } from "./preview/geometry.ts";
import { type Action, ADDING, ARRANGING, CLIPBOARD, CONVERTING } from "./state/actions.ts";
import {
  layout,
  redo,
  select,
  selectedBox,
  selection,
  set,
  shownIndex,
  undo,
} from "./state/document.ts";
import { editText } from "./state/inspector.ts";
import { save } from "./state/saving.ts";

type Shortcut = Omit<Action, "icon">;

function stepThrough(step: -1 | 1): void {
  const path = selection.peek();
  if (!isBox(path)) {
    if (layout.peek().screens[shownIndex.peek() + step]) showScreen(shownIndex.peek() + step);
    return;
  }
  const all = rows.peek();
  select(all[all.findIndex((row) => samePath(row.path, path)) + step]?.path ?? path);
}

function stepIn(): void {
  const box = selectedBox.peek();
  if (!box) select(rootPath(selection.peek()));
  else if (childrenOf(box).length) select(childPath(box, selection.peek(), 0));
}

function reweigh(factor: number): void {
  const weight = selectedBox.peek()?.weight;
  set(
    [...selection.peek(), "weight"],
    weight ? Math.min(LIMITS.weight, roundWeight(weight * factor)) : 1,
  );
}

const always = (label: string, keys: string, run: () => unknown): Shortcut => ({
  label,
  keys,
  run,
  applies: () => true,
});
const hasParent = () => parentOf(selection.value) !== undefined;
const selectedElement = () =>
  elementAt(selection.peek()) ?? document.querySelector(".screens") ?? document.body;

/** These work even while typing. */
const ANYWHERE = [
  always("Undo", "Mod+Z", undo),
  always("Redo", "Mod+Shift+Z", redo),
  always("Redo", "Mod+Y", redo),
  always("Save", "Mod+S", () => save()),
];

const groups = (): Record<string, Shortcut[]> => ({
  "The layout": [
    ...ANYWHERE,
    always("Add a screen", "N", () =>
      openReadyMade(document.querySelector(".screens > .button") ?? document.body),
    ),
    always("These shortcuts", "?", showKeys),
  ],
  Selecting: [
    always("The one above", "ArrowUp", () => stepThrough(-1)),
    always("The one below", "ArrowDown", () => stepThrough(1)),
    always("What holds it", "ArrowLeft", () =>
      select(parentOf(selection.peek()) ?? screenPath(shownIndex.peek())),
    ),
    always("What it holds", "ArrowRight", stepIn),
    { label: "Edit its text", keys: "Enter", run: editText, applies: () => isBox(selection.value) },
    always("Open its menu", "M", () => openMenu(selectedElement())),
  ],
  Adding: [...ADDING, ...CONVERTING],
  Arranging: [
    ...ARRANGING,
    { label: "More weight", keys: "]", run: () => reweigh(1.1), applies: hasParent },
    { label: "Less weight", keys: "[", run: () => reweigh(1 / 1.1), applies: hasParent },
  ],
  Copying: CLIPBOARD,
});

function keysOf(event: KeyboardEvent): string {
  // With Alt held, a Mac types another character, so the physical key is used instead.
  const letter = /^[a-z]$/i.test(event.key)
    ? event.key
    : event.altKey && event.code.match(/^Key(.)$/)?.[1];
  const key = letter ? letter.toUpperCase() : event.key === "Backspace" ? "Delete" : event.key;
  if (!letter && key.length === 1) return event.metaKey ? "" : key; // `?` and `[` need Shift or AltGr somewhere
  const held = [
    (event.ctrlKey || event.metaKey) && "Mod",
    event.altKey && "Alt",
    event.shiftKey && "Shift",
  ];
  return [...held.filter(Boolean), key].join("+");
}

export function onKey(event: KeyboardEvent): void {
  if (dialogIsOpen() || event.isComposing) return;
  const target = event.target as HTMLElement;
  const keys = keysOf(event);
  if (keys === "Escape") {
    if (popup.peek()) closePopup();
    else target.blur();
    return;
  }
  // A field keeps the keys that mean something to it, and a button keeps Enter.
  // Letters typed at one of the inspector's controls were not meant as shortcuts.
  const typing = target.matches(
    "textarea, select, input:not([type=checkbox], [type=range], [type=color])",
  );
  const keeps =
    typing ||
    popup.peek() ||
    (target.closest(".inspector section") && !keys.startsWith("Mod")) ||
    (target.matches("input") && /Arrow/.test(keys)) ||
    (keys === "Enter" && target.matches("button, a, input"));
  const shortcut = (keeps ? ANYWHERE : Object.values(groups()).flat()).find(
    (candidate) => candidate.keys === keys,
  );
  if (!shortcut?.applies()) return;
  event.preventDefault();
  shortcut.run();
}

export function showKeys(): void {
  const sections = Object.entries(groups()).map(([name, shortcuts]) => {
    const lines = shortcuts.map(({ label, keys }) =>
      el("div", {}, label, el("kbd", {}, keysInWords(keys))),
    );
    return el("section", {}, el("h3", { class: "label" }, name), ...lines);
  });
  const dragging = el(
    "p",
    {},
    "Drag a boundary to resize, or a box to move it. Esc cancels a drag, and leaves a field.",
  );
  openDialog(
    "Keyboard shortcuts",
    el("div", { class: "keys" }, ...sections),
    dragging,
  ).element.classList.add("broad");
}
