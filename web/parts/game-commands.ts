/** What a host does to a game, from the display's tray or the game's page. */

import { call, Refused, Unreachable } from "../api/client.ts";
import { type GameCommand, newId, sendCommand } from "../api/commands.ts";
import type { GameView, Manager, Player } from "../api/generated/wire.ts";
import { askFirst } from "../ui/dialog.ts";
import { type ToastAction, toast, toastFailure, toastRetry } from "../ui/toast.ts";
import { isKnown, pickPlayer } from "./picker.ts";

const TIMEOUT_MS = 2000;

export type PlayerAction = "rebuy" | "add_on" | "bust";

const QUESTIONS = { rebuy: "Who rebuys?", add_on: "Who adds on?", bust: "Who is out?" };
const whoKnockedOut = (player?: Player) => `Who knocked out ${player?.label ?? "this player"}?`;

export class GameCommands {
  readonly manager: Manager;
  /** The path parameters of this game's routes. */
  readonly path: { game_id: number };
  private readonly seen: (game: GameView) => void;

  /** `seen` is called with every view of the game that the server returns. */
  constructor(manager: Manager, seen: (game: GameView) => void = () => {}) {
    this.seen = seen;
    this.manager = manager;
    this.path = { game_id: manager.gameId };
  }

  /** Resolves to undefined after a failure, which has been shown to the host. */
  read(): Promise<GameView | undefined> {
    return this.reported(this.load());
  }

  /** Resolves to undefined after a failure, which has been shown to the host. */
  send(command: GameCommand): Promise<GameView | undefined> {
    // The server, and not a page that may be stale, knows whether to ask before reopening a game.
    const admits = /^register|^set_entries/.test(command.type);
    const sent = { id: newId(), ...(admits && { reopen: false }), ...command };
    return this.reported(this.deliver(sent).catch((error) => this.offerOverride(sent, error)));
  }

  /** Send, then say what happened and offer to take it back. `next` is offered too. */
  async act(
    command: GameCommand,
    news?: string,
    next?: ToastAction,
  ): Promise<GameView | undefined> {
    const id = newId();
    const game = await this.send({ ...command, id });
    if (game) this.tell(game, id, news, next);
    return game;
  }

  protected tell({ undo }: GameView, id: string, news?: string, next?: ToastAction): void {
    if (undo?.command === id)
      toast(news ?? undo.summary, next, { label: "Undo", act: () => this.undo(undo) });
    else if (news) toast(news);
  }

  async undoLast(): Promise<void> {
    const game = await this.read();
    if (game?.undo) await this.undo(game.undo);
    else if (game) toast("There is nothing to undo.");
  }

  /** Asks which player, if players have names. */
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
    if (!rivals.some(isKnown)) return this.bust(game, player);
    // Only a bounty is worth a question first. Otherwise it is offered afterwards.
    const later = player && { label: "By whom?", act: () => this.askWhoKnockedOut(player, rivals) };
    const bust = (by?: Player) => this.bust(game, player, by, by ? undefined : later);
    if (game.settings.buyIn?.bounty)
      pickPlayer(whoKnockedOut(player), rivals, bust, "Decide later");
    else bust();
  }

  askWhoKnockedOut(player: Player, rivals: Player[]): void {
    const record = (by?: Player) =>
      this.act({ type: "set_bounty", player: player.id, by: by?.id ?? null });
    pickPlayer(whoKnockedOut(player), rivals, record, "Not known");
  }

  private bust(
    { facts, settings: { rebuy, timer } }: GameView,
    player?: Player,
    by?: Player,
    next?: ToastAction,
  ): void {
    const act = () => this.act({ type: "bust", player: player?.id, by: by?.id }, undefined, next);
    const rebuysOpen = rebuy?.allowed && Number(facts.round) <= (rebuy.untilLevel ?? Infinity);
    if (facts["players.left"] !== 2 || !(rebuysOpen || timer === "classic")) return void act();
    const detail = `${rebuysOpen ? "Rebuys are open, and this" : "This"} knockout leaves one player.`;
    askFirst("End the game?", detail, "Bust and end the game", act);
  }

  async undo({ entry, summary }: NonNullable<GameView["undo"]>): Promise<void> {
    if (await this.send({ type: "undo", entry })) toast(`Undone: ${summary}`);
  }

  private async offerOverride(command: GameCommand, error: unknown): Promise<GameView | undefined> {
    if (!(error instanceof Refused && error.overridable)) throw error;
    let agreed = false;
    const agree = () => (agreed = true);
    await askFirst("Make an exception?", error.message, "Allow it anyway", agree).closed;
    return agreed ? this.deliver({ ...command, override: true } as GameCommand) : undefined;
  }

  protected async reported(work: Promise<GameView | undefined>): Promise<GameView | undefined> {
    const game = await work.catch((error) => void toastFailure(error));
    if (game) this.seen(game);
    return game;
  }

  protected load(): Promise<GameView> {
    return call("GET /api/v1/games/{game_id}", { path: this.path, onRetry: toastRetry });
  }

  protected async deliver(body: GameCommand): Promise<GameView> {
    const options = { path: this.path, body, timeoutMs: TIMEOUT_MS, onRetry: toastRetry };
    try {
      return await sendCommand("POST /api/v1/games/{game_id}/commands", options);
    } catch (error) {
      if (!(error instanceof Unreachable)) throw error;
      throw new Error(
        `That may not have gone through, so check before you tap again. ${error.message}`,
      );
    }
  }
}
