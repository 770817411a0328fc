/** The keyboard. One table is both what the keys do and what `?` lists. */

import { dialogIsOpen, openDialog } from "../../ui/dialog.ts";
import { el } from "../../ui/dom.ts";
import { REUSING } from "./blocks/actions.tsx";
import { keysInWords } from "./key-names.ts";
import { roundWeight } from "./model/boxes.ts";
import { LIMITS } from "./model/limits.ts";
import {
  boxAt,
  childPath,
  childrenOf,
  isBox,
  parentOf,
  rootPath,
  samePath,
  screenPath,
} from "./model/paths.ts";
import { toggled } from "./model/several.ts";
import { openMenu } from "./panels/menu.tsx";
import { closePopup, popup } from "./panels/popup.tsx";
import { openReadyMade } from "./panels/ready-made.tsx";
import { showScreen } from "./panels/screens-list.tsx";
import { rows } from "./panels/tree.tsx";
import { elementAt } from "./preview/geometry.ts";
import { ZOOMING } from "./preview/zoom.tsx";
import {
  type Action,
  ADDING,
  ARRANGING,
  CLIPBOARD,
  CONVERTING,
  SELECTING,
} from "./state/actions.ts";
import {
  layout,
  redo,
  select,
  selectAll,
  selected,
  selectedBox,
  selectingSeveral,
  selection,
  selectionCount,
  set,
  several,
  shownIndex,
  undo,
} from "./state/document.ts";
import { canNudge, nudge } from "./state/overlays.ts";
import { save } from "./state/saving.ts";
import { panBy, zoom } from "./state/zoom.ts";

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

/** Adds the next sibling to the selection, or takes back the last one added. */
function extend(step: -1 | 1): void {
  const [last = [], ...earlier] = selected.peek();
  const next = last.with(-1, Number(last.at(-1)) + step);
  if (earlier[0] && samePath(earlier[0], next)) selectAll(earlier);
  else if (boxAt(layout.peek(), next)) selectAll(toggled(selected.peek(), next));
}

function selectSiblings(): void {
  const path = parentOf(selection.peek()) ?? rootPath(selection.peek());
  const parent = boxAt(layout.peek(), path);
  if (parent) selectAll(childrenOf(parent).map((_, index) => childPath(parent, path, index)));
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
const hasKeys = ({ keys }: Shortcut) => keys !== "";
const hasParent = () => parentOf(selection.value) !== undefined;
const hasWeight = () => hasParent() && !several.value;

/** The `selectionCount` after the arrow keys last chose a box. They step over an overlay, not move it. */
let steppedTo = -1;

const stepping = (label: string, keys: string, run: () => void) =>
  always(label, keys, () => {
    run();
    steppedTo = selectionCount.peek();
  });

const nudges = () =>
  canNudge() &&
  steppedTo !== selectionCount.value &&
  !document.activeElement?.closest("[role=tree]");

const ARROWS = { Left: [-1, 0], Right: [1, 0], Up: [0, -1], Down: [0, 1] } as const;

/** Four shortcuts, which the list shows as one. */
function arrows(
  label: string,
  held: string,
  step: number,
  run: typeof nudge,
  applies: () => boolean,
) {
  return Object.entries(ARROWS).map(([name, [right, down]]) => ({
    label,
    keys: `${held}Arrow${name}`,
    run: () => run(right * step, down * step),
    applies,
  }));
}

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
      openReadyMade(document.querySelector(".screens .cards > .button") ?? document.body),
    ),
    always("These shortcuts", "?", showKeys),
  ],
  "An overlay": [
    ...arrows("Nudge", "", 0.2, nudge, nudges),
    ...arrows("Nudge further", "Shift+", 2, nudge, nudges),
  ],
  Selecting: [
    stepping("The one above", "ArrowUp", () => stepThrough(-1)),
    stepping("The one below", "ArrowDown", () => stepThrough(1)),
    stepping("What holds it", "ArrowLeft", () =>
      select(parentOf(selection.peek()) ?? screenPath(shownIndex.peek())),
    ),
    stepping("What it holds", "ArrowRight", stepIn),
    {
      ...stepping("The one before as well", "Shift+ArrowUp", () => extend(-1)),
      applies: hasParent,
    },
    {
      ...stepping("The one after as well", "Shift+ArrowDown", () => extend(1)),
      applies: hasParent,
    },
    always("All that are beside it", "Mod+A", selectSiblings),
    ...SELECTING.filter(hasKeys),
    always("Open its menu", "M", () => openMenu(selectedElement())),
  ],
  Adding: [...ADDING, ...CONVERTING].filter(hasKeys),
  Arranging: [
    ...ARRANGING,
    { label: "More weight", keys: "]", run: () => reweigh(1.1), applies: hasWeight },
    { label: "Less weight", keys: "[", run: () => reweigh(1 / 1.1), applies: hasWeight },
  ],
  Reusing: REUSING.map((action) => ({
    ...action,
    applies: () => !several.value && action.applies(),
  })),
  Copying: CLIPBOARD,
  Zooming: [...ZOOMING, ...arrows("Pan", "Mod+", 80, panBy, () => zoom.value !== undefined)],
});

