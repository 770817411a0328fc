/** The twin of `read` in tournament/clock.py. Both run the same test vectors. */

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
  for (let next = rows[row + 1]; leftMs <= 0 && next; next = rows[row + 1]) {
    leftMs += next.ms;
    row += 1;
  }
  leftMs = Math.max(0, leftMs);
  const going = clock.sinceMs !== null && leftMs > 0;

  let status: Status = rows[row]?.isBreak ? "Break" : "Running";
  if (over || leftMs === 0) status = "Finished";
  else if (!clock.started) status = "Ready";
  else if (!going) status = "Paused";
  return { row, leftMs, secondsLeft: Math.ceil(leftMs / 1000), going, status };
}
