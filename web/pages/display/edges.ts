/** The page's own things stand at its edges: notes along the top, the bar and toasts at the foot. */

import type { LiveGame } from "../../live/live-game.ts";
import { makeRoom } from "../../stage/room.ts";
import { dialogIsOpen } from "../../ui/dialog.ts";
import { find } from "../../ui/dom.ts";

const IDLE_MS = 4000;

/** Keeps the game clear of them, and lets them fade while nobody is at the screen. */
export function watchEdges(game: LiveGame): void {
  const { classList } = document.body;
  const [picture, notes] = [find("#window"), find("#notes")];
  const [bar, toasts] = [find("#bar"), find(".toasts")];
  let timer: number | undefined;

  function measure(): void {
    const floats = bar.classList.contains("floating");
    const taken = floats && !classList.contains("idle") ? bar.offsetHeight : 0;
    // In a dialog, a toast is at the foot of the backdrop instead.
    const toast = dialogIsOpen() ? 0 : toasts.offsetHeight;
    toasts.style.bottom = dialogIsOpen() ? "" : `${bar.offsetHeight}px`;
    makeRoom(picture, notes.offsetHeight, toast ? toast + (floats ? bar.offsetHeight : 0) : taken);
  }

  function rest(): void {
    if (document.querySelector(".tray.floating:hover") && !find("#corner").matches(":hover")) {
      wake();
      return;
    }
    classList.add("idle");
    if (!dialogIsOpen()) (document.activeElement as HTMLElement | null)?.blur();
    game.draw();
  }

  function wake(): void {
    clearTimeout(timer);
    timer = window.setTimeout(rest, IDLE_MS);
    if (!classList.contains("idle")) return;
    classList.remove("idle");
    game.draw();
  }

  for (const event of ["mousemove", "touchstart", "keydown", "focusin"]) {
    addEventListener(event, wake, { passive: true });
  }
  new MutationObserver(measure).observe(toasts, { childList: true });
  // A stream must not show the buttons, even for the first few seconds.
  if (game.scene.design.layout.transparent) classList.add("idle");
  else wake();
  game.watch(measure);
}
