/** What files hold, and what they would add, in words. */

import type { FileOutcome, HistoryReport } from "../../../api/generated/wire.ts";
import { counted } from "../../../ui/amounts.ts";
import { locale } from "../state.ts";

const dayOf = (date: string) =>
  new Date(date).toLocaleDateString(locale.value, { dateStyle: "medium", timeZone: "UTC" });

export function holdings({ nights, totals }: HistoryReport): string {
  const [night] = nights;
  if (!night) return totals.length ? counted(totals.length, "total") : "No results yet";
  if (nights.length === 1) {
    const winners = night.results.filter(({ place }) => place === 1).map(({ name }) => name);
    const won = winners.length === 1 && `${winners[0]} won`;
    return [dayOf(night.date), `a field of ${night.field}`, won].filter(Boolean).join(" · ");
  }
  const [first = "", ...later] = nights.map(({ date }) => date).sort();
  const results = nights.reduce((sum, one) => sum + one.results.length, 0);
  const span = `${dayOf(first)} to ${dayOf(later.at(-1) ?? first)}`;
  return `${counted(nights.length, "night")}, ${span} · ${counted(results, "result")}`;
}

export const sumOf = (outcomes: FileOutcome[], key: keyof FileOutcome) =>
  outcomes.reduce((sum, one) => sum + one[key], 0);

/** Such as "12 nights and 30 totals". Empty if they add nothing. */
export function gains(outcomes: FileOutcome[]): string {
  const [nights, totals] = [sumOf(outcomes, "nights"), sumOf(outcomes, "totals")];
  const parts = [nights && counted(nights, "night"), totals && counted(totals, "total")];
  return parts.filter(Boolean).join(" and ");
}

/** What a file does other than simply going in. */
export function remark({ nights, repeatedNights, totals, replacedTotals }: FileOutcome): string {
  if (!nights && !totals) return "Already in the season, or in another of these files";
  if (replacedTotals) return `Replaces the earlier total of ${counted(replacedTotals, "member")}`;
  return repeatedNights ? `${counted(repeatedNights, "night")} already in the season` : "";
}
