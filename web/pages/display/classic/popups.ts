/** Loads a host's popups. They need a newer browser than the display, so they are a separate bundle. */

import type { Display, Popup, Popups, Start } from "../../../parts/classic-popups.ts";
import { el } from "../../../ui/dom.ts";
import { sleep } from "../../../ui/time.ts";
import { toastFailure } from "../../../ui/toast.ts";

const TIMEOUT_MS = 3000;

let loading: Promise<Popups | undefined> | undefined;
let failures = 0;

export function loadPopups(display: Display): Promise<Popups | undefined> {
  if (loading) return loading;
  // Browsers remember a failed import, so each new try needs a new address.
  const address = (file: string) => `/static/${file}?v=${display.game.boot.build}&try=${failures}`;
  document.head.append(el("link", { rel: "stylesheet", href: address("classic.css") }));
  loading = import(address("classic.js")).then(
    ({ start }: { start: Start }) => start(display),
    () => {
      failures += 1;
      loading = undefined;
      return undefined;
    },
  );
  return loading;
}

export async function openPopup(display: Display, popup: Popup): Promise<void> {
  const popups = await Promise.race([loadPopups(display), sleep(TIMEOUT_MS)]);
  if (popups) popups[popup]();
  else toastFailure("That could not be opened. It needs a connection, and a browser from 2023 on.");
}
