/** Entering the players' stacks, a table at a time. */

import { signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Player } from "../../api/generated/wire.ts";
import { asNumber, commands, game, moment, playing } from "../../parts/game/state.ts";
import { byName } from "../../parts/picker.ts";
import { Button, Form, openSheet, Paged, type SheetProps } from "../../ui/components.tsx";
import { askFirst } from "../../ui/dialog.ts";
import { enterMovesOn, Select } from "../../ui/fields.tsx";
import { ago } from "../../ui/time.ts";
import { type Stacks, useStackFields } from "./stack-fields.tsx";

const UNSEATED = 0;

/** What has been typed and not saved, which outlasts the sheet. */
const typed = signal<Stacks>({});
/** A count is often broken off for a knockout, and carries on at the same table. */
const reached = signal(UNSEATED);

const write = (chips: number) => asNumber().write(chips);
const tableOf = (player: Player) => player.table ?? UNSEATED;
const nameOf = (table: number) => (table === UNSEATED ? "No seat" : `Table ${table}`);
const tablesInPlay = () => [...new Set(playing.value.map(tableOf))].sort((a, b) => a - b);
const playersAt = (table: number) =>
  playing.value
    .filter((player) => tableOf(player) === table)
    .sort((a, b) => (a.seat ?? 0) - (b.seat ?? 0) || byName(a, b));

export const openChipCounts = () => openSheet("Count chips", ChipCounts);

function ChipCounts({ close }: SheetProps) {
  const tables = tablesInPlay();
  const table = tables.find((one) => one >= reached.value) ?? tables[0] ?? UNSEATED;
  const next = tables[tables.indexOf(table) + 1];
  const fields = useStackFields(typed);
  const players = playersAt(table);
  // Of every table, because a player may have been moved since their stack was typed.
  const stacks = fields.of(playing.value.map(({ id }) => id));
  const hasStacks = Object.keys(stacks).length > 0;
  const inPlay = Number(game.value.facts["chips.total"]);
  const list = useRef<HTMLUListElement>(null);
  useLayoutEffect(() => {
    fields.rejected.value = {}; // those fields have gone
    list.current?.querySelector("input")?.focus();
  }, [table]);

  async function send(after?: () => void): Promise<void> {
    if (!(await commands.act({ type: "set_stacks", stacks }))) return;
    const unsent = Object.entries(typed.peek()).filter(([id, stack]) => stack !== stacks[id]);
    typed.value = Object.fromEntries(unsent);
    after?.();
  }

  function moveOn(): void {
    reached.value = next ?? UNSEATED;
    if (next === undefined) close();
  }

  function turnTo(chosen: string): void {
    reached.value = Number(chosen);
    if (hasStacks) save();
  }

  function save(after?: () => void): unknown {
    const huge = inPlay && playing.value.find(({ id }) => (stacks[id] ?? 0) > inPlay);
    if (!huge) return send(after);
    const doubt = `${huge.label} would have more than all the ${write(inPlay)} chips in play.`;
    return askFirst("Check the stacks", doubt, "Save anyway", () => send(after));
  }

  const total = playing.value.reduce(
    (sum, one) => sum + (typed.value[one.id] ?? one.stack ?? 0),
    0,
  );
  const isWrong = players.some(({ id }) => fields.rejected.value[id]);
  return (
    <Form submit={() => save(moveOn)}>
      {tables.length > 1 && (
        <Select
          label="Table"
          options={tables.map((one): [string, string] => [String(one), describe(one)])}
          value={String(table)}
          save={turnTo}
        />
      )}
      <ul ref={list} class="ticks stacks counts" onKeyDown={enterMovesOn}>
        <Paged items={players}>
          {(player, index) => (
            <li key={player.id}>
              {player.seat && <small>{player.seat}</small>}
              <b class="clipped">{player.label}</b>
              {fields.field(
                player.id,
                player.label,
                player.stack ? write(player.stack) : "Stack",
                index === players.length - 1,
              )}
            </li>
          )}
        </Paged>
      </ul>
      <p class="muted">
        {write(total)} of {write(inPlay)} chips counted. An empty field keeps its last count.
      </p>
      <Button kind="primary" disabled={!hasStacks || isWrong}>
        {next === undefined ? "Save" : "Save, and on to the next table"}
      </Button>
      <Clear />
    </Form>
  );
}

function describe(table: number): string {
  const times = playersAt(table).map(({ stack, countedMs }) => (stack && countedMs) || 0);
  const oldest = Math.min(...times);
  const partly = times.some(Boolean) ? "partly counted" : "not counted";
  return `${nameOf(table)} · ${oldest ? `counted ${ago(moment.value.now - oldest)}` : partly}`;
}

function Clear() {
  const counted = playing.value.filter(({ stack }) => stack);
  const stacks = Object.fromEntries(counted.map(({ id }) => [id, null]));
  const clear = () => commands.act({ type: "set_stacks", stacks });
  // On a phone it lies under the Undo of the last table's toast, where a late tap would find it.
  const ask = () =>
    void askFirst("Clear all counts?", "The chip leaders leave the screens.", "Clear them", clear);
  return counted.length ? (
    <Button kind="quiet" act={ask}>
      Clear all counts
    </Button>
  ) : null;
}
