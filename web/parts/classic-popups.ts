/** All that passes between the display's classic bar and the bundle that holds a host's popups. */

import type { Manager } from "../api/generated/wire.ts";
import type { Outbox } from "./outbox/outbox.ts";

export interface Display {
  outbox: Outbox;
  manager: Manager;
  testSound(name: string): void;
  /** Tells the bar whether the game has an Edit Code. */
  setHasCodes(hasCodes: boolean): void;
}

export type Popup = "players" | "structure" | "setup" | "restart" | "createCodes" | "loadCode";
export type Popups = Record<Popup, () => unknown>;

/** The bundle exports this as `start`. */
export type Start = (display: Display) => Popups;
