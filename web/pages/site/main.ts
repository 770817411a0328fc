/** The host's pages. Each template names its page on <body>. */

import { enhanceForms } from "../../parts/forms.ts";
import { find } from "../../ui/dom.ts";
import { startAdminPage } from "./accounts/admin-page.ts";
import { startClockPage } from "./clock-page.ts";
import { fillDates } from "./dates.ts";
import { startGallery } from "./gallery/main.ts";
import { startHomePage } from "./home-page.ts";
import { startSettingsPage } from "./settings-page.ts";
import "../../parts/page.css";

enhanceForms();
fillDates();
const pages: Record<string, () => void> = {
  admin: startAdminPage,
  clock: startClockPage,
  home: startHomePage,
  sheet: () => find("#print").addEventListener("click", () => print()),
  layouts: startGallery,
  settings: startSettingsPage,
};
pages[document.body.dataset.page ?? ""]?.();
