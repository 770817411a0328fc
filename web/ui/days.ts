/** A day is `2027-01-15`, which is the same day in every time zone. */

import { _, language } from "../words/index.ts";
import type { Codec } from "./amounts.ts";

const atNoon = (day: string) => new Date(`${day}T12:00`);
const twoDigits = (number: number) => String(number).padStart(2, "0");

export const dayOf = (date: Date) =>
  `${date.getFullYear()}-${twoDigits(date.getMonth() + 1)}-${twoDigits(date.getDate())}`;

export const today = () => dayOf(new Date());

/** For `Intl`. An English page writes dates and times as its browser does. */
export const dateLocale = () => (language() === "en" ? undefined : language());

export function dayName(day: string, length: "short" | "long" = "short"): string {
  const year = atNoon(day).getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  const parts = { weekday: length, day: "numeric", month: length, year } as const;
  return atNoon(day).toLocaleDateString(dateLocale(), parts);
}

/** For an `<input type="date">`, which holds nothing while its date is incomplete. */
export const day: Codec<string> = {
  write: (value) => value,
  read(typed) {
    if (!typed) throw new Error(_("Choose a date."));
    if (!/^[1-9]\d{3}-/.test(typed)) throw new Error(_("Give all four digits of the year."));
    return typed;
  },
};
