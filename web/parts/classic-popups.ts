/** All that passes between the display's classic bar and the bundle that holds a host's popups. */

import type { LiveGame } from "../live/live-game.ts";

export interface Display {
  game: LiveGame;
  testSound(name: string): void;
  /** Tells the bar whether the game has an Edit Code. */
  setHasCodes(hasCodes: boolean): void;
}

export type Popup = "players" | "structure" | "setup" | "restart" | "createCodes" | "loadCode";
export type Popups = Record<Popup, () => unknown>;

/** The bundle exports this as `start`. It resolves once the host's view of the game has loaded. */
export type Start = (display: Display) => Promise<Popups | undefined>;
