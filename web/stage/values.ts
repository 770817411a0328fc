/** The only values that a browser formats, because they change by themselves. */

/** The twin of `duration` in elements/formats.py. */
export function formatDuration(total: number): string {
  const seconds = Math.max(0, total);
  const hours = Math.floor(seconds / 3600);
  const two = (part: number) => String(Math.floor(part) % 60).padStart(2, "0");
  return `${hours ? `${hours}:` : ""}${two(seconds / 60)}:${two(seconds)}`;
}

const formatters = new Map<string, Intl.DateTimeFormat>();

/** If the server's clock is set during a game, the time of day follows and the game does not. */
export const timeOfDay = { skewMs: 0 };

export function formatTimeOfDay(now: number, locale: string, timeZone: string | null): string {
  const key = `${locale} ${timeZone}`;
  const formatter = formatters.get(key) ?? timeFormatter(locale, timeZone);
  formatters.set(key, formatter);
  // Few display fonts have the narrow space that newer browsers put before "PM".
  return formatter.format(now + timeOfDay.skewMs).replace(/\u202f/g, " ");
}

function timeFormatter(locale: string, timeZone: string | null): Intl.DateTimeFormat {
  const parts = { hour: "numeric", minute: "2-digit" } as const;
  try {
    return new Intl.DateTimeFormat(locale, { ...parts, timeZone: timeZone ?? undefined });
  } catch {
    // An old TV may not know a newer zone's name. Its own time is the next best thing.
    return new Intl.DateTimeFormat(undefined, parts);
  }
}
