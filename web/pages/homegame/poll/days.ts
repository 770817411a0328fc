/** A day is `2027-01-15`, which is the same day in every time zone. */

const atNoon = (day: string) => new Date(`${day}T12:00`);
const twoDigits = (number: number) => String(number).padStart(2, "0");

export const dayOf = (date: Date) =>
  `${date.getFullYear()}-${twoDigits(date.getMonth() + 1)}-${twoDigits(date.getDate())}`;

export function dayName(day: string, length: "short" | "long" = "short"): string {
  const year = atNoon(day).getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  const parts = { weekday: length, day: "numeric", month: length, year } as const;
  return atNoon(day).toLocaleDateString(undefined, parts);
}

export const timeName = (start: string) =>
  new Date(`2000-01-01T${start}`).toLocaleTimeString(undefined, { timeStyle: "short" });
