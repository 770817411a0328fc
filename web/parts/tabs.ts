/** The tab that a page's address names. */

import { signal } from "@preact/signals";
import { closeDialogs } from "../ui/dialog.ts";

export const hash = signal(location.hash);

// After Back, a dialog would lie over a tab that it does not belong to.
addEventListener("hashchange", () => {
  closeDialogs();
  hash.value = location.hash;
  scrollTo(0, 0);
});
