/** The host's pages. Each template names its page on <body>. */

import { enhanceForms } from "./forms.ts";
import { startGallery } from "./gallery/main.ts";
import { startGamePage } from "./game-page.ts";
import { startSettingsPage } from "./settings-page.ts";
import "./console.css";

enhanceForms();
for (const time of Array.from(document.querySelectorAll<HTMLElement>("time[data-at]"))) {
  const day = { weekday: "short", day: "numeric", month: "short", year: "numeric" } as const;
  time.textContent = new Date(Number(time.dataset.at)).toLocaleDateString(undefined, day);
}
const pages: Record<string, () => void> = {
  game: startGamePage,
  layouts: startGallery,
  settings: startSettingsPage,
};
pages[document.body.dataset.page ?? ""]?.();
