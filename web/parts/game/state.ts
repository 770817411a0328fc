/** The game that the page runs, kept up to date with what every host does. */

import { computed, signal } from "@preact/signals";
import { call, type Options, type Route } from "../../api/client.ts";
import { type GameCommand, inTurn, newId } from "../../api/commands.ts";
import type { GameView, Manager, Settings } from "../../api/generated/wire.ts";
import type { LiveGame } from "../../live/live-game.ts";
import type { Moment } from "../../stage/moment.ts";
import { formatMoney, money, moneyFormatOf, number } from "../../ui/amounts.ts";
import { sleep } from "../../ui/time.ts";
import { toastFailure } from "../../ui/toast.ts";
import { GameCommands } from "../game-commands.ts";
import { track } from "./unsaved.ts";

const RETRY_MS = 1500;
const TIMEOUT_MS = 20_000;

type Full<T> = { [Key in keyof T]-?: Exclude<T[Key], undefined> };
export type AllSettings = Full<Settings> & { buyIn: Full<NonNullable<Settings["buyIn"]>> };

// `followGame` gives each its value before anything is drawn.
export let live: LiveGame;
export let commands: TrackedCommands;
export const game = signal(undefined as unknown as GameView);
export const moment = signal(undefined as unknown as Moment);

export const settings = computed(() => game.value.settings as AllSettings);
export const currentRow = computed(() => moment.value.clock.row);
export const playing = computed(() => game.value.players.filter((player) => !player.place));
export const moneyFormat = computed(() =>
  moneyFormatOf({ ...settings.value, minorUnits: game.value.minorUnits }),
);

export const cash = (minor: number) => formatMoney(minor, moneyFormat.value);
export const asMoney = () => money(moneyFormat.value);
export const asNumber = (decimals?: number, least?: number, most?: number) =>
  number(moneyFormat.value.locale, decimals, least, most);

class TrackedCommands extends GameCommands {
  override send(command: GameCommand): Promise<GameView | undefined> {
    return track(super.send(command));
  }

  /** For a change to a whole list. `make` is called again if the game has moved on. */
  async sendInTurn(
    make: () => Exclude<GameCommand, { type: "undo" }>,
    news?: string,
  ): Promise<GameView | undefined> {
    const id = newId();
    const send = async () => {
      const view = await this.deliver({ ...make(), id, version: game.peek().version });
      acceptView(view); // before the next in the queue is made
      return view;
    };
    const view = await track(this.reported(inTurn(send, () => this.load().then(acceptView))));
    if (view && news) this.tell(view, id, news);
    return view;
  }
}

export function followGame(watched: LiveGame, manager: Manager, first: GameView): void {
  live = watched;
  commands = new TrackedCommands(manager, acceptView);
  game.value = first;
  let fetching = false;
  let heard = live.scene.snapshot.version;
  // The socket carries only what a spectator may see, so the host's view is fetched after each
  // change.
  live.watch(async (now) => {
    moment.value = now;
    const { version } = live.scene.snapshot;
    // Restoring a backup lowers the version, and the newer view held here must not block the
    // restored one.
    if (version < heard) game.value = { ...game.peek(), version: version - 1 };
    heard = version;
    if (fetching) return;
    fetching = true;
    while (live.link === "live" && live.scene.snapshot.version > game.peek().version) {
      await call("GET /api/v1/games/{game_id}", { path: commands.path }).then(acceptView, () =>
        sleep(RETRY_MS),
      );
    }
    fetching = false;
  });
}

export function acceptView(view: GameView): void {
  if (view.version >= game.peek().version) game.value = view;
}

/** If `news` is given, it is shown in a toast with an Undo button. */
export const configure = (changes: Settings, news?: string) =>
  commands.sendInTurn(() => ({ type: "configure", settings: changes }), news);

/** The props of a field that edits one setting. */
export function bindSetting<Key extends keyof Settings>(key: Key) {
  return { value: settings.value[key], save: (to: AllSettings[Key]) => configure({ [key]: to }) };
}

/** Resolves to undefined after a failure, which has been shown to the host. */
export function request<R extends Route>(route: R, ...[inputs]: Options<R>) {
  const options = [{ ...inputs, timeoutMs: TIMEOUT_MS }] as Options<R>;
  return call(route, ...options).catch((error) => void toastFailure(error));
}
