/** The one way to send a command to a tournament, a poll or a cash game. */

import {
  type Body,
  call,
  type Delivery,
  type Inputs,
  type Options,
  Refused,
  type Route,
  Unreachable,
} from "./client.ts";

const PRESSED_AGAIN_WITHIN_MS = 120_000;
const TRIES_IN_TURN = 6;

export type GameCommand = Body<"POST /api/v1/games/{game_id}/commands">;
export type PollCommand = Body<"POST /api/v1/polls/{poll_id}/commands">;
export type CashCommand = Body<"POST /api/v1/cash-games/{game_id}/commands">;

type CommandRoute = Extract<Route, `${string}/commands` | `PUT ${string}/answer`>;

type Sending<R extends CommandRoute> = Inputs<R> & Delivery & { body: object; onRetry(): void };

let unanswered: { request: string; id: string; at: number } | undefined;
let queue: Promise<unknown> | undefined;

/** Plain HTTP has no randomUUID. */
export const newId = () => crypto.getRandomValues(new Uint32Array(3)).join("-");

/** Every try carries the same id, so the server applies the command once. */
export function sendCommand<R extends CommandRoute>(route: R, options: Sending<R>, id = newId()) {
  return call(route, ...([{ ...options, body: { id, ...options.body } }] as Options<R>));
}

/**
 * Like `sendCommand`, but sending an unanswered command again counts as one more try. It suits a
 * form, and not a button whose taps add up.
 */
export async function submitCommand<R extends CommandRoute>(route: R, options: Sending<R>) {
  const request = JSON.stringify([route, options]);
  const earlier = unanswered?.request === request ? unanswered : undefined;
  const id = earlier && Date.now() - earlier.at < PRESSED_AGAIN_WITHIN_MS ? earlier.id : newId();
  unanswered = undefined;
  try {
    return await sendCommand(route, options, id);
  } catch (error) {
    if (error instanceof Unreachable) unanswered = { request, id, at: Date.now() };
    throw error;
  }
}

/**
 * Queue a command that must start from the answer to the one before it. If the server says that
 * the command's `version` or `was` is stale, `catchUp` reads the game again and `send` is called again.
 */
export function inTurn<Result>(
  send: () => Promise<Result>,
  catchUp?: () => Promise<unknown>,
): Promise<Result> {
  const result = Promise.resolve(queue).then(async () => {
    for (let tries = 1; ; tries++) {
      try {
        return await send();
      } catch (error) {
        const stale =
          error instanceof Refused && (error.path === "version" || error.path === "was");
        if (!stale || !catchUp || tries === TRIES_IN_TURN) throw error;
        await catchUp();
      }
    }
  });
  queue = result.catch(() => {});
  return result;
}
