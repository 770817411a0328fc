/** Loads a host's popups. They need a newer browser than the display, so they are a separate bundle. */

import type { Display, Popup, Popups, Start } from "../../../parts/classic-popups.ts";
import { loadBundle } from "../../../ui/bundles.ts";
import { sleep } from "../../../ui/time.ts";
import { toastFailure } from "../../../ui/toast.ts";
import { _ } from "../../../words/index.ts";

const TIMEOUT_MS = 3000;

let loading: Promise<Popups | undefined> | undefined;

export function loadPopups(display: Display): Promise<Popups | undefined> {
  loading ??= loadBundle<{ start: Start }>("classic").then(
    ({ start }) => start(display),
    () => {
      loading = undefined;
      return undefined;
    },
  );
  return loading;
}

export async function openPopup(display: Display, popup: Popup): Promise<void> {
  const popups = await Promise.race([loadPopups(display), sleep(TIMEOUT_MS)]);
  if (popups) popups[popup]();
  else
    toastFailure(_("That could not be opened. It needs a connection, and a browser from 2023 on."));
}
