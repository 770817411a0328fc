import { find } from "../ui/dom.ts";
import { askToPlayAgain } from "./play-again.ts";

export function startHomePage(): void {
  const csrf = find("#home").dataset.csrf ?? "";
  for (const time of Array.from(document.querySelectorAll<HTMLElement>("time[data-at]"))) {
    const day = { weekday: "short", day: "numeric", month: "short", year: "numeric" } as const;
    time.textContent = new Date(Number(time.dataset.at)).toLocaleDateString(undefined, day);
  }
  for (const again of Array.from(document.querySelectorAll<HTMLElement>("[data-again]"))) {
    again.onclick = () => askToPlayAgain(Number(again.dataset.again), csrf);
  }
}
