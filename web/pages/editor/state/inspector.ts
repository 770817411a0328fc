/** What the inspector shows, which the keys, the menu and the preview also read or change. */

import { signal } from "@preact/signals";
import { kindOf } from "../model/kinds.ts";
import { isBox, type Path } from "../model/paths.ts";
import { selectedBox, selection, several } from "./document.ts";
import { endTakeover } from "./triggers.ts";

export type Tab = "box" | "screen" | "theme" | "layout";

export const tab = signal<Tab>("box");

/** Focuses the last input that matches `selector`, with all of its text selected. */
export function selectSoon(selector: string): void {
  // Wait for the inspector to be drawn, which Preact does in an earlier microtask.
  queueMicrotask(() => {
    const input = [...document.querySelectorAll<HTMLInputElement>(selector)].at(-1);
    input?.focus();
    input?.select();
  });
}

/** The selection while its text is being typed on the canvas. Selecting anything else ends that. */
export const typingAt = signal<Path | undefined>(undefined);

export const hasText = () =>
  !several.value && !!selectedBox.value && kindOf(selectedBox.value) === "text";

/** Put the caret in the selected cell's text, on the canvas, with all of it selected. */
export function editText(): void {
  tab.value = isBox(selection.peek()) ? "box" : "screen";
  if (!hasText()) return;
  endTakeover();
  typingAt.value = selection.peek();
}

/** True while a Padding field is in use. */
export const showsPadding = signal(false);
