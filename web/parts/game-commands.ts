/** Sending a command to a game, and telling the host what came of it. */

import { Refused, Unreachable } from "../api/client.ts";
import { type GameCommand, newId, sendCommand } from "../api/commands.ts";
import type { GameView, Manager } from "../api/generated/wire.ts";
import { askFirst } from "../ui/dialog.ts";
import { type ToastAction, toast, toastFailure, toastRetry } from "../ui/toast.ts";
import { _ } from "../words/index.ts";

const TIMEOUT_MS = 2000;

export type Identified = GameCommand & { id: string };

type Undoable = NonNullable<GameView["undo"]>;

/** A command that is still waiting has no entry in the log. */
export const undoing = ({ entry, command }: Undoable): GameCommand =>
  entry ? { type: "undo", entry } : { type: "undo", command };

export const reported = (work: Promise<GameView | undefined>) =>
  work.catch((error) => void toastFailure(error));

export class GameCommands {
  readonly manager: Manager;
  /** The path parameters of this game's routes. */
  readonly path: { game_id: number };

  constructor(manager: Manager) {
    this.manager = manager;
    this.path = { game_id: manager.gameId };
  }

  /** Resolves to undefined after a failure, which has been shown to the host. */
  send(command: GameCommand): Promise<GameView | undefined> {
    // The server, and not a page that may be stale, knows whether to ask before reopening a game.
    const admits = /^register|^set_entries/.test(command.type);
    const sent = { ...(admits && { reopen: false }), ...command, id: command.id ?? newId() };
    return reported(this.deliver(sent).catch((error) => this.offerOverride(sent, error)));
  }

  /** Send, then say what happened and offer to take it back. `next` is offered too. */
  async act(
    command: GameCommand,
    news?: string,
    next?: ToastAction,
  ): Promise<GameView | undefined> {
    const id = command.id ?? newId();
    const game = await this.send({ ...command, id });
    if (game) this.tell(game, id, news, next);
    return game;
  }

  protected tell({ undo }: GameView, id: string, news?: string, next?: ToastAction): void {
    if (undo?.command === id)
      toast(news ?? undo.summary, next, { label: _("Undo"), act: () => this.undo(undo) });
    else if (news) toast(news);
  }

  async undo(step: Undoable): Promise<void> {
    if (await this.send(undoing(step))) toast(_("Undone: {action}", { action: step.summary }));
  }

  private async offerOverride(command: Identified, error: unknown): Promise<GameView | undefined> {
    if (!(error instanceof Refused && error.overridable)) throw error;
    let agreed = false;
    const agree = () => (agreed = true);
    await askFirst(_("Make an exception?"), error.message, _("Allow it anyway"), agree).closed;
    return agreed ? this.deliver({ ...command, override: true } as Identified) : undefined;
  }

  protected async deliver(body: Identified): Promise<GameView> {
    const options = { path: this.path, body, timeoutMs: TIMEOUT_MS, onRetry: toastRetry };
    try {
      return await sendCommand("POST /api/v1/games/{game_id}/commands", options);
    } catch (error) {
      if (!(error instanceof Unreachable)) throw error;
      throw new Error(
        `${_("That may not have gone through, so check before you tap again.")} ${error.message}`,
      );
    }
  }
}
