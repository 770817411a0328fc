/** Dates that a template leaves to the browser, which knows the reader's language and zone. */

const DAY = { weekday: "short", day: "numeric", month: "short", year: "numeric" } as const;
const MINUTE = { ...DAY, hour: "numeric", minute: "2-digit" } as const;

export function fillDates(): void {
  for (const time of Array.from(document.querySelectorAll<HTMLElement>("time[data-at]"))) {
    const format = "withTime" in time.dataset ? MINUTE : DAY;
    time.textContent = new Date(Number(time.dataset.at)).toLocaleString(undefined, format);
  }
}
