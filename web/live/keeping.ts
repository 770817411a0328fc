/** Has the service worker keep a host's page, so that it reloads with no server. */

import type { KeepRequest } from "../api/keeping.ts";
import { bundleAddress } from "../ui/bundles.ts";
import type { LiveGame } from "./live-game.ts";

/** Changes that come this close together are kept in one go. */
const GATHER_MS = 500;

const files = new Set<string>();
let kept = false;
let timer: number | undefined;

/** Plain HTTP has no service workers, and a browser that blocks storage may throw. */
function workers(): ServiceWorkerContainer | undefined {
  try {
    return navigator.serviceWorker;
  } catch {
    return undefined;
  }
}

function ask(): void {
  clearTimeout(timer);
  timer = undefined;
  const main = document.querySelector<HTMLMetaElement>("[name=kept-with]")?.content ?? "";
  const script = document.querySelector("script[src]")?.getAttribute("src") ?? "";
  const request: KeepRequest = { page: location.href, main, script, files: [...files] };
  void workers()?.ready.then(({ active }) => active?.postMessage(request));
}

function askSoon(): void {
  timer ??= window.setTimeout(ask, GATHER_MS);
}

function noteFiles(loaded: PerformanceEntry[]): void {
  const before = files.size;
  for (const { name } of loaded) {
    if (/\/static\/.*\.(woff2|js|css)\b/.test(name)) files.add(name.replace(/&try=\d+$/, ""));
  }
  if (files.size > before) askSoon();
}

export function keepPage(): void {
  const container = workers();
  if (!container) return;
  kept = "keptAt" in document.documentElement.dataset;
  container.onmessage = ({ data }) => {
    kept = data;
  };
  container.register("/service-worker.js").catch(() => "the page then asks before it is left");
  noteFiles(performance.getEntriesByType("resource"));
  new PerformanceObserver((list) => noteFiles(list.getEntries())).observe({
    entryTypes: ["resource"],
  });
  addEventListener("online", askSoon);
  // A hidden page may be frozen or closed before its timer fires.
  document.addEventListener("visibilitychange", () => timer && ask());
  ask();
}

/** Keeps the game as it last stood. Where that cannot be done, warns before the page is lost. */
export function keepGame(game: LiveGame): void {
  // A game's desk and display are kept together, and the display may turn classic.
  for (const type of ["js", "css"]) files.add(bundleAddress("classic", type));
  keepPage();
  let [link, { snapshot }] = [game.link, game.scene];
  game.watch(() => {
    const changed = game.link !== link || game.scene.snapshot !== snapshot;
    [link, { snapshot }] = [game.link, game.scene];
    if (changed && link !== "cut off") askSoon();
  });
  askBeforeLeaving(() => !kept && game.link === "cut off");
}

export function askBeforeLeaving(wouldLose: () => boolean): void {
  addEventListener("beforeunload", (event) => {
    if (!wouldLose()) return;
    event.preventDefault();
    event.returnValue = true; // for Chromium before 119
  });
}
