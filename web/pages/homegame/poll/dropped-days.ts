/** What a poll loses when dates are taken off it, in words for its host. */

import type { PollView } from "../../../api/generated/wire.ts";
import { counted } from "../../../ui/amounts.ts";
import { dayName } from "../../../ui/days.ts";

const inWords = (items: string[]) => new Intl.ListFormat("en").format(items);

/** Undefined if the dates that go have no votes, and none of them is the chosen one. */
export function lossFromDropping({ invitation, answers, chosen }: PollView, kept: string[]) {
  const dropped = invitation.days.filter((day) => !kept.includes(day));
  const voters = answers.filter(({ votes }) => dropped.some((day) => votes[day]));
  const names = inWords(voters.map(({ name }) => name));
  const dates = inWords(dropped.map((day) => dayName(day)));
  const losses = [
    names && `The votes of ${names} for ${dates} will be deleted.`,
    chosen && dropped.includes(chosen) && `${dayName(chosen)} will no longer be the chosen night.`,
  ].filter(Boolean);
  if (!losses.length) return undefined;
  return { title: `Remove ${counted(dropped.length, "date")}?`, detail: losses.join(" ") };
}
