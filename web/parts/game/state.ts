/** The game that the page runs, kept up to date with what every host does. */

import { computed, signal } from "@preact/signals";
import { call, type Options, type Route } from "../../api/client.ts";
import { type GameCommand, inTurn, newId } from "../../api/commands.ts";
import type { GameView, Manager, Settings } from "../../api/generated/wire.ts";
import type { HostedGame } from "../../live/hosted-game.ts";
import type { Moment } from "../../stage/moment.ts";
import { formatMoney, money, moneyFormatOf, number } from "../../ui/amounts.ts";
import { toastFailure } from "../../ui/toast.ts";
import { reported } from "../game-commands.ts";
import { NightCommands } from "../outbox/commands.ts";
import type { Outbox } from "../outbox/outbox.ts";
import { replacedBy } from "../outbox/settings.ts";
import { track } from "./unsaved.ts";

const TIMEOUT_MS = 20_000;

type Full<T> = { [Key in keyof T]-?: Exclude<T[Key], undefined> };
export type AllSettings = Full<Settings> & { buyIn: Full<NonNullable<Settings["buyIn"]>> };

// `followGame` gives each its value before anything is drawn.
export let live: HostedGame;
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

class TrackedCommands extends NightCommands {
  override send(command: GameCommand): Promise<GameView | undefined> {
    return track(super.send(command));
  }

  /** For a change to a whole list. `make` is called again if the game has moved on. */
  async sendInTurn(make: () => Change, news?: string): Promise<GameView | undefined> {
    const id = newId();
    const send = () => this.deliver({ ...withWhatItReplaces(make()), id });
    const view = await track(reported(inTurn(send, () => this.read())));
    if (view && news) this.tell(view, id, news);
    return view;
  }
}

type Change = Exclude<GameCommand, { type: "undo" }>;

/** A change that may have to wait says what it replaces, since by then the version will be another. */
function withWhatItReplaces(change: Change): Change {
  const { settings, rows, version } = game.peek();
  if (change.type === "configure") return { ...change, was: replacedBy(change.settings, settings) };
  return change.type === "set_structure" ? { ...change, was: rows } : { ...change, version };
}

export function followGame(outbox: Outbox, manager: Manager): void {
  live = outbox.live;
  commands = new TrackedCommands(manager, outbox);
  game.value = outbox.view;
  outbox.watch((view) => {
    game.value = view;
  });
  live.watch((now) => {
    moment.value = now;
  });
}

export const acceptView = (view: GameView) => commands.outbox.accept(view);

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
