/** Choosing the season in which a game counts. A host with no league never sees it. */

import { useState } from "preact/hooks";
import type { GameSeason } from "../../api/generated/wire.ts";
import { commands, game, request } from "../../parts/game/state.ts";
import { askFirst } from "../../ui/dialog.ts";
import { Select } from "../../ui/fields.tsx";
import { toast } from "../../ui/toast.ts";

export function SeasonSelect(props: {
  seasons: GameSeason[];
  value: number | null;
  save(id: number | null): unknown;
  disabled?: boolean;
}) {
  const { seasons, value, save, disabled } = props;
  const options = seasons.map(({ id, name, league }): [string, string] => [
    `${id}`,
    `${league}: ${name}`,
  ]);
  return seasons.length ? (
    <Select
      label="Counts in"
      value={`${value ?? ""}`}
      options={[["", "No league"], ...options]}
      disabled={disabled}
      save={(id) => save(Number(id) || null)}
    />
  ) : null;
}

/** `seasons` are those that the host organises. */
export function GameSeasonSelect({ seasons }: { seasons: GameSeason[] }) {
  const { season } = game.value;
  const [, redraw] = useState(0); // a refused choice leaves the game as it was
  const isOthers = season && !seasons.some(({ id }) => id === season.id);

  async function put(id: number | null): Promise<void> {
    const options = { path: commands.path, body: { season: id } };
    const done = await request("PUT /api/v1/games/{game_id}/season", options);
    if (done) toast(id ? "It counts in that season once it is over" : "It is in no league now");
    redraw((count) => count + 1);
  }
  async function choose(id: number | null): Promise<void> {
    if (id || !season) return put(id);
    const detail =
      "Its points leave the table, and its waiting list and its multiplier go for good.";
    await askFirst(`Take it out of ${season.name}?`, detail, "Take it out", () => put(null)).closed;
    redraw((count) => count + 1);
  }

  if (!season && !commands.manager.owner) return null;
  return (
    <SeasonSelect
      seasons={isOthers ? [season] : seasons}
      value={season?.id ?? null}
      disabled={Boolean(isOthers)}
      save={choose}
    />
  );
}
