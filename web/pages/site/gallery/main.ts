/** The gallery: every layout, drawn live with the host's own game. */

import { call } from "../../../api/client.ts";
import type { Boot, LayoutSummary } from "../../../api/generated/wire.ts";
import { LiveGame } from "../../../live/live-game.ts";
import { GameCommands } from "../../../parts/game-commands.ts";
import { chooseLayoutFile, importFile } from "../../../parts/layouts/files.ts";
import { openLibrary } from "../../../parts/media/library.ts";
import { Moment } from "../../../stage/moment.ts";
import { el, fill, find } from "../../../ui/dom.ts";
import { takeDrops } from "../../../ui/files.ts";
import { toastFailure } from "../../../ui/toast.ts";
import { Card, type Gallery } from "./card.ts";
import { Showing } from "./showing.ts";
import "./gallery.css";

const SHELVES: [string, (layout: LayoutSummary) => boolean][] = [
  ["Yours", (layout) => Boolean(layout.mine)],
  ["From other hosts", (layout) => Boolean(layout.owner)],
  ["Built in", (layout) => layout.builtin],
];

export function startGallery(): void {
  const page = find("#gallery");
  const boot: Boot | null = JSON.parse(page.dataset.boot ?? "null");
  const live = boot
    ? new LiveGame(boot, { draw: (scene, now) => new Moment(scene, now) })
    : undefined;
  const commands = boot?.manager && new GameCommands(boot.manager);
  let cards = new Map<string, Card>();

  const showing = new Showing(live, () => {
    for (const card of cards.values()) card.draw();
  });
  const gallery: Gallery = {
    showing,
    refresh,
    async putOnTv({ id, name }) {
      await commands?.act({ type: "use_layout", layout: id }, `${name} is on the TV`);
    },
  };

  async function refresh(): Promise<void> {
    const list = await call("GET /api/v1/layouts").catch(toastFailure);
    if (!list) return;
    const keyed = list.layouts.map((layout) => [JSON.stringify(layout), layout] as const);
    if (keyed.length === cards.size && keyed.every(([key]) => cards.has(key))) return;
    cards = new Map(
      keyed.map(([key, layout]) => [key, cards.get(key) ?? new Card(layout, gallery)]),
    );
    const shelves = SHELVES.map(([heading, holds]) => {
      const own = Array.from(cards.values()).filter((card) => holds(card.layout));
      const elements = own.map((card) => card.element);
      return (
        own.length > 0 && el("section", {}, el("h2", { class: "label" }, heading), ...elements)
      );
    });
    fill(page, ...shelves);
  }

  const importing = { done: refresh };
  find("#states").append(showing.buttons);
  find("#import").onclick = () => chooseLayoutFile(importing);
  find("#library").onclick = () => openLibrary();
  takeDrops(document.body, ([file]) => {
    if (file && /^(image|audio)\//.test(file.type)) openLibrary(undefined, [file]);
    else if (file) void importFile(file, importing);
  });
  document.querySelector("#game")?.addEventListener("change", ({ target }) => {
    location.replace(`?game=${(target as HTMLSelectElement).value}`);
  });
  // Also on coming back from the editor, in this tab or another.
  for (const event of ["pageshow", "focus"]) addEventListener(event, refresh);
}
