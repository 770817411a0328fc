/** A host's commands on a page that runs the night, and so must work with no server. */

import { Refused, Unreachable } from "../../api/client.ts";
import type { GameView, Manager, Player } from "../../api/generated/wire.ts";
import { askFirst } from "../../ui/dialog.ts";
import { type ToastAction, toast } from "../../ui/toast.ts";
import { _ } from "../../words/index.ts";
import { GameCommands, type Identified } from "../game-commands.ts";
import { isKnown, pickPlayer } from "../picker.ts";
import type { Outbox } from "./outbox.ts";
import { canWait } from "./words.ts";

export type PlayerAction = "rebuy" | "add_on" | "bust";

const questions = () => ({
  rebuy: _("Who rebuys?"),
  add_on: _("Who adds on?"),
  bust: _("Who is out?"),
});
const whoKnockedOut = (player?: Player) =>
  player ? _("Who knocked out {name}?", { name: player.label }) : _("Who knocked out this player?");

export class NightCommands extends GameCommands {
  readonly outbox: Outbox;
  private lastBust = Promise.resolve();

  constructor(manager: Manager, outbox: Outbox) {
    super(manager);
    this.outbox = outbox;
  }

  /** As fresh as can be had, and with this page's last press either answered or counted in. */
  async read(): Promise<GameView> {
    await this.outbox.isClear();
    await this.outbox.refresh();
    return this.outbox.view;
  }

  /** For a button that does not say what it undoes, and so asks unless that was done here. */
  async undoLast(): Promise<void> {
    const { undo } = await this.read();
    if (!undo) return toast(_("There is nothing to undo."));
    if (!undo.entry || this.outbox.sentHere.has(undo.command ?? "")) return this.undo(undo);
    const detail = _("The newest action is “{action}”, which was not done on this screen.", {
      action: undo.summary,
    });
    askFirst(_("Undo it anyway?"), detail, _("Undo it"), () => this.undo(undo));
  }

  /** Asks which player, if players have names. */
  async forSomeone(type: PlayerAction): Promise<void> {
    const playing = (await this.read()).players.filter((player) => player.place === null);
    if (!playing.some(isKnown)) return this.forPlayer(type);
    pickPlayer(questions()[type], playing, (player) => this.forPlayer(type, player));
  }

  async forPlayer(type: PlayerAction, player?: Player): Promise<void> {
    if (type !== "bust") {
      return void this.act({ type, player: player?.id, was: player && this.bought(type, player) });
    }
    // One at a time, or two quick taps would both miss that the second ends the game.
    const next = () => this.askAndBust(player);
    this.lastBust = this.lastBust.then(next, next);
    return this.lastBust;
  }

  private async askAndBust(player?: Player): Promise<void> {
    // Read afresh, because another host may have busted someone while the picker was open.
    const game = await this.read();
    const rivals = game.players.filter((one) => !one.place && one.id !== player?.id);
    if (!rivals.some(isKnown)) return this.bust(game, player);
    // Only a bounty is worth a question first. Otherwise it is offered afterwards.
    const later = player && {
      label: _("By whom?"),
      act: () => this.askWhoKnockedOut(player, rivals),
    };
    const bust = (by?: Player) => this.bust(game, player, by, by ? undefined : later);
    if (game.settings.buyIn?.bounty)
      pickPlayer(whoKnockedOut(player), rivals, bust, _("Decide later"));
    else bust();
  }

  /** How many the host believes that a player has had, their own unanswered taps included. */
  bought(type: "rebuy" | "add_on", player: Player): number {
    const unanswered = this.outbox.waiting.filter(
      ({ command, held }) => !held && command.type === type && command.player === player.id,
    );
    return (type === "rebuy" ? player.rebuys : player.addOns) + unanswered.length;
  }

  askWhoKnockedOut(player: Player, rivals: Player[]): void {
    const record = (by?: Player) =>
      this.act({ type: "set_bounty", player: player.id, by: by?.id ?? null });
    pickPlayer(whoKnockedOut(player), rivals, record, _("Not known"));
  }

  private bust(
    { facts, settings: { rebuy, timer } }: GameView,
    player?: Player,
    by?: Player,
    next?: ToastAction,
  ): void {
    if (facts["players.left"] === 1 && !facts.gameOver)
      return void toast(_("The last player cannot bust."));
    const act = () => this.act({ type: "bust", player: player?.id, by: by?.id }, undefined, next);
    const rebuysOpen = rebuy?.allowed && Number(facts.round) <= (rebuy.untilLevel ?? Infinity);
    if (facts["players.left"] !== 2 || !(rebuysOpen || timer === "classic")) return void act();
    const detail = rebuysOpen
      ? _("Rebuys are open, and this knockout leaves one player.")
      : _("This knockout leaves one player.");
    askFirst(_("End the game?"), detail, _("Bust and end the game"), act);
  }

  protected override tell(view: GameView, id: string, news?: string, next?: ToastAction): void {
    const press = this.outbox.waiting.find(({ command }) => command.id === id);
    super.tell(view, id, press ? `${press.words}. ${_("Waiting for Feltcast")}.` : news, next);
  }

  protected override async deliver(command: Identified): Promise<GameView> {
    const { outbox } = this;
    outbox.sentHere.add(command.id);
    if (canWait(command)) {
      const refusal = await outbox.add(command);
      if (refusal) throw new Refused(refusal.status, refusal);
    } else if (await outbox.isClear()) outbox.accept(await super.deliver(command));
    else throw new Unreachable();
    return outbox.view;
  }
}
