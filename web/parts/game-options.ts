import type { GameSummary } from "../api/generated/wire.ts";
import { dayName } from "../ui/days.ts";

/** Each game's id and label for a picker. A label says as much as it takes to tell games apart. */
export function gameOptions(games: GameSummary[]): [string, string][] {
  const labels = games.map(({ id, name, date, venue }) => {
    const dated = date ? `${name} · ${dayName(date)}` : name;
    return [dated, venue ? `${dated} · ${venue}` : dated, `${dated} · game ${id}`];
  });
  const isUnique = (label: string, length: number) =>
    labels.filter((other) => other[length] === label).length === 1;
  return games.map(({ id, name }, at) => [String(id), labels[at]?.find(isUnique) ?? name]);
}
