import { askToPlayAgain } from "../../parts/play-again.ts";

export function startHomePage(): void {
  for (const again of Array.from(document.querySelectorAll<HTMLElement>("[data-again]"))) {
    again.onclick = () => askToPlayAgain(Number(again.dataset.again));
  }
}
