/** Sends a game's presses to the server, in order, for as long as it takes. */

import { call, Refused } from "../../api/client.ts";
import type { GameCommand } from "../../api/commands.ts";
import type { Cause, GameView, Snapshot } from "../../api/generated/wire.ts";
import { counted } from "../../live/ahead.ts";
import type { HostedGame } from "../../live/hosted-game.ts";
import { askBeforeLeaving } from "../../live/keeping.ts";
import { isWaiting, type Press, type Pressed } from "../../live/presses.ts";
import { sleep } from "../../ui/time.ts";
import { _ } from "../../words/index.ts";
import { viewAhead, withRealPlayers } from "./view-ahead.ts";
import { wordsFor } from "./words.ts";

/** How long a tap waits for its answer before it is held, and counted here instead. */
const PATIENCE_MS = { live: 2000, "cut off": 300, gone: 2000 };
const FIRST_TRY_MS = 2000;
const LATER_TRY_MS = 6000;
const RETRY_MS = 1000;
/** Another window sends its own press, unless it takes so long that it must have been closed. */
const ORPHANED_MS = 4000;
/** A window that is cut off, or a copy that is kept for reloading, may lack an applied press. */
const APPLIED_KEPT_MS = 60_000;
/** Signed out, or asked to wait. These say nothing about the command itself. */
const TRY_LATER = [401, 429, 502, 503, 504];

/** Plain data, because the classic popups are another bundle, with classes of their own. */
export type Refusal = Partial<Cause> & { status: number };

export class Outbox {
  readonly live: HostedGame;
  /** The ids of the commands that were sent from this page. */
  readonly sentHere = new Set<string>();
  /** The host's view, as the server last sent it. */
  private known: GameView;
  private heard: Snapshot;
  private readonly path: { game_id: number };
  private readonly watchers: ((view: GameView) => void)[] = [];
  /** For each of this page's presses that has been neither answered nor held. */
  private readonly listeners = new Map<string, (refusal?: Refusal) => void>();
  private newest: Promise<unknown> = Promise.resolve();
  private heldBefore = "[]";
  private sending = false;
  private fetching = false;

  constructor(live: HostedGame, first: GameView) {
    this.live = live;
    this.known = first;
    this.heard = live.scene.snapshot;
    this.path = { game_id: first.id };
    // With another data folder, the same number is another game's.
    for (const press of live.ownPresses.filter(({ code }) => code !== first.publicCode)) {
      if (press.applied) this.forget(press);
      else this.change(press, { refusal: _("The game’s code has changed since it was pressed.") });
    }
    live.presses.watch(() => this.onPresses());
    live.watch(() => this.onDrawn());
    askBeforeLeaving(() => !live.presses.areStored && this.waiting.length > 0);
    void this.send();
  }

  /** The game with the held presses counted in. */
  get view(): GameView {
    return viewAhead(this.known, this.live.ownPresses);
  }

  get waiting(): Press[] {
    return this.live.ownPresses.filter(isWaiting);
  }

  watch(watcher: (view: GameView) => void): void {
    this.watchers.push(watcher);
  }

  accept(view: GameView): void {
    if (view.version < this.known.version) return;
    this.known = view;
    this.tell();
  }

  /** Asks the server for the view, unless it seems to be away. */
  async refresh(): Promise<void> {
    if (this.live.held.length) return;
    await Promise.race([this.fetchView(), sleep(PATIENCE_MS[this.live.link] / 2)]);
  }

  /** Resolves once the command has been applied, refused or held. */
  add(given: GameCommand & { id: string }): Promise<Refusal | undefined> {
    const { live } = this;
    const earlier = live.ownPresses;
    const after = this.waiting.map(({ command }) => command.at + 1);
    const command = { ...given, at: Math.max(live.now(), ...after) };
    const { id: gameId, publicCode: code } = this.known;
    const { view } = this;
    const words = wordsFor(command, view, earlier);
    const endsGame =
      /bust|remaining/.test(command.type) && counted(view, [command]).facts["players.left"] === 1;
    const press = { command, gameId, code, words, endsGame, held: live.held.length > 0 };
    const settled = new Promise<Refusal | undefined>((resolve) => {
      this.listeners.set(command.id, resolve);
      setTimeout(() => this.listeners.has(command.id) && this.holdAll(), PATIENCE_MS[live.link]);
      live.presses.set(command.id, press);
    });
    this.newest = settled;
    return settled;
  }

  /** Whether a command that cannot wait may go now, without overtaking a press. */
  async isClear(): Promise<boolean> {
    await this.newest;
    return !this.live.held.length;
  }

