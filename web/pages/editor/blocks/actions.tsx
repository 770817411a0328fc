/** What can be done to a box as a block or a linked part. */

import { BookmarkPlus, Layers, Link, Pencil, Unlink } from "lucide";
import { toast } from "../../../ui/toast.ts";
import { putOnEveryScreen } from "../model/every-screen.ts";
import {
  canMakePart,
  detach,
  makePart,
  partAround,
  partsOf,
  renamePart,
  screensWith,
} from "../model/parts.ts";
import type { Action } from "../state/actions.ts";
import { edit, editOfferingUndo, layout, selectedBox, selection } from "../state/document.ts";
import { askForName } from "./naming.tsx";
import { askToSave } from "./own.ts";

const selectedPart = () => partAround(layout.value, selection.value);
const canLink = () => canMakePart(layout.value, selection.value);

function isMissingSomewhere(): boolean {
  const part = selectedPart();
  const screens = layout.value.screens.filter(({ overlay }) => !overlay);
  return part
    ? screensWith(layout.value, part.name).size < screens.length
    : canLink() && screens.length > 1;
}

function link(): void {
  if (edit(makePart(layout.peek(), selection.peek())))
    toast(`${selectedPart()?.name} is a linked part. Put it on other screens from Add.`);
}

function spread(): void {
  const change = putOnEveryScreen(layout.peek(), selection.peek());
  editOfferingUndo(
    change,
    `${partAround(change.layout, change.selection)?.name} is on every screen`,
  );
}

function unlink(): void {
  const news = `This ${selectedPart()?.name} now changes on its own`;
  editOfferingUndo(detach(layout.peek(), selection.peek()), news);
}

function askToRename(name: string): void {
  askForName({ title: "Rename the linked part", button: "Rename", name }, (to) => {
    if (to !== name && partsOf(layout.peek()).has(to))
      throw new Error(`Another linked part is called “${to}”.`);
    edit({ layout: renamePart(layout.peek(), name, to) });
  });
}

export const REUSING: Action[] = [
  { label: "Make a linked part", icon: Link, keys: "K", run: link, applies: canLink },
  {
    label: "Put on every screen",
    icon: Layers,
    keys: "Shift+K",
    run: spread,
    applies: isMissingSomewhere,
  },
  {
    label: "Rename the linked part",
    icon: Pencil,
    keys: "F2",
    run: () => askToRename(selectedPart()?.name ?? ""),
    applies: () => Boolean(selectedPart()),
  },
  { label: "Detach", icon: Unlink, keys: "D", run: unlink, applies: () => Boolean(selectedPart()) },
  {
    label: "Save as a block",
    icon: BookmarkPlus,
    keys: "Shift+M",
    run: askToSave,
    applies: () => Boolean(selectedBox.value),
  },
];
