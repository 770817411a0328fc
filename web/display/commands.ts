/** What a host does to a game, from the display's tray or the game's page. */

import type { GameView, Manager, Player } from "../generated/wire.ts";
import { call, Unreachable } from "../ui/api.ts";
import { askFirst } from "../ui/dialog.ts";
import { after } from "../ui/time.ts";
import { toast, toastFailure } from "../ui/toast.ts";
import { pickPlayer } from "./picker.ts";

const TRIES = 3;
const BETWEEN_TRIES_MS = 400;
const PATIENCE_MS = 2000;

type Command = { type: string } & Record<string, unknown>;
export type PlayerAction = "rebuy" | "add_on" | "bust";

const QUESTIONS = { rebuy: "Who rebuys?", add_on: "Who adds on?", bust: "Who is out?" };

export class Commands {
  readonly manager: Manager;
  private readonly path: string;

  constructor(manager: Manager) {
    this.manager = manager;
    this.path = `/api/v1/games/${manager.gameId}`;
  }

  /** Undefined if it failed, which the host has then been told. */
  read(): Promise<GameView | undefined> {
    return reported(call<GameView>("GET", this.path));
  }

  /** Undefined if it failed, which the host has then been told. */
  send(command: Command): Promise<GameView | undefined> {
    return reported(this.deliver({ id: newId(), ...command }));
  }

  /** Send, then say what happened and offer to take it back. */
  async act(command: Command, news?: string): Promise<GameView | undefined> {
    const id = newId();
    const game = await this.send({ ...command, id });
    const done = game?.undo?.command === id && game.undo;
    if (done) toast(news ?? done.summary, { label: "Undo", act: () => this.undo(done) });
    else if (game && news) toast(news);
    return game;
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
    if (!playing.some((player) => player.name)) return this.forPlayer(type);
    pickPlayer(QUESTIONS[type], playing, (player) => this.forPlayer(type, player));
  }

  async forPlayer(type: PlayerAction, player?: Player): Promise<void> {
    const act = () => this.act({ type, player: player?.id });
    // Read afresh, because another host may have busted someone while the picker was open.
    const game = type === "bust" ? await this.read() : null;
    if (game === undefined) return;
    if (game?.facts["players.left"] !== 2 || !game.settings.rebuy?.allowed) return void act();
    const detail = "Rebuys are open, and this knockout leaves one player.";
    askFirst("End the game?", detail, "Bust and end the game", act);
  }

  async undo({ entry, summary }: NonNullable<GameView["undo"]>): Promise<void> {
    if (await this.send({ type: "undo", entry })) toast(`Undone: ${summary}`);
  }

  /** Every try carries the same id, so the server applies the command once. */
  private async deliver(body: Command): Promise<GameView> {
    const options = { body, csrf: this.manager.csrf, patienceMs: PATIENCE_MS };
    for (let tries = 1; ; tries++) {
      try {
        return await call<GameView>("POST", `${this.path}/commands`, options);
      } catch (error) {
        if (!(error instanceof Unreachable)) throw error;
        if (tries === TRIES) throw new Error(`That did not go through. ${error.message}`);
        toast("Trying again…");
        await after(BETWEEN_TRIES_MS);
      }
    }
  }
}

/** Plain HTTP has no randomUUID. */
const newId = () => crypto.getRandomValues(new Uint32Array(3)).join("-");

function reported<T>(work: Promise<T>): Promise<T | undefined> {
  return work.catch((error) => void toastFailure(error));
}
