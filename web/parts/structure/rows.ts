/** Working with a structure's rows. */

import type { FormerLevel, GameView, Level } from "../../api/generated/wire.ts";

export type Row = GameView["rows"][number];

export const MAX_ROWS = 200;

/** A night ends about when the big blind is this share of all the chips. */
const FINISHING_SHARE = 1 / 20;

export const isLevel = (row: Row): row is Level => row.kind === "level";

/** Whether any level names its own game. */
export const isMixed = (rows: Row[]) => rows.some((row) => isLevel(row) && row.game);

/** A level as a break, or a break as a level. Each remembers the other, for the way back. */
export function turned(row: Row, rows: Row[]): Row {
  const { id, minutes } = row;
  if (isLevel(row))
    return { kind: "break", id, minutes, note: row.breakNote, formerLevel: stakesOf(row) };
  const neighbour = rows.slice(0, rows.indexOf(row)).findLast(isLevel) ?? rows.find(isLevel);
  const stakes = stakesOf(row.formerLevel?.big ? row.formerLevel : (neighbour as Level));
  return { kind: "level", id, minutes, ...stakes, breakNote: row.note };
}

const stakesOf = ({ small, big, ante, game }: FormerLevel) => ({ small, big, ante, game });

/** Each row's level number. A break has the number of the level before it. */
export function numbersOf(rows: Row[]): number[] {
  let number = 0;
  return rows.map((row) => (isLevel(row) ? ++number : number));
}

/** Minutes from the start to each row, and then to the end. */
export function startsOf(rows: Row[]): number[] {
  let minutes = 0;
  return [0, ...rows.map((row) => (minutes += row.minutes))];
}

/** The row during which play is likely to end, if the blinds rise that far. */
export function finishingRow(rows: Row[], chips: number): number | undefined {
  const index = rows.findIndex((row) => isLevel(row) && row.big >= 0.85 * FINISHING_SHARE * chips);
  return index < 0 || !chips ? undefined : index;
}

export function hoursAndMinutes(minutes: number): string {
  const [hours, rest] = [Math.floor(Math.round(minutes) / 60), Math.round(minutes) % 60];
  return [hours && `${hours} h`, rest && `${rest} min`].filter(Boolean).join(" ");
}
