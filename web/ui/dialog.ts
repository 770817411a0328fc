/** A modal. Safari 13 has no <dialog>, so focus and Escape are handled here. */

import { X } from "lucide";
import { button, icon, named } from "./buttons.ts";
import { type Child, el } from "./dom.ts";

export interface Dialog {
  element: HTMLElement;
  close(): void;
  closed: Promise<void>;
}

const CONTROLS = "button:enabled, a, input, select, textarea, summary";

let current: Dialog | undefined;

export function dialogIsOpen(): boolean {
  return document.querySelector(".backdrop") !== null; // it may be another bundle's
}

/** Opening one closes any other. */
export function openDialog(title: string, ...content: Child[]): Dialog {
  current?.close();
  const opener = document.activeElement;
  const attrs = { role: "dialog", "aria-modal": "true", "aria-label": title };
  const header = el(
    "header",
    {},
    el("h2", {}, title),
    named(button("quiet", close, icon(X)), "Close"),
  );
  const element = el("div", { class: "dialog", tabIndex: -1, attrs }, header, ...content);
  const backdrop = el("div", { class: "backdrop" }, element);
  let ended: () => void;
  const dialog = { element, close, closed: new Promise<void>((resolve) => (ended = resolve)) };

  function close(): void {
    if (current !== dialog) return;
    current = undefined;
    (document.activeElement as HTMLElement | null)?.blur(); // so that a field saves what was typed
    backdrop.remove();
    document.body.classList.toggle("in-dialog", dialogIsOpen());
    document.removeEventListener("keydown", onKey);
    if (opener instanceof HTMLElement) opener.focus();
    ended();
  }

  function onKey(event: KeyboardEvent): void {
    if (event.key === "Escape") close();
    if (event.key !== "Tab") return;
    const controls = element.querySelectorAll<HTMLElement>(CONTROLS);
    const stops = Array.from(controls).filter((control) => control.offsetParent);
    const at = stops.indexOf(document.activeElement as HTMLElement);
    const next = event.shiftKey ? Math.max(at, 0) + stops.length - 1 : at + 1;
    stops[next % stops.length]?.focus();
    event.preventDefault();
  }

  // If a double click opened this, its second half would choose whatever had appeared beneath it.
  let clicked = false;
  const onlyFreshClicks = (event: MouseEvent) => {
    if (event.detail > 1 && !clicked) {
      event.stopPropagation();
      event.preventDefault();
    } else clicked = true;
  };
  backdrop.addEventListener("click", onlyFreshClicks, true);
  backdrop.onclick = (event) => {
    if (event.target === backdrop && clicked) close();
  };
  document.addEventListener("keydown", onKey);
  document.body.append(backdrop);
  document.body.classList.add("in-dialog");
  element.focus();
  current = dialog;
  return dialog;
}

/** For the few things that undo cannot take back, or that a host would not expect. */
export function askFirst(title: string, detail: string, label: string, act: () => unknown): Dialog {
  const agree = () => {
    dialog.close();
    act();
  };
  const choices = [button("", () => dialog.close(), "Cancel"), button("primary", agree, label)];
  const dialog = openDialog(title, el("p", {}, detail), el("footer", {}, ...choices));
  return dialog;
}
