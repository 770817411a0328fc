/** The size of the tables. Making them smaller moves the players in the seats that go. */

import { asNumber, configure, game, playing, settings } from "../../parts/game/state.ts";
import { counted } from "../../ui/amounts.ts";
import { askFirst } from "../../ui/dialog.ts";
import { Input } from "../../ui/fields.tsx";

const MOST_NAMED = 8;

function listed(names: string[]): string {
  const more = names.length - MOST_NAMED;
  const some = more > 1 ? [...names.slice(0, MOST_NAMED), `${more} more`] : names;
  return new Intl.ListFormat("en-GB").format(some);
}

async function save(seatsPerTable: number): Promise<unknown> {
  const { facts, tables } = game.value;
  const moving = playing.value.filter(({ seat }) => (seat ?? 0) > seatsPerTable);
  if (!moving.length) return configure({ seatsPerTable });
  const news = `The seat draw is kept, with a new seat for ${counted(moving.length, "player")}.`;
  const change = () => configure({ seatsPerTable }, news);
  if (facts.preGame || facts.gameOver) return change();
  const detail = [
    `${listed(moving.map(({ label }) => label))} must change seats, at the same table if it has room.`,
    playing.value.length > tables.length * seatsPerTable ? "More tables will be needed." : "",
    "Nobody else moves.",
  ];
  let changed: Promise<unknown> | undefined;
  const title = `Seat ${seatsPerTable} at a table?`;
  await askFirst(title, detail.join(" "), "Move them", () => (changed = change())).closed;
  return changed;
}

export function SeatsInput() {
  return (
    <Input
      label="Seats at a table"
      value={settings.value.seatsPerTable}
      codec={asNumber(0, 2, 12)}
      save={save}
    />
  );
}
