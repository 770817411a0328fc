/** Says how many presses are waiting or were refused, and opens the list of them. */

import type { GameCommand } from "../../api/commands.ts";
import { WAITING_MARK } from "../../live/ahead.ts";
import type { Press } from "../../live/presses.ts";
import { formatTimeOfDay } from "../../stage/values.ts";
import { button, singleClick } from "../../ui/buttons.ts";
import { openDialog } from "../../ui/dialog.ts";
import { el, fill, showText } from "../../ui/dom.ts";
import { _, ngettext } from "../../words/index.ts";
import type { NightCommands } from "./commands.ts";
import "./note.css";

export function waitingNote(commands: NightCommands): HTMLElement {
  const { outbox } = commands;
  const { live } = outbox;
  const list = el("div", { class: "presses" });
  const note = button("presses-note", () => openDialog(_("Your actions"), list));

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
      button("", singleClick(doNow), _("Do it now")),
      button("quiet", dismiss, _("Dismiss")),
    ];
    return line(press, el("div", {}, ...choices));
  }

  function draw(): void {
    const { held } = live;
    const refused = live.ownPresses.filter((press) => press.refusal);
    const parts = [
      refused.length &&
        ngettext("{count} action not applied", "{count} actions not applied", refused.length),
      held.length &&
        `${WAITING_MARK} ${ngettext("{count} action waiting", "{count} actions waiting", held.length)}`,
    ];
    showText(note, parts.filter(Boolean).join(" · "));
    note.classList.toggle("danger", refused.length > 0);
    const keeping = live.presses.areStored
      ? _("These are kept in this browser, and sent as soon as Feltcast answers.")
      : _("This browser cannot store these, so keep this page open until Feltcast answers.");
    const waiting = [
      el("h3", {}, _("Waiting for Feltcast")),
      el(
        "p",
        {},
        `${keeping} ${_("A figure with a {mark} is not final.", { mark: WAITING_MARK })}`,
      ),
      el("ul", {}, ...held.map((press) => line(press))),
    ];
    const notApplied = [el("h3", {}, _("Not applied")), el("ul", {}, ...refused.map(refusedLine))];
    const shown = [...(refused.length ? notApplied : []), ...(held.length ? waiting : [])];
    fill(list, ...shown, !shown.length && el("p", {}, _("Nothing is waiting.")));
    live.draw(); // the note may need room
  }

  live.presses.watch(draw);
  draw();
  return note;
}
