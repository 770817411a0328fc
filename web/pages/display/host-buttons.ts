/** A host's buttons, which stand in the tray or in the classic bar. */

import { Undo2 } from "lucide";
import type { LiveGame } from "../../live/live-game.ts";
import type { GameCommands } from "../../parts/game-commands.ts";
import { bindKeys, transport } from "../../parts/transport.ts";
import { button, icon } from "../../ui/buttons.ts";

export interface HostButtons {
  clock: HTMLElement;
  buyIn: HTMLButtonElement;
  rebuy: HTMLButtonElement;
  bust: HTMLButtonElement;
  undo: HTMLButtonElement;
}

export function hostButtons(game: LiveGame, commands: GameCommands): HostButtons {
  const buyIn = button("", () => commands.act({ type: "register" }), "Buy-in");
  const rebuy = button("", () => commands.forSomeone("rebuy"), "Rebuy");
  const bust = button("danger", () => commands.forSomeone("bust"), "Bust");
  const undo = button("", () => commands.undoLast(), icon(Undo2), "Undo");
  const keys = { b: buyIn, r: rebuy, k: bust };
  bindKeys(keys);
  for (const [key, one] of Object.entries(keys)) one.title = `Key: ${key.toUpperCase()}`;
  return { clock: transport(game, commands, true), buyIn, rebuy, bust, undo };
}
