import type { Scene } from "../stage/types.ts";
import { sceneAhead } from "./ahead.ts";
import { LiveGame } from "./live-game.ts";
import { isWaiting, type Press, Presses } from "./presses.ts";

/** A game in a host's browser, which is drawn with that browser's presses already made. */
export class HostedGame extends LiveGame {
  readonly presses = new Presses(() => this.onPresses());
  private wasSending = this.ownPresses.some(isWaiting);
  private drawn: { from: Scene; presses: Press[]; scene: Scene } | undefined;

  /** This game's share of the browser's presses. */
  get ownPresses(): Press[] {
    const { manager, room } = this.boot;
    const shown = this.scene.tv ? this.scene.tv.game : room.slice("d/".length);
    return this.presses.all.filter(({ gameId, code }) =>
      manager ? gameId === manager.gameId : code === shown,
    );
  }

  /** The presses that the server has not answered in good time, or at all. */
  get held(): Press[] {
    return this.ownPresses.filter((press) => press.held && isWaiting(press));
  }

  protected override sceneToDraw(): Scene {
    const [from, presses] = [this.scene, this.presses.all];
    if (this.drawn?.from !== from || this.drawn.presses !== presses) {
      this.drawn = { from, presses, scene: sceneAhead(from, this.ownPresses) };
    }
    return this.drawn.scene;
  }

  /** Presses that get through show that the server is back. Any later try could miss a sound. */
  private onPresses(): void {
    const isSending = this.ownPresses.some(isWaiting);
    if (this.wasSending && !isSending && this.link === "cut off") this.connection.reopen();
    this.wasSending = isSending;
    this.draw();
  }
}
