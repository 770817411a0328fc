/** A modal. Safari 13 has no <dialog>, so focus and Escape are handled here. */

import { X } from "lucide";
import { _, pgettext } from "../words/index.ts";
import { button, icon, named } from "./buttons.ts";
import { type Child, el } from "./dom.ts";

export interface Dialog {
  element: HTMLElement;
  close(): void;
  /** Gives a button's action that closes the dialog first. */
  closeThen(act: () => unknown): () => void;
  closed: Promise<void>;
}

let current: Dialog | undefined;
let question: Dialog | undefined;
let justOpenedOrClosed = false;

/** The second half of a double click would hit whatever the first half had put beneath it. */
function ignoreSecondClick(event: MouseEvent): void {
  if (event.detail > 1 && justOpenedOrClosed) {
    event.stopPropagation();
    event.preventDefault();
  } else justOpenedOrClosed = false;
}

export function dialogIsOpen(): boolean {
  return document.querySelector(".backdrop") !== null; // it may be another bundle's
}

export function closeDialogs(): void {
  question?.close();
  current?.close();
}

/** Opens a dialog, and closes any other. */
export function openDialog(title: string, ...content: Child[]): Dialog {
  closeDialogs();
  return showDialog(title, ...content);
}

/** Any open dialog is hidden, with all that was typed in it, until this one closes. */
function showDialog(title: string, ...content: Child[]): Dialog {
  const covered = current;
  const opener = document.activeElement;
  const attrs = { role: "dialog", "aria-modal": "true", "aria-label": title };
  const closer = named(
    button("quiet", close, icon(X)),
    pgettext("button: close a dialog", "Close"),
  );
  const header = el("header", {}, el("h2", {}, title), closer);
  const element = el("div", { class: "dialog", tabIndex: -1, attrs }, header, ...content);
  const backdrop = el("div", { class: "backdrop" }, element);
  let ended: () => void;
  const closed = new Promise<void>((resolve) => (ended = resolve));
  const closeThen = (act: () => unknown) => () => {
    close();
    act();
  };
  const dialog = { element, close, closeThen, closed };

  function close(): void {
    if (backdrop.classList.contains("covered")) question?.close();
    if (current !== dialog) return;
    current = covered;
    justOpenedOrClosed = true;
    (document.activeElement as HTMLElement | null)?.blur(); // so that a field saves what was typed
    backdrop.remove();
    covered?.element.parentElement?.classList.remove("covered");
    document.removeEventListener("keydown", onKey);
    if (opener instanceof HTMLElement) opener.focus();
    ended();
  }

  function onKey(event: KeyboardEvent): void {
    if (current !== dialog) return;
    if (event.key === "Escape") close();
    if (event.key !== "Tab") return;
    const all = Array.from(element.querySelectorAll<HTMLElement>("*"));
    if (event.shiftKey) all.reverse();
    // Only trying tells whether a control takes the focus: it may be disabled, or folded away.
    for (const one of all
      .slice(all.indexOf(document.activeElement as HTMLElement) + 1)
      .concat(all)) {
      if (one.tabIndex < 0) continue;
      one.focus();
      if (one === document.activeElement) break;
    }
    event.preventDefault();
  }

  justOpenedOrClosed = true;
  document.addEventListener("click", ignoreSecondClick, true);
  backdrop.onclick = (event) => {
    if (event.target === backdrop) close();
  };
  document.addEventListener("keydown", onKey);
  document.body.append(backdrop);
  // An earlier action's Undo would lie over the dialog's own buttons.
  document.querySelector(".toast .button")?.parentElement?.remove();
  current = dialog;
  element.focus();
  covered?.element.parentElement?.classList.add("covered");
  return dialog;
}

/**
 * For what undo cannot take back, or a host would not expect. A dialog that asks is shown again
 * after the answer.
 */
export function askFirst(title: string, detail: string, label: string, act: () => unknown): Dialog {
  question?.close();
  const dialog = showDialog(title, el("p", {}, detail));
  const choices = [
    button("", dialog.close, _("Cancel")),
    button("primary", dialog.closeThen(act), label),
  ];
  dialog.element.append(el("footer", {}, ...choices));
  question = dialog;
  return dialog;
}
