/** The only values that a browser formats, because they change by themselves. */

import type { Countdown } from "../api/generated/wire.ts";
import { _ } from "../words/index.ts";

const DAY = 86_400;
/** A starting time with no date counts as missed for this long, and then means its next coming. */
const LATE = 6 * 3600;
/** Friday's game at 00:30 may mean Friday night, and is read so once Friday's has passed. */
const SMALL_HOURS = 6 * 60;

const two = (part: number, whole = 60) => String(Math.floor(part) % whole).padStart(2, "0");

/** The twin of `duration` in elements/formats.py. */
export function formatDuration(total: number): string {
  const seconds = Math.max(0, total);
  const hours = Math.floor(seconds / 3600);
  return `${hours ? `${hours}:` : ""}${two(seconds / 60)}:${two(seconds)}`;
}

/** The twin of `countdown` in elements/formats.py. */
export function formatCountdown(seconds: number): string {
  const hours = Math.floor(seconds / 3600);
  if (hours >= 24)
    return _("{days}d {hours}h", { days: Math.floor(hours / 24), hours: two(hours, 24) });
  if (hours > 0) return _("{hours}h {minutes}m", { hours, minutes: two(seconds / 60) });
  if (seconds <= 0) return _("now");
  return _("{minutes}m {seconds}s", { minutes: Math.floor(seconds / 60), seconds: two(seconds) });
}

/** If the server's clock is set during a game, the time of day follows and the game does not. */
export const timeOfDay = { skewMs: 0 };

export function formatTimeOfDay(now: number, locale: string, timeZone: string | null): string {
  return formatTime(now + timeOfDay.skewMs, locale, timeZone);
}

/** The twin of `_seconds_until` in elements/values.py. Negative once the time has passed. */
export function secondsUntil({ day, minute }: Countdown, now: number, zone: string | null): number {
  const offsetAt = (second: number) => {
    const wall = formatTime(second * 1000, "en-GB", zone, WITH_DATE)
      .split(/\D+/)
      .map(Number);
    const [date, month = 1, year = 0, hours, minutes] = wall;
    return Date.UTC(year, month - 1, date, hours, minutes) / 1000 - Math.floor(second / 60) * 60;
  };
  const second = Math.floor((now + timeOfDay.skewMs) / 1000);
  const offset = offsetAt(second);
  let left = (day ?? 0) * DAY + minute * 60 - second - offset;
  if (day === null) left = ((((left + LATE) % DAY) + DAY) % DAY) - LATE;
  else if (minute < SMALL_HOURS && left < -LATE) left += DAY;
  // Summer time may begin or end on the way.
  return left > 0 ? left + offset - offsetAt(second + left) : left;
}

const WITH_DATE = { year: "numeric", month: "numeric", day: "numeric" } as const;
const formatters = new Map<string, Intl.DateTimeFormat>();

export function formatTime(at: number, locale: string, zone: string | null, more?: object): string {
  const key = `${locale} ${zone} ${more}`;
  const formatter = formatters.get(key) ?? timeFormatter(locale, zone, more);
  formatters.set(key, formatter);
  // Few display fonts have the narrow space that newer browsers put before "PM".
  return formatter.format(at).replace(/\u202f/g, " ");
}

function timeFormatter(locale: string, zone: string | null, more?: object): Intl.DateTimeFormat {
  const parts = { hour: "numeric", minute: "2-digit", ...more } as const;
  try {
    return new Intl.DateTimeFormat(locale, { ...parts, timeZone: zone ?? undefined });
  } catch {
    // An old TV may not know a newer zone's name. Its own time is the next best thing.
    return new Intl.DateTimeFormat(more && locale, parts);
  }
}
