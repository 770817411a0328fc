/** The twin of tournament/clock.py. Both run the same test vectors. */

import type { ClockState } from "./types.ts";

export type Status = "Ready" | "Running" | "Break" | "Paused" | "Finished";

export interface ClockReading {
  row: number;
  leftMs: number;
  secondsLeft: number;
  going: boolean;
  status: Status;
}

interface TimedRow {
  ms: number;
  isBreak: boolean;
}

export function readClock(
  clock: ClockState,
  rows: readonly TimedRow[],
  over: boolean,
  now: number,
): ClockReading {
  let row = clock.row;
  let leftMs = clock.leftMs - (clock.sinceMs === null ? 0 : Math.max(0, now - clock.sinceMs));
  const isHeld = () => clock.breaksOnly && !rows[row]?.isBreak;
  if (isHeld()) leftMs = clock.leftMs;
  for (let next = rows[row + 1]; leftMs <= 0 && next; next = rows[row + 1]) {
    row += 1;
    leftMs = next.ms + (isHeld() ? 0 : leftMs);
  }
  leftMs = Math.max(0, leftMs);
  const going = clock.sinceMs !== null && leftMs > 0 && !isHeld();

  let status: Status = rows[row]?.isBreak ? "Break" : "Running";
  if (over || leftMs === 0) status = "Finished";
  else if (!clock.started) status = "Ready";
  else if (!going) status = "Paused";
  return { row, leftMs, secondsLeft: Math.ceil(leftMs / 1000), going, status };
}

export const CLOCK_COMMAND = /^(start|pause|next|previous|nudge)$/;

/** Milliseconds from the start of the first row, at an instant that may be before `sinceMs`. */
export function positionAt(clock: ClockState, rows: readonly TimedRow[], at: number): number {
  const played = clock.sinceMs === null ? 0 : at - clock.sinceMs;
  return rows.slice(0, clock.row + 1).reduce((sum, row) => sum + row.ms, played - clock.leftMs);
}

function seek(clock: ClockState, rows: readonly TimedRow[], position: number): ClockState {
  let leftMs = -Math.max(0, position);
  for (const [row, { ms }] of rows.entries()) {
    leftMs += ms;
    if (leftMs > 0) return { ...clock, row, leftMs };
  }
  return { ...clock, row: rows.length - 1, leftMs: 0, sinceMs: null };
}

function asOf(clock: ClockState, rows: readonly TimedRow[], at: number): ClockState {
  if (clock.sinceMs !== null && at < clock.sinceMs) {
    return seek({ ...clock, sinceMs: at }, rows, positionAt(clock, rows, at));
  }
  const { row, leftMs, going } = readClock(clock, rows, false, at);
  return { ...clock, row, leftMs, sinceMs: going ? at : null };
}

/** The clock after a `CLOCK_COMMAND` that was pressed `at` that instant. */
export function afterCommand(
  before: ClockState,
  rows: readonly TimedRow[],
  { type, at, seconds = 0 }: { type: string; at: number; seconds?: number },
): ClockState {
  const clock = asOf(before, rows, at);
  if (type === "start") {
    const breaksOnly = Boolean(clock.breaksOnly && rows[clock.row]?.isBreak);
    return clock.leftMs ? { ...clock, sinceMs: at, started: true, breaksOnly } : clock;
  }
  if (type === "pause") return { ...clock, sinceMs: null };
  if (type === "nudge") return seek(clock, rows, positionAt(clock, rows, at) - seconds * 1000);
  const row = type === "next" ? clock.row + 1 : Math.max(0, clock.row - 1);
  const opened = rows[row];
  return opened ? { ...clock, row, leftMs: opened.ms } : clock;
}
