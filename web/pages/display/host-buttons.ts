/** A host's buttons, which stand in the tray or in the classic bar. */

import { Undo2 } from "lucide";
import type { Manager } from "../../api/generated/wire.ts";
import type { HostedGame } from "../../live/hosted-game.ts";
import { NightCommands } from "../../parts/outbox/commands.ts";
import { waitingNote } from "../../parts/outbox/note.ts";
import { Outbox } from "../../parts/outbox/outbox.ts";
import { bindKeys, transport } from "../../parts/transport.ts";
import { button, icon } from "../../ui/buttons.ts";
import { fill, find } from "../../ui/dom.ts";
import { _, inEachLanguage } from "../../words/index.ts";

export interface HostButtons {
  commands: NightCommands;
  clock: HTMLElement;
  buyIn: HTMLButtonElement;
  rebuy: HTMLButtonElement;
  bust: HTMLButtonElement;
  undo: HTMLButtonElement;
}

export function hostButtons(game: HostedGame, manager: Manager): HostButtons {
  const outbox = new Outbox(game, JSON.parse(find("#bar").dataset.view ?? ""));
  const commands = new NightCommands(manager, outbox);
  find("#notes").append(waitingNote(commands));
  const buyIn = button("", () => commands.act({ type: "register" }));
  const rebuy = button("", () => commands.forSomeone("rebuy"));
  const bust = button("danger", () => commands.forSomeone("bust"));
  const undo = button("", () => commands.undoLast());
  const keys = { b: buyIn, r: rebuy, k: bust };
  bindKeys(keys);
  inEachLanguage(() => {
    fill(buyIn, _("Buy-in"));
    fill(rebuy, _("Rebuy"));
    fill(bust, _("Bust"));
    fill(undo, icon(Undo2), _("Undo"));
    for (const [key, one] of Object.entries(keys))
      one.title = _("Key: {key}", { key: key.toUpperCase() });
  });
  return { commands, clock: transport(game, commands, true), buyIn, rebuy, bust, undo };
}