function keysOf(event: KeyboardEvent): string {
  // With Alt held, a Mac types another character, so the physical key is used instead.
  const letter = /^[a-z]$/i.test(event.key)
    ? event.key
    : event.altKey && event.code.match(/^Key(.)$/)?.[1];
  const key = letter ? letter.toUpperCase() : event.key === "Backspace" ? "Delete" : event.key;
  // `?` and `[` need Shift or AltGr somewhere. With Ctrl or ⌘, `+` and `0` are the browser's own.
  const browsers = event.metaKey || (event.ctrlKey && !event.altKey);
  if (!letter && key.length === 1) return browsers ? "" : key.replace("=", "+");
  const held = [
    (event.ctrlKey || event.metaKey) && "Mod",
    event.altKey && "Alt",
    event.shiftKey && "Shift",
  ];
  return [...held.filter(Boolean), key].join("+");
}

/** Escape leaves one thing at a time: a menu, a field, and then a selection of several. */
function leave(target: HTMLElement): void {
  steppedTo = -1;
  const picking = several.peek() || selectingSeveral.peek();
  if (popup.peek()) closePopup();
  else if (picking && !target.closest(".inspector")) select(selection.peek());
  else target.blur();
}

export function onKey(event: KeyboardEvent): void {
  if (dialogIsOpen() || event.isComposing) return;
  const target = event.target as HTMLElement;
  const keys = keysOf(event);
  if (keys === "Escape") {
    leave(target);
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
    (candidate) => candidate.keys === keys && candidate.applies(),
  );
  if (!shortcut) return;
  event.preventDefault();
  shortcut.run();
}

export function showKeys(): void {
  const sections = Object.entries(groups()).map(([name, shortcuts]) => {
    const lines = [...new Set(shortcuts.map(({ label }) => label))].map((label) => {
      const all = shortcuts.filter((one) => one.label === label).map(({ keys }) => keys);
      const keys = all.length === 4 ? all[0]?.replace(/Arrow\w+/, "arrows") : all.join(" or ");
      return el("div", {}, label, el("kbd", {}, keysInWords(keys ?? "")));
    });
    return el("section", {}, el("h3", { class: "label" }, name), ...lines);
  });
  const dragging = el(
    "p",
    {},
    "Drag a boundary to resize, or a box to move it. Shift-click selects several, and Ctrl with the wheel zooms. Esc cancels a drag, and leaves a field.",
  );
  openDialog(
    "Keyboard shortcuts",
    el("div", { class: "keys" }, ...sections),
    dragging,
  ).element.classList.add("broad");
}
