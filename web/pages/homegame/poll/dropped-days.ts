/** What a poll loses when dates are taken off it, in words for its host. */

import type { PollView } from "../../../api/generated/wire.ts";
import { dayName } from "../../../ui/days.ts";
import { _, language, ngettext } from "../../../words/index.ts";

const inWords = (items: string[]) => new Intl.ListFormat(language()).format(items);

/** Undefined if the dates that go have no votes, and none of them is the chosen one. */
export function lossFromDropping({ invitation, answers, chosen }: PollView, kept: string[]) {
  const dropped = invitation.days.filter((day) => !kept.includes(day));
  const voters = answers.filter(({ votes }) => dropped.some((day) => votes[day]));
  const names = inWords(voters.map(({ name }) => name));
  const dates = inWords(dropped.map((day) => dayName(day)));
  const losses = [
    names && _("The votes of {names} for {dates} will be deleted.", { names, dates }),
    chosen &&
      dropped.includes(chosen) &&
      _("{date} will no longer be the chosen night.", { date: dayName(chosen) }),
  ].filter(Boolean);
  if (!losses.length) return undefined;
  return {
    title: ngettext("Remove {count} date?", "Remove {count} dates?", dropped.length),
    detail: losses.join(" "),
  };
}
