/** A month in which several days can be tapped. */

import { ChevronLeft, ChevronRight, X } from "lucide";
import { useState } from "preact/hooks";
import { Button } from "../../../ui/components.tsx";
import { dateLocale, dayName, dayOf } from "../../../ui/days.ts";
import { Icon, IconButton } from "../../../ui/icon.tsx";
import { toastFailure } from "../../../ui/toast.ts";
import { _, ngettext } from "../../../words/index.ts";

const MAX_DAYS = 20;
const A_MONDAY = new Date(2024, 0, 1);

const daysFrom = (first: Date, length: number) =>
  Array.from({ length }, (_empty, n) => new Date(first.getFullYear(), first.getMonth(), n + 1));

function monthsUntil(day: string | undefined, today: Date): number {
  const [year = 0, month = 0] = day?.split("-").map(Number) ?? [];
  return Math.max(0, 12 * (year - today.getFullYear()) + month - 1 - today.getMonth());
}

export function DayPicker({ days, change }: { days: string[]; change(days: string[]): void }) {
  const today = new Date();
  const [ahead, setAhead] = useState(() => monthsUntil(days[0], today));
  const first = new Date(today.getFullYear(), today.getMonth() + ahead);
  const length = new Date(first.getFullYear(), first.getMonth() + 1, 0).getDate();

  function toggle(day: string): void {
    if (days.includes(day)) change(days.filter((other) => other !== day));
    else if (days.length < MAX_DAYS) change([...days, day].sort());
    else
      toastFailure(
        ngettext(
          "A poll offers at most {count} date.",
          "A poll offers at most {count} dates.",
          MAX_DAYS,
        ),
      );
  }

  return (
    <fieldset class="day-picker">
      <legend>{_("Dates to offer")}</legend>
      <header class="toolbar">
        <IconButton
          of={ChevronLeft}
          label={_("Earlier month")}
          disabled={ahead === 0}
          onClick={() => setAhead(ahead - 1)}
        />
        <b aria-live="polite">
          {first.toLocaleDateString(dateLocale(), { month: "long", year: "numeric" })}
        </b>
        <IconButton
          of={ChevronRight}
          label={_("Later month")}
          onClick={() => setAhead(ahead + 1)}
        />
      </header>
      <div class="month">
        {daysFrom(A_MONDAY, 7).map((date) => (
          <small key={date.getDay()} aria-hidden="true">
            {date.toLocaleDateString(dateLocale(), { weekday: "short" })}
          </small>
        ))}
        {daysFrom(first, length).map((date) => (
          <button
            key={dayOf(date)}
            type="button"
            style={{ gridColumn: date.getDay() || 7 }}
            aria-label={dayName(dayOf(date), "long")}
            aria-pressed={days.includes(dayOf(date))}
            disabled={dayOf(date) < dayOf(today)}
            onClick={() => toggle(dayOf(date))}
          >
            {date.getDate()}
          </button>
        ))}
      </div>
      <div class="toolbar">
        {days.map((day) => (
          <Button
            key={day}
            aria-label={_("Remove {date}", { date: dayName(day) })}
            act={() => toggle(day)}
          >
            {dayName(day)}
            <Icon of={X} />
          </Button>
        ))}
      </div>
    </fieldset>
  );
}
