/** A host's buttons, which stand in the tray or in the classic bar. */

import { Undo2 } from "lucide";
import type { LiveGame } from "../../live/live-game.ts";
import type { GameCommands } from "../../parts/game-commands.ts";
import { bindKeys, transport } from "../../parts/transport.ts";
import { button, icon } from "../../ui/buttons.ts";

export interface HostButtons {
  commands: GameCommands;
  clock: HTMLElement;
  buyIn: HTMLButtonElement;
  rebuy: HTMLButtonElement;
  bust: HTMLButtonElement;
  undo: HTMLButtonElement;
}

export function hostButtons(game: LiveGame, commands: GameCommands): HostButtons {
  const keyed = (key: string, one: HTMLButtonElement) =>
    Object.assign(one, { title: `Key: ${key}` });
  const buyIn = keyed(
    "B",
    button("", () => commands.act({ type: "register" }), "Buy-in"),
  );
  const rebuy = keyed(
    "R",
    button("", () => commands.forSomeone("rebuy"), "Rebuy"),
  );
  const bust = keyed(
    "K",
    button("danger", () => commands.forSomeone("bust"), "Bust"),
  );
  const undo = button("", () => commands.undoLast(), icon(Undo2), "Undo");
  bindKeys({ b: buyIn, r: rebuy, k: bust });
  return { commands, clock: transport(game, commands, true), buyIn, rebuy, bust, undo };
}
