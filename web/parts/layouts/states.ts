/** What a game can be previewed as. app/designs/rehearsal.py makes each. */

import { call } from "../../api/client.ts";
import type { Stills } from "../../api/generated/wire.ts";
import type { Scene } from "../../stage/types.ts";
import { el } from "../../ui/dom.ts";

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

export function stateButtons<Key extends string>(
  labels: Record<Key, string>,
  first: Key,
  choose: (key: Key) => void,
): HTMLElement {
  const keys = Object.keys(labels) as Key[];
  const mark = (chosen: Key) => {
    for (const [at, one] of buttons.entries())
      one.setAttribute("aria-pressed", `${keys[at] === chosen}`);
  };
  const buttons = keys.map((key) => {
    const onclick = () => {
      mark(key);
      choose(key);
    };
    return el("button", { type: "button", class: "button quiet", onclick }, labels[key]);
  });
  mark(first);
  return el(
    "div",
    { class: "states", attrs: { role: "group", "aria-label": "Shown as" } },
    ...buttons,
  );
}
