/** What a game can be previewed as. app/designs/rehearsal.py makes each. */

import { call } from "../../api/client.ts";
import type { Stills } from "../../api/generated/wire.ts";
import type { Scene } from "../../stage/types.ts";

export const STATES = {
  preGame: "Pre-game",
  running: "Running",
  paused: "Paused",
  break: "On break",
  finalTable: "Final table",
  gameOver: "Game over",
};

export type State = keyof typeof STATES;

export interface Frame {
  game: Omit<Scene, "design">;
  now: number;
}

/** Of the sample game, if no other is given. */
export function loadStills(gameId?: number): Promise<Stills> {
  return call("GET /api/v1/previews/states", { query: { game: gameId }, timeoutMs: 20_000 });
}

export function frameOf({ states, link }: Stills, state: State, passedMs = 0): Frame | undefined {
  const still = states[state];
  return still && { game: { ...still, link }, now: still.at + passedMs };
}
