/** The structure editor. Every change reaches the screens at once. */

import { computed } from "@preact/signals";
import { ArrowDown, ArrowUp, Clock, Coffee, Ellipsis, Plus } from "lucide";
import { useState } from "preact/hooks";
import { newId } from "../../api/commands.ts";
import type { Level } from "../../api/generated/wire.ts";
import { formatTimeOfDay } from "../../stage/values.ts";
import { type Codec, required, text } from "../../ui/amounts.ts";
import { Button } from "../../ui/components.tsx";
import { Input, Switch } from "../../ui/fields.tsx";
import { Icon, IconButton, RemoveButton } from "../../ui/icon.tsx";
import { _, pgettext } from "../../words/index.ts";
import {
  asNumber,
  commands,
  currentRow,
  game,
  moment,
  moneyFormat,
  request,
  settings,
} from "../game/state.ts";
import { isLevel, isMixed, MAX_ROWS, numbersOf, type Row, startsOf, turned } from "./rows.ts";

const MINUTE_MS = 60_000;
const A_BREAK: Row = { kind: "break", minutes: 10 };
const GAMES_LIST = "level-games";
const USUAL_GAMES = ["Hold ’Em", "Omaha", "Omaha Hi-Lo", "Razz", "Stud", "Stud Hi-Lo"];

const numbers = computed(() => numbersOf(game.value.rows));
const starts = computed(() => startsOf(game.value.rows));

export const asMinutes = () => asNumber(2, 1, 1440);

function asBigBlind(): Codec<number> {
  const amount = required(asNumber(2));
  function read(typed: string): number {
    const big = amount.read(typed);
    if (!big) throw new Error(_("A big blind cannot be 0."));
    return big;
  }
  return { ...amount, read };
}

/** A new row gets its id here, since it may be edited again before the server has it. */
const withId = (row: Row): Row => (row.id ? row : { ...row, id: newId().slice(0, 8) });

export function edit(change: (rows: Row[]) => Row[], news?: string) {
  return commands.sendInTurn(
    () => ({ type: "set_structure", rows: change(game.peek().rows).map(withId) }),
    news,
  );
}

/** Finds the row by its id, because another host may have moved it. */
function editRow({ id }: Row, change: (row: Row, rows: Row[]) => Row[], news?: string) {
  return edit((rows) => rows.flatMap((row) => (row.id === id ? change(row, rows) : row)), news);
}

export async function addLevel(): Promise<void> {
  const next = await request("GET /api/v1/games/{game_id}/next-level", { path: commands.path });
  if (!next) return;
  const blinds = [next.level.small, next.level.big].map(asNumber().write);
  await edit((rows) => [...rows, next.level], _("Added {blinds}", { blinds: blinds.join(" / ") }));
}

/** The instant at which the first row would have begun, to the minute. */
const origin = computed(() => {
  const { clock, now } = moment.value;
  const played = (starts.value[clock.row + 1] ?? 0) * MINUTE_MS - clock.leftMs;
  return Math.round((now - played) / MINUTE_MS) * MINUTE_MS;
});

export function timeAt(minutes: number): string {
  const { startTime, timeZone } = settings.value;
  const advertised =
    game.value.facts.preGame && startTime && Date.parse(`2000-01-01T${startTime.slice(0, 5)}Z`);
  return formatTimeOfDay(
    (advertised || origin.value) + minutes * MINUTE_MS,
    moneyFormat.value.locale,
    advertised ? "UTC" : timeZone,
  );
}

export function StructureEditor() {
  const { rows } = game.value;
  const full = rows.length >= MAX_ROWS;
  const [naming, setNaming] = useState(false);
  const mixed = naming || isMixed(rows);
  async function setMixed(to: boolean): Promise<void> {
    setNaming(to);
    if (to || !isMixed(rows)) return;
    const withoutGame = (row: Row) => (isLevel(row) ? { ...row, game: null } : row);
    await edit((all) => all.map(withoutGame), _("The levels’ games were cleared"));
  }
  return (
    <>
      <ol class="levels">
        <li class="label" aria-hidden="true">
          {[
            "#",
            pgettext("small blind", "Small"),
            pgettext("big blind", "Big"),
            _("Ante"),
            pgettext("minutes", "Min"),
          ].map((heading) => (
            <span key={heading}>{heading}</span>
          ))}
        </li>
        {rows.map((row, index) => (
          <RowEditor key={row.id} row={row} index={index} mixed={mixed} />
        ))}
      </ol>
      <div class="toolbar even">
        <Button icon={Plus} disabled={full} act={addLevel}>
          {full ? _("At most {count} rows", { count: MAX_ROWS }) : _("Add level")}
        </Button>
        <Button icon={Coffee} disabled={full} act={() => edit((all) => [...all, A_BREAK])}>
          {_("Add break")}
        </Button>
      </div>
      <Switch label={_("Mixed games")} value={mixed} save={setMixed} />
      {mixed && (
        <datalist id={GAMES_LIST}>
          {[...new Set([...rows.filter(isLevel).map((level) => level.game), ...USUAL_GAMES])].map(
            (name) => name && <option key={name} value={name} />,
          )}
        </datalist>
      )}
    </>
  );
}

