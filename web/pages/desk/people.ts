/** The game's players, each once, however many entries they have had. */

import { computed } from "@preact/signals";
import type { Player } from "../../api/generated/wire.ts";
import { game } from "../../parts/game/state.ts";
import { byName } from "../../parts/picker.ts";

/** Each player's current entry, sorted by name. */
export const people = computed(() => game.value.players.filter((one) => one.current).sort(byName));

const entriesByPerson = computed(() => {
  const entries = new Map<string, Player[]>();
  for (const one of game.value.players) {
    entries.set(one.person, [...(entries.get(one.person) ?? []), one]);
  }
  return entries;
});

export const entriesOf = ({ person }: Player) => entriesByPerson.value.get(person) ?? [];

type Figure = "cost" | "owed" | "rebuys" | "addOns" | "prize" | "bounties" | "knockouts";

/** A figure added up over all of a player's entries. */
export const totalOf = (player: Player, figure: Figure) =>
  entriesOf(player).reduce((sum, entry) => sum + entry[figure], 0);

export const debtsOf = (player: Player) =>
  entriesOf(player).flatMap(({ sales }) => sales.filter((sale) => sale.payment === "owed"));

/** A winner has a place too, but was never knocked out. */
export const isOut = (player: Player) => (player.place ?? 0) > 1;
