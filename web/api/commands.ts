/** What a host does to a game, from the display's tray or the game's page. */

import { isKnown, labelOf, pickPlayer } from "../parts/picker.ts";
import { askFirst } from "../ui/dialog.ts";
import { toast, toastFailure } from "../ui/toast.ts";
import { call, Refused, Unreachable } from "./client.ts";
import type { GameView, Manager, Player } from "./generated/wire.ts";
import { newId, retried } from "./retrying.ts";

const TRIES_AFRESH = 6;
const PATIENCE_MS = 2000;

export type Command = { type: string } & Record<string, unknown>;
export type PlayerAction = "rebuy" | "add_on" | "bust";

const QUESTIONS = { rebuy: "Who rebuys?", add_on: "Who adds on?", bust: "Who is out?" };

export class Commands {
  readonly manager: Manager;
  readonly path: string;
  private readonly seen: (game: GameView) => void;

  /** `seen` is given every answer. */
  constructor(manager: Manager, seen: (game: GameView) => void = () => {}) {
    this.seen = seen;
    this.manager = manager;
    this.path = `/api/v1/games/${manager.gameId}`;
  }

  /** Undefined if it failed, which the host has then been told. */
  read(): Promise<GameView | undefined> {
    return this.reported(retried(() => call<GameView>("GET", this.path)));
  }

  /** Undefined if it failed, which the host has then been told. */
  send(command: Command): Promise<GameView | undefined> {
    const sent = { id: newId(), ...command };
    return this.reported(this.deliver(sent).catch((error) => this.offerOverride(sent, error)));
  }

  /** For a command made from the game as last seen. It is made again if the game has moved on. */
  async sendAfresh(make: () => Command, news?: string): Promise<GameView | undefined> {
    for (let tries = 1; ; tries++) {
      const id = newId();
      try {
        const game = await this.deliver({ ...make(), id });
        this.seen(game);
        if (news) this.tell(game, id, news);
        return game;
      } catch (error) {
        const stale = error instanceof Refused && error.path === "version" && tries < TRIES_AFRESH;
        if (!stale) return void toastFailure(error);
        if (!(await this.read())) return undefined;
      }
    }
  }

  /** Send, then say what happened and offer to take it back. */
  async act(command: Command, news?: string): Promise<GameView | undefined> {
    const id = newId();
    const game = await this.send({ ...command, id });
    if (game) this.tell(game, id, news);
    return game;
  }

  private tell({ undo }: GameView, id: string, news?: string): void {
    if (undo?.command === id)
      toast(news ?? undo.summary, { label: "Undo", act: () => this.undo(undo) });
    else if (news) toast(news);
  }

  async undoLast(): Promise<void> {
    const game = await this.read();
    if (game?.undo) await this.undo(game.undo);
    else if (game) toast("There is nothing to undo.");
  }

  /** Asks who, where players have names. */
  async forSomeone(type: PlayerAction): Promise<void> {
    const game = await this.read();
    if (!game) return;
    const playing = game.players.filter((player) => player.place === null);
    if (!playing.some(isKnown)) return this.forPlayer(type);
    pickPlayer(QUESTIONS[type], playing, (player) => this.forPlayer(type, player));
  }

  async forPlayer(type: PlayerAction, player?: Player): Promise<void> {
    if (type !== "bust") return void this.act({ type, player: player?.id });
    // Read afresh, because another host may have busted someone while the picker was open.
    const game = await this.read();
    if (!game) return;
    const rivals = game.players.filter((one) => !one.place && one.id !== player?.id);
    if (!game.settings.buyIn?.bounty || !rivals.some(isKnown)) return this.bust(game, player);
    const question = `Who knocked out ${player ? labelOf(player) : "this player"}?`;
    pickPlayer(question, rivals, (by) => this.bust(game, player, by), "Decide later");
  }

  private bust(
    { facts, settings: { rebuy, timer } }: GameView,
    player?: Player,
    by?: Player,
  ): void {
    const act = () => this.act({ type: "bust", player: player?.id, by: by?.id });
    const rebuysOpen = rebuy?.allowed && Number(facts.round) <= (rebuy.untilLevel ?? Infinity);
    if (facts["players.left"] !== 2 || !(rebuysOpen || timer === "classic")) return void act();
    const detail = `${rebuysOpen ? "Rebuys are open, and this" : "This"} knockout leaves one player.`;
    askFirst("End the game?", detail, "Bust and end the game", act);
  }

  async undo({ entry, summary }: NonNullable<GameView["undo"]>): Promise<void> {
    if (await this.send({ type: "undo", entry })) toast(`Undone: ${summary}`);
  }

  private async offerOverride(command: Command, error: unknown): Promise<GameView | undefined> {
    if (!(error instanceof Refused && error.overridable)) throw error;
    let agreed = false;
    const agree = () => {
      agreed = true;
    };
    await askFirst("Make an exception?", error.message, "Allow it anyway", agree).closed;
    return agreed ? this.deliver({ ...command, override: true }) : undefined;
  }

  private async reported(work: Promise<GameView | undefined>): Promise<GameView | undefined> {
    const game = await work.catch((error) => void toastFailure(error));
    if (game) this.seen(game);
    return game;
  }

  /** Every try carries the same id, so the server applies the command once. */
  private async deliver(body: Command): Promise<GameView> {
    const options = { body, csrf: this.manager.csrf, patienceMs: PATIENCE_MS };
    try {
      return await retried(() => call<GameView>("POST", `${this.path}/commands`, options));
    } catch (error) {
      if (!(error instanceof Unreachable)) throw error;
      throw new Error(
        `That may not have gone through, so check before you tap again. ${error.message}`,
      );
    }
  }
}
