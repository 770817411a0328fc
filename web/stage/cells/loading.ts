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

const kinds = new Map<string, { make?: Maker; loading?: Promise<void> }>();

/** `name` is the key that marks such a cell, and its file in `../on-demand/`. */
export function onDemand(name: string): Maker {
  kinds.set(name, {});
  return (cell) => kinds.get(name)?.make?.(cell) ?? waitingFor(name);
}

/** Fetch every screen's kinds now: the Wi-Fi may be gone when the final table is due. */
export function preloadKinds(layout: Layout): Promise<unknown> {
  const source = JSON.stringify(layout);
  return Promise.all([...kinds.keys()].filter((name) => source.includes(`"${name}":`)).map(load));
}

function waitingFor(name: string): Content {
  const element = el("div", { class: "stage-waiting" });
  void load(name).then(() => element.dispatchEvent(new Event(KIND_LOADED)));
  return { element, kind: "picture", update: () => null };
}

function load(name: string): Promise<void> {
  const kind = kinds.get(name) ?? {};
  kind.loading ??= (async () => {
    while (!kind.make) {
      const bundle = await loadBundle<{ content: Maker }>(`cell-${name}`).catch(() => undefined);
      if (bundle) kind.make = bundle.content;
      else await sleep(RETRY_MS);
    }
  })();
  return kind.loading;
}
