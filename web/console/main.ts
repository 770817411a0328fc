/** The host's pages. Each template names its page on <body>. */

import { enhanceForms } from "./forms.ts";
import { startGamePage } from "./game-page.ts";
import { startLayoutsPage } from "./layouts-page.ts";
import "./console.css";

enhanceForms();
for (const time of Array.from(document.querySelectorAll<HTMLElement>("time[data-at]"))) {
  const day = { weekday: "short", day: "numeric", month: "short", year: "numeric" } as const;
  time.textContent = new Date(Number(time.dataset.at)).toLocaleDateString(undefined, day);
}
if (document.body.dataset.page === "game") startGamePage();
if (document.body.dataset.page === "layouts") startLayoutsPage();
