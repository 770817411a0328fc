/** The pages outside a game. A TV opens some of them, so this bundle runs on Chromium 68. */

import { startPage } from "../../parts/boot.tsx";
import { AdminPage } from "./admin-page.tsx";
import { ClockPage } from "./clock-page.tsx";
import { fillTimes } from "./dates.ts";
import { GalleryPage } from "./gallery/gallery-page.tsx";
import { HomePage } from "./home-page.tsx";
import { SettingsPage } from "./settings-page.tsx";
import "../../parts/page-styles.ts";

fillTimes();
document.querySelector("#print")?.addEventListener("click", () => print());
startPage({
  admin: AdminPage,
  clock: ClockPage,
  home: HomePage,
  layouts: GalleryPage,
  settings: SettingsPage,
});
