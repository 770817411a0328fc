/** Moves a screen that is added, or given another condition, to where it can show. */

import { call } from "../../../api/client.ts";
import type { Trigger } from "../../../api/generated/layout.ts";
import type { Layout, Screen } from "../../../stage/types.ts";
import { addScreen, reorderScreens, screenLabel } from "../model/screens.ts";
import { edit, editOfferingUndo, endGesture, layout, selection, shownIndex } from "./document.ts";

const NEVER = "false";

let placing: Promise<unknown> = Promise.resolve();
/** A screen that is still to be placed, for as long as the conditions stay as they were. */
let waiting: { index: number; among: string } | undefined;

/** Settles when no screen is waiting for its place, so that a save can include the move. */
export async function placed(): Promise<void> {
  await placing;
  placeScreen();
  await placing;
}

/** A card is never chosen by its place, so it hides nothing. */
const conditions = () =>
  layout.peek().screens.map((screen) => (screen.overlay ? NEVER : (screen.when ?? null)));

export function awaitPlace(index: number): void {
  waiting = { index, among: JSON.stringify(conditions()) };
}

/** After another change to the screens nothing moves, and the problems list says what is hidden. */
async function bestOrder(moved: number) {
  const asked = conditions();
  const body = { conditions: asked, moved };
  const answer = await call("POST /api/v1/conditions/order", { body }).catch(() => undefined);
  if (JSON.stringify(asked) !== JSON.stringify(conditions())) return undefined;
  if (!answer) return void awaitPlace(moved); // the next save asks again
  const change = reorderScreens(
    { layout: layout.peek(), selection: selection.peek() },
    answer.screens,
  );
  return change.layout === layout.peek() ? undefined : change;
}

/** Adding the screen and moving it are one step to undo. */
export function addPlacedScreen(to: Layout, screen: Screen, triggers: Trigger[]): boolean {
  const gesture = "add a screen";
  endGesture();
  if (!edit(addScreen(to, screen, triggers), gesture)) return false;
  placing = bestOrder(shownIndex.peek()).then((change) => change && edit(change, gesture));
  return true;
}

/** Call this when the host has finished changing a screen's condition. */
export function placeScreen(): void {
  if (waiting?.among !== JSON.stringify(conditions())) return;
  const { index } = waiting;
  const screen = layout.peek().screens[index];
  waiting = undefined;
  // A screen that rotates was put after the one that it takes turns with on purpose.
  if (!screen || screen.cycle) return;
  const news = `“${screenLabel(screen, index)}” has moved to where it can show.`;
  placing = bestOrder(index).then((change) => change && editOfferingUndo(change, news));
}
