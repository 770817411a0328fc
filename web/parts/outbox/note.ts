/** Says how many presses are waiting or were refused, and opens the list of them. */

import type { GameCommand } from "../../api/commands.ts";
import { WAITING_MARK } from "../../live/ahead.ts";
import type { Press } from "../../live/presses.ts";
import { formatTimeOfDay } from "../../stage/values.ts";
import { button } from "../../ui/buttons.ts";
import { openDialog } from "../../ui/dialog.ts";
import { el, fill, showText } from "../../ui/dom.ts";
import type { NightCommands } from "./commands.ts";
import "./note.css";

const actions = ({ length }: Press[]) => `${length} ${length === 1 ? "action" : "actions"}`;

export function waitingNote(commands: NightCommands): HTMLElement {
  const { outbox } = commands;
  const { live } = outbox;
  const list = el("div", { class: "presses" });
  const note = button("presses-note", () => openDialog("Waiting for Feltcast", list));

  function line(press: Press, ...more: HTMLElement[]): HTMLElement {
    const { locale, timeZone } = live.scene.snapshot;
    const time = el("small", {}, formatTimeOfDay(press.command.at, locale, timeZone));
    const reason = press.refusal && el("small", {}, press.refusal);
    return el("li", {}, time, el("div", {}, el("b", {}, press.words), reason), ...more);
  }

  function refusedLine(press: Press): HTMLElement {
    const { id: _id, at: _at, was: _was, ...again } = { was: undefined, ...press.command };
    const doNow = async () => {
      tryAgain.disabled = true;
      if (await commands.act(again as GameCommand)) outbox.forget(press);
      tryAgain.disabled = false;
    };
    const tryAgain = button("", doNow, "Do it now");
    return line(
      press,
      tryAgain,
      button("quiet", () => outbox.forget(press), "Dismiss"),
    );
  }

  function draw(): void {
    const { held } = live;
    const refused = live.ownPresses.filter((press) => press.refusal);
    const parts = [
      refused.length && `${actions(refused)} not applied`,
      held.length && `${WAITING_MARK} ${actions(held)} waiting`,
    ];
    showText(note, parts.filter(Boolean).join(" · "));
    note.classList.toggle("danger", refused.length > 0);
    const waiting = held.length
      ? `These are kept in this browser, and sent as soon as Feltcast answers. A figure with a ${WAITING_MARK} is not final.`
      : "Nothing is waiting.";
    fill(
      list,
      refused.length > 0 && el("h3", {}, "Not applied"),
      el("ul", {}, ...refused.map(refusedLine)),
      el("p", {}, waiting),
      el("ul", {}, ...held.map((press) => line(press))),
    );
    live.draw(); // the note may need room
  }

  live.presses.watch(draw);
  draw();
  return note;
}
