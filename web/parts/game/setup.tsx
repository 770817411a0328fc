/** The setup controls that both the desk and the classic timer offer. */

import { requiredText } from "../../ui/amounts.ts";
import { askFirst } from "../../ui/dialog.ts";
import { Input } from "../../ui/fields.tsx";
import { _ } from "../../words/index.ts";
import { changePrice, codecOf, type Part } from "./prices.tsx";
import { commands, game, request, settings } from "./state.ts";

export function NameInput() {
  return (
    <Input
      label={_("Tournament name")}
      value={game.value.name}
      codec={requiredText}
      save={(name) => commands.send({ type: "rename", name })}
    />
  );
}

export function PricePart({ label, part, hint }: { label: string; part: Part; hint?: string }) {
  return (
    <Input
      label={label}
      hint={hint}
      value={settings.value.buyIn[part]}
      codec={codecOf(part)}
      save={(to) => changePrice("buyIn", part, to)}
    />
  );
}

export function askToRestart(): void {
  const detail = _(
    "The clock returns to the first level. Rebuys, knockouts and unnamed entries are cleared; named players stay.",
  );
  const { season, facts } = game.value;
  const lost =
    season &&
    facts.gameOver &&
    _("Its points leave the table of {season}. For another night, use Play again instead.", {
      season: season.name,
    });
  askFirst(_("Restart the game?"), lost ? `${detail} ${lost}` : detail, _("Restart the game"), () =>
    commands.act({ type: "restart" }),
  );
}

/** Open the game's classic look in the layout editor. */
export async function customise(): Promise<void> {
  const onward = await request("POST /api/v1/games/{game_id}/classic-layout", {
    path: commands.path,
  });
  if (onward) location.assign(onward.url);
}
