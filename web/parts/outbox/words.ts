/** The commands that can wait for the server, and what each is called meanwhile. */

import type { GameCommand } from "../../api/commands.ts";
import type { GameView } from "../../api/generated/wire.ts";
import type { Press } from "../../live/presses.ts";
import { _, language, pgettext } from "../../words/index.ts";
import { inWords } from "./settings.ts";
import { playerOf } from "./view-ahead.ts";

/** Any other, such as a seat draw, is no use without its answer. */
const words = (): Partial<Record<GameCommand["type"], string>> => ({
  start: _("Start"),
  pause: pgettext("stop the clock", "Pause"),
  next: _("Next level"),
  previous: _("Previous level"),
  nudge: _("One minute"),
  register: _("Buy-in"),
  rebuy: _("Rebuy"),
  add_on: _("Add-on"),
  bust: _("Knockout"),
  set_bounty: _("By whom"),
  set_entries: _("Entries"),
  set_rebuys: _("Rebuys"),
  set_remaining: _("Players left"),
  configure: _("Setting"),
  set_structure: _("Change of structure"),
  rename: _("Name"),
});

/** An undo can wait only behind the command that it takes back. */
export function canWait(command: GameCommand): boolean {
  return command.type === "undo" ? Boolean(command.command) : command.type in words();
}

export function wordsFor(command: GameCommand, view: GameView, earlier: Press[]): string {
  if (command.type === "undo") {
    const undone = earlier.find((press) => press.command.id === command.command);
    return _("Undo “{action}”", { action: `${undone?.words}` });
  }
  const detail = detailOf(command, view);
  return `${words()[command.type]}${detail ? `: ${detail}` : ""}`;
}

function detailOf(command: GameCommand, view: GameView): string | null | undefined {
  if (command.type === "nudge") return command.seconds > 0 ? _("more") : _("less");
  if (command.type === "configure") return language() === "en" ? inWords(command.settings) : "";
  if ("count" in command) return `${command.count}`;
  if ("name" in command) return command.name;
  if ("expected" in command) return view.expected.find(({ id }) => id === command.expected)?.name;
  return "player" in command ? playerOf(view, command.player)?.label : undefined;
}
