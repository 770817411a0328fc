/** The game that the editor was opened for, followed live. */

import { computed, effect, signal } from "@preact/signals";
import { call } from "../../../api/client.ts";
import type { LayoutSummary, ScreenView } from "../../../api/generated/wire.ts";
import { LiveGame } from "../../../live/live-game.ts";
import { GameCommands } from "../../../parts/game-commands.ts";
import { Moment } from "../../../stage/moment.ts";
import { boot } from "./boot.ts";

export const liveMoment = signal<Moment | undefined>(undefined);
export const layoutOnTv = computed(() => liveMoment.value?.scene.design.id);
export const revisionOnTv = computed(() => liveMoment.value?.scene.design.revision);
export const gameId = boot.game?.manager?.gameId;

const query = new URLSearchParams(location.search);
export const openedFromGame = query.has("game") && query.get("from") !== "layouts";
export const galleryAddress = gameId ? `/layouts?game=${gameId}` : "/layouts";

export const knownLayouts = signal<LayoutSummary[]>([]);
/** The game's paired TVs that show a layout of their own instead of the game's. */
export const tvsApart = signal<ScreenView[]>([]);

const commands = boot.game?.manager && new GameCommands(boot.game.manager);

if (boot.game) {
  new LiveGame(boot.game, { draw: (scene, now) => new Moment(scene, now) }).watch((moment) => {
    liveMoment.value = moment;
  });
}

/** The socket carries neither of these. After a failure, what was last known stands. */
function readNamesAndTvs(game: number): void {
  call("GET /api/v1/layouts", { query: { game } })
    .then(({ layouts }) => (knownLayouts.value = layouts))
    .catch(() => {});
  call("GET /api/v1/games/{game_id}/screens", { path: { game_id: game } })
    .then(({ screens }) => (tvsApart.value = screens.filter((tv) => tv.game === game && tv.layout)))
    .catch(() => {});
}

if (gameId) {
  effect(() => void (layoutOnTv.value && readNamesAndTvs(gameId)));
  addEventListener("focus", () => readNamesAndTvs(gameId));
}

export function switchGame(id: string): void {
  query.set("game", id);
  location.assign(`?${query}`);
}

/** Null returns the game to the default. */
export async function putOnTv(layoutId: string | null, news?: string): Promise<void> {
  await commands?.act({ type: "use_layout", layout: layoutId }, news);
}
