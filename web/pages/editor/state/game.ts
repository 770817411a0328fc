/** The game that the editor was opened for, followed live. */

import { computed, signal } from "@preact/signals";
import { LiveGame } from "../../../live/live-game.ts";
import { GameCommands } from "../../../parts/game-commands.ts";
import { Moment } from "../../../stage/moment.ts";
import { boot } from "./boot.ts";

export const liveMoment = signal<Moment | undefined>(undefined);
export const layoutOnTv = computed(() => liveMoment.value?.scene.design.id);
export const gameId = boot.game?.manager?.gameId;
export const openedFromGame = new URLSearchParams(location.search).has("game");

const commands = boot.game?.manager && new GameCommands(boot.game.manager);

if (boot.game) {
  new LiveGame(boot.game, { draw: (scene, now) => new Moment(scene, now) }).watch((moment) => {
    liveMoment.value = moment;
  });
}

/** Null returns the game to the default. */
export async function putOnTv(layoutId: string | null): Promise<void> {
  await commands?.send({ type: "use_layout", layout: layoutId });
}
