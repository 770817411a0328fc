/** The commands that can wait for the server, and what each is called meanwhile. */

import type { GameCommand } from "../../api/commands.ts";
import type { GameView } from "../../api/generated/wire.ts";
import type { Press } from "../../live/presses.ts";
import { inWords } from "./settings.ts";
import { playerOf } from "./view-ahead.ts";

/** Any other, such as a seat draw, is no use without its answer. */
const WORDS: Partial<Record<GameCommand["type"], string>> = {
  start: "Start",
  pause: "Pause",
  next: "Next level",
  previous: "Previous level",
  nudge: "One minute",
  register: "Buy-in",
  rebuy: "Rebuy",
  add_on: "Add-on",
  bust: "Knockout",
  set_bounty: "By whom",
  set_entries: "Entries",
  set_rebuys: "Rebuys",
  set_remaining: "Players left",
  configure: "Setting",
  set_structure: "Change of structure",
  rename: "Name",
};

/** An undo can wait only behind the command that it takes back. */
export function canWait(command: GameCommand): boolean {
  return command.type === "undo" ? Boolean(command.command) : command.type in WORDS;
}

export function wordsFor(command: GameCommand, view: GameView, earlier: Press[]): string {
  if (command.type === "undo") {
    return `Undo “${earlier.find((press) => press.command.id === command.command)?.words}”`;
  }
  const detail = detailOf(command, view);
  return `${WORDS[command.type]}${detail ? `: ${detail}` : ""}`;
}

function detailOf(command: GameCommand, view: GameView): string | null | undefined {
  if (command.type === "nudge") return command.seconds > 0 ? "more" : "less";
  if (command.type === "configure") return inWords(command.settings);
  if ("count" in command) return `${command.count}`;
  if ("name" in command) return command.name;
  if ("expected" in command) return view.expected.find(({ id }) => id === command.expected)?.name;
  return "player" in command ? playerOf(view, command.player)?.label : undefined;
}