  forget({ command }: Press): void {
    this.live.presses.set(command.id);
  }

  private change({ command: { id } }: Press, changes: Partial<Press>): void {
    const latest = this.live.ownPresses.find(({ command }) => command.id === id);
    if (latest && !latest.applied) this.live.presses.set(id, { ...latest, ...changes });
  }

  private tell(): void {
    const { view } = this;
    for (const watcher of this.watchers) watcher(view);
  }

  private onPresses(): void {
    const presses = this.live.ownPresses;
    const held = JSON.stringify(presses.filter((press) => press.held));
    if (held !== this.heldBefore) this.tell();
    this.heldBefore = held;
    for (const press of presses) if (press.held || !isWaiting(press)) this.answer(press);
    void this.send();
  }

  private answer({ command: { id } }: Press, refusal?: Refusal): void {
    this.listeners.get(id)?.(refusal);
    this.listeners.delete(id);
  }

  private holdAll(): void {
    for (const press of this.waiting) if (!press.held) this.change(press, { held: true });
  }

  private async send(): Promise<void> {
    if (this.sending) return;
    this.sending = true;
    for (let [press] = this.waiting; press; [press] = this.waiting) {
      if (press.held || this.listeners.has(press.command.id)) await this.deliver(press);
      else if (Math.abs(this.live.now() - press.command.at) > ORPHANED_MS) this.holdAll();
      else await sleep(RETRY_MS / 10);
    }
    this.sending = false;
  }

  private async deliver(press: Press): Promise<void> {
    try {
      const view = await call("POST /api/v1/games/{game_id}/commands", {
        path: this.path,
        body: await this.toSend(press.command),
        timeoutMs: press.held ? LATER_TRY_MS : FIRST_TRY_MS,
      });
      this.accept(view);
      const applied = { version: view.version, at: this.live.now() };
      this.change(press, { applied, refusal: undefined }); // another window's try may have failed
    } catch (error) {
      const isAwaited = this.listeners.has(press.command.id);
      if (error instanceof Refused && (isAwaited || !TRY_LATER.includes(error.status))) {
        return this.refuse(press, error);
      }
      await sleep(isAwaited ? RETRY_MS / 4 : RETRY_MS);
    }
  }

  private async toSend(command: Pressed): Promise<Pressed> {
    try {
      return withRealPlayers(command, this.known);
    } catch {
      // Another window may have bought the newcomer in.
      this.accept(await call("GET /api/v1/games/{game_id}", { path: this.path }));
      return withRealPlayers(command, this.known);
    }
  }

  /** A refusal is kept for the host to see, unless they have had it as an answer or undone the press. */
  private refuse(press: Press, { message, status, path, overridable }: Refused): void {
    void this.fetchView(); // the press may have come from a stale page
    const { id } = press.command;
    const undo = this.waiting.find(({ command }) => "command" in command && command.command === id);
    if (undo) this.forget(undo);
    if (undo || this.listeners.has(id)) {
      this.answer(press, { message, status, path, overridable });
      this.forget(press);
    } else this.change(press, { refusal: message });
  }

  private onDrawn(): void {
    const { snapshot } = this.live.scene;
    if (snapshot !== this.heard) {
      // Restoring a backup lowers the version, and nothing that is known here may block it.
      const restored = snapshot.version < this.heard.version;
      if (restored) this.known = { ...this.known, version: snapshot.version - 1 };
      // It can also bring another game under the same version.
      const isSame = snapshot.version === this.heard.version;
      if (isSame && JSON.stringify(snapshot) !== JSON.stringify(this.heard)) void this.fetchView();
      this.heard = snapshot;
      const before = restored ? Infinity : this.live.now() - APPLIED_KEPT_MS;
      for (const press of this.live.presses.all) {
        if (press.applied && press.applied.at < before) this.forget(press);
      }
    }
    void this.followSnapshot();
  }

  /** The socket carries only what a spectator may see, so the view is fetched after each change. */
  private async followSnapshot(): Promise<void> {
    if (this.fetching) return;
    this.fetching = true;
    while (this.live.link === "live" && this.heard.version > this.known.version) {
      if (!(await this.fetchView())) await sleep(RETRY_MS);
    }
    this.fetching = false;
  }

  private async fetchView(): Promise<boolean> {
    const view = await call("GET /api/v1/games/{game_id}", { path: this.path }).catch(() => {});
    if (view) this.accept(view);
    return Boolean(view);
  }
}
