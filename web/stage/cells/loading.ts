/** Kinds of cell that are bundles of their own, so that a display loads only those it draws. */

import { loadBundle } from "../../ui/bundles.ts";
import { el } from "../../ui/dom.ts";
import { sleep } from "../../ui/time.ts";
import type { Cell, Layout } from "../types.ts";
import type { Content } from "./content.ts";

/** Sent by a cell that was waiting for its kind, which can now be drawn. */
export const KIND_LOADED = "kindloaded";
const RETRY_MS = 2000;

type Maker = (cell: Cell) => Content;

interface Bundle {
  content: Maker;
  /** Keeps the files that the layout's cells of this kind will need. */
  hold?(layout: Layout): void;
}

const kinds = new Map<string, { bundle?: Bundle; loading?: Promise<void> }>();

/** `name` is the key that marks such a cell, and its file in `../on-demand/`. */
export function onDemand(name: string): Maker {
  kinds.set(name, {});
  return (cell) => kinds.get(name)?.bundle?.content(cell) ?? waitingFor(name);
}

/** Fetch every screen's kinds now: the Wi-Fi may be gone when the final table is due. */
export function preloadKinds(layout: Layout): Promise<unknown> {
  const source = JSON.stringify(layout);
  return Promise.all([...kinds.keys()].filter((name) => source.includes(`"${name}":`)).map(load));
}

export const hasVideo = (layout: Layout) => JSON.stringify(layout).includes('"video":');

/** Does nothing until a layout has needed video. */
export function holdVideos(layout: Layout): void {
  kinds.get("video")?.bundle?.hold?.(layout);
}

function waitingFor(name: string): Content {
  const element = el("div", { class: "stage-waiting" });
  void load(name).then(() => element.dispatchEvent(new Event(KIND_LOADED)));
  return { element, kind: "picture", update: () => null };
}

function load(name: string): Promise<void> {
  const kind = kinds.get(name) ?? {};
  kind.loading ??= (async () => {
    while (!kind.bundle) {
      kind.bundle = await loadBundle<Bundle>(`cell-${name}`).catch(() => undefined);
      if (!kind.bundle) await sleep(RETRY_MS);
    }
  })();
  return kind.loading;
}
