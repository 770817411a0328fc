/** The states in which a game can be previewed. The server simulates each one. */

import { call } from "../../api/client.ts";
import type { Stills } from "../../api/generated/wire.ts";
import type { Layout, Scene, Screen } from "../../stage/types.ts";

export const STATES = {
  preGame: "Pre-game",
  running: "Running",
  paused: "Paused",
  break: "On break",
  knockout: "Knockout",
  finalTable: "Final table",
  gameOver: "Game over",
};

export type State = keyof typeof STATES;

export interface Frame {
  game: Omit<Scene, "design">;
  now: number;
  state?: State;
}

/** A snapshot of the game in each state. With no `gameId`, the sample game is used. */
export function loadStills(gameId?: number): Promise<Stills> {
  return call("GET /api/v1/previews/states", { query: { game: gameId }, timeoutMs: 20_000 });
}

export function frameOf({ states, link }: Stills, state: State, passedMs = 0): Frame | undefined {
  const still = states[state];
  return still && { game: { ...still, link }, now: still.at + passedMs, state };
}

/** The conditions of the triggers that show a screen. */
export function conditionsShowing({ triggers = [] }: Layout, { name }: Screen): unknown[] {
  const showing = triggers.filter((one) => name && one.do?.some((act) => act.takeover === name));
  return showing.map(({ when }) => when);
}

/** The card that belongs to the Knockout state. */
export function knockoutCard(layout: Layout): Screen | undefined {
  const onKnockout = (screen: Screen) =>
    /playerEliminated|playerOut/i.test(JSON.stringify(conditionsShowing(layout, screen)));
  return layout.screens.find((screen) => screen.overlay && onKnockout(screen));
}
