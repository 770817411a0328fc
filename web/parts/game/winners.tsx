/** Who takes each prize, where a tie or a deal makes that more than one name to a place. */

import type { Player } from "../../api/generated/wire.ts";
import { _ } from "../../words/index.ts";
import { byName } from "../picker.ts";
import { cash, game } from "./state.ts";

/** Those who tie hold every place that they share. */
export function holdersByPlace(players: Player[]): Map<number, Player[]> {
  const holders = new Map<number, Player[]>();
  for (const player of players) {
    if (!player.place) continue;
    const level = holders.get(player.place) ?? [];
    holders.set(player.place + level.length, level);
    level.push(player);
  }
  return holders;
}

export function Holders({ place, players = [] }: { place: number; players?: Player[] }) {
  const [first] = players;
  if (!first) return null;
  if (players.length === 1) return <>{first.label}</>;
  if (first.place !== place)
    return <>{_("Shared in the tie for place {place}", { place: `${first.place}` })}</>;
  return (
    <>
      {players.toSorted(byName).map((player) => (
        <div key={player.id}>
          {player.label} · {cash(player.prize)}
        </div>
      ))}
    </>
  );
}

export function Agreed({ players }: { players: Player[] }) {
  const { leftToPlayFor } = game.value;
  const ranked = players.toSorted((a, b) => (a.place ?? 0) - (b.place ?? 0) || b.prize - a.prize);
  return (
    <>
      {ranked.map((player) => (
        <li key={player.id}>
          <b>{player.place}</b>
          <div>
            {player.label}
            <small>{_("Agreed in the deal")}</small>
          </div>
          <span>{cash(player.prize)}</span>
        </li>
      ))}
      {leftToPlayFor > 0 && (
        <li>
          <b>+</b>
          <div>{_("{amount} to play for", { amount: cash(leftToPlayFor) })}</div>
        </li>
      )}
    </>
  );
}
