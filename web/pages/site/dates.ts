/** Dates are written by the browser, which knows the reader's language and time zone. */

import { language } from "../../words/index.ts";

const DAY = { day: "numeric", month: "short", year: "numeric" } as const;

export function writeDate(ms: number, more: Intl.DateTimeFormatOptions = {}): string {
  const locale = language() === "en" ? undefined : language();
  return new Date(ms).toLocaleString(locale, { ...DAY, ...more });
}

/** For the visitor's list of clocks, which Jinja draws. */
export function fillTimes(): void {
  const format = { weekday: "short", hour: "numeric", minute: "2-digit" } as const;
  for (const time of Array.from(document.querySelectorAll<HTMLElement>("time[data-at]")))
    time.textContent = writeDate(Number(time.dataset.at), format);
}
