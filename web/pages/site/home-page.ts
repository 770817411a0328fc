import { askToPlayAgain } from "../../parts/play-again.ts";
import { find } from "../../ui/dom.ts";

export function startHomePage(): void {
  const csrf = find("#home").dataset.csrf ?? "";
  for (const again of Array.from(document.querySelectorAll<HTMLElement>("[data-again]"))) {
    again.onclick = () => askToPlayAgain(Number(again.dataset.again), csrf);
  }
}