/** Either blind can be typed first: the other follows if it would be on the wrong side. */
function withBlind(level: Level, key: "small" | "big" | "ante", value: number): Level {
  const changed = { ...level, [key]: value };
  if (changed.small <= changed.big) return changed;
  return key === "small"
    ? { ...changed, big: 2 * value }
    : { ...changed, small: Number.isInteger(value) ? Math.ceil(value / 2) : value };
}

/** About how wide an amount is drawn. A separator is half as wide as a digit. */
const emsOf = (amount: string) => 0.32 * (amount.length + amount.replace(/\D/g, "").length);

function RowEditor({ row, index, mixed }: { row: Row; index: number; mixed: boolean }) {
  const [open, setOpen] = useState(false);
  const number = numbers.value[index] ?? 0;
  const name = isLevel(row)
    ? _("level {number}", { number })
    : _("the break after level {number}", { number });
  const of = (field: string) => _("{field} of {row}", { field, row: name });
  const set = (change: object) => editRow(row, (now) => [{ ...now, ...change }]);
  const move = (by: number) =>
    edit((rows) => {
      const at = rows.findIndex(({ id }) => id === row.id);
      const moved = rows[at];
      return moved ? rows.toSpliced(at, 1).toSpliced(Math.max(0, at + by), 0, moved) : rows;
    });
  const turn = () =>
    editRow(
      row,
      // A second tap, or another host's, must not change it straight back.
      (now, rows) => [now.kind === row.kind ? turned(now, rows) : now],
      isLevel(row) ? _("Changed to a break") : _("Changed to a level"),
    );
  const tense = index < currentRow.value ? "past" : "";
  return (
    <li
      class={`${row.kind} ${tense} ${open ? "open" : ""}`}
      aria-current={index === currentRow.value || undefined}
    >
      <div class="when">
        <b>{isLevel(row) ? number : <Icon of={Coffee} />}</b>
        <small>{!tense && timeAt(starts.value[index] ?? 0)}</small>
      </div>
      {isLevel(row) ? (
        (["small", "big", "ante"] as const).map((key) => (
          <Input
            key={key}
            bare
            label={of({ small: _("Small blind"), big: _("Big blind"), ante: _("Ante") }[key])}
            value={row[key] ?? 0}
            codec={{ small: required(asNumber(2)), big: asBigBlind(), ante: asNumber(2) }[key]}
            style={{ "--ems": emsOf(asNumber().write(row[key] ?? 0)) }}
            save={(value) =>
              editRow(row, (now) => [isLevel(now) ? withBlind(now, key, value) : now])
            }
          />
        ))
      ) : (
        <Input
          bare
          label={of(_("Note"))}
          placeholder={_("Break")}
          value={row.note ?? ""}
          codec={text}
          save={(note) => set({ note: note || null })}
        />
      )}
      <Input
        bare
        label={of(_("Minutes"))}
        value={row.minutes}
        codec={asMinutes()}
        save={(minutes) => set({ minutes })}
      />
      <IconButton
        of={Ellipsis}
        label={_("More for {row}", { row: name })}
        aria-expanded={open}
        onClick={() => setOpen(!open)}
      />
      <div class="tools">
        <IconButton
          of={ArrowUp}
          label={_("Move {row} up", { row: name })}
          disabled={!index}
          onClick={() => move(-1)}
        />
        <IconButton
          of={ArrowDown}
          label={_("Move {row} down", { row: name })}
          disabled={index === game.value.rows.length - 1}
          onClick={() => move(1)}
        />
        <IconButton
          of={Plus}
          label={_("Repeat {row}", { row: name })}
          onClick={() => editRow(row, (now) => [now, { ...now, id: null }])}
        />
        <IconButton
          of={isLevel(row) ? Coffee : Clock}
          label={
            isLevel(row)
              ? _("Make {row} a break", { row: name })
              : _("Make {row} a level", { row: name })
          }
          onClick={turn}
        />
        <RemoveButton
          label={_("Delete {row}", { row: name })}
          remove={() => editRow(row, () => [], _("Deleted {row}", { row: name }))}
        />
      </div>
      {mixed && isLevel(row) && (
        <div class="level-game">
          <Input
            bare
            label={of(pgettext("kind of poker", "Game"))}
            placeholder={settings.value.gameName}
            list={GAMES_LIST}
            value={row.game ?? ""}
            codec={text}
            save={(own) =>
              editRow(row, (now) => [isLevel(now) ? { ...now, game: own || null } : now])
            }
          />
        </div>
      )}
    </li>
  );
}
