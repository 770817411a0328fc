/** Says how many presses are waiting or were refused, and opens the list of them. */

import type { GameCommand } from "../../api/commands.ts";
import { WAITING_MARK } from "../../live/ahead.ts";
import type { Press } from "../../live/presses.ts";
import { formatTimeOfDay } from "../../stage/values.ts";
import { button, singleClick } from "../../ui/buttons.ts";
import { openDialog } from "../../ui/dialog.ts";
import { el, fill, showText } from "../../ui/dom.ts";
import type { NightCommands } from "./commands.ts";
import "./note.css";

const actions = ({ length }: Press[]) => `${length} ${length === 1 ? "action" : "actions"}`;

export function waitingNote(commands: NightCommands): HTMLElement {
  const { outbox } = commands;
  const { live } = outbox;
  const list = el("div", { class: "presses" });
  const note = button("presses-note", () => openDialog("Your actions", list));

  function line(press: Press, choices?: HTMLElement): HTMLElement {
    const { locale, timeZone } = live.scene.snapshot;
    const time = el("small", {}, formatTimeOfDay(press.command.at, locale, timeZone));
    const reason = press.refusal && el("small", {}, press.refusal);
    return el("li", {}, time, el("div", {}, el("b", {}, press.words), reason, choices));
  }

  function refusedLine(press: Press): HTMLElement {
    // It keeps its id, so that it is applied once, whatever is tapped and in whichever window.
    const { at: _at, was: _was, ...again } = { was: undefined, ...press.command };
    const doNow = async () => {
      if (!(await commands.act(again as GameCommand))) live.presses.set(again.id, press);
    };
    // The second half of a double click would land on the next line's button.
    const dismiss = singleClick(() => outbox.forget(press));
    const choices = [
      button("", singleClick(doNow), "Do it now"),
      button("quiet", dismiss, "Dismiss"),
    ];
    return line(press, el("div", {}, ...choices));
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
    const keeping = live.presses.areStored
      ? "These are kept in this browser, and sent as soon as Feltcast answers."
      : "This browser cannot store these, so keep this page open until Feltcast answers.";
    const waiting = [
      el("h3", {}, "Waiting for Feltcast"),
      el("p", {}, `${keeping} A figure with a ${WAITING_MARK} is not final.`),
      el("ul", {}, ...held.map((press) => line(press))),
    ];
    const notApplied = [el("h3", {}, "Not applied"), el("ul", {}, ...refused.map(refusedLine))];
    const shown = [...(refused.length ? notApplied : []), ...(held.length ? waiting : [])];
    fill(list, ...shown, !shown.length && el("p", {}, "Nothing is waiting."));
    live.draw(); // the note may need room
  }

  live.presses.watch(draw);
  draw();
  return note;
}
