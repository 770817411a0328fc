/** Moves a screen that is added, or given another condition, to where it can show. */

import { call } from "../../../api/client.ts";
import type { Layout, Screen } from "../../../stage/types.ts";
import { type Path, screenIndex } from "../model/paths.ts";
import { addScreen, reorderScreens, screenLabel } from "../model/screens.ts";
import { edit, editOfferingUndo, endGesture, layout, selection, shownIndex } from "./document.ts";

let placing: Promise<unknown> = Promise.resolve();

/** Settles when no screen is waiting for its place, so that a save can include the move. */
export const placed = () => placing;

const conditions = () => layout.peek().screens.map((screen) => screen.when ?? null);

/** With no answer, or after another change to the screens, the problems list says what is hidden. */
async function bestOrder(moved: number) {
  const asked = conditions();
  const body = { conditions: asked, moved };
  const answer = await call("POST /api/v1/conditions/order", { body }).catch(() => undefined);
  if (!answer || JSON.stringify(asked) !== JSON.stringify(conditions())) return undefined;
  const change = reorderScreens(
    { layout: layout.peek(), selection: selection.peek() },
    answer.screens,
  );
  return change.layout === layout.peek() ? undefined : change;
}

/** Adding the screen and moving it are one step to undo. */
export function addPlacedScreen(to: Layout, screen: Screen): boolean {
  const gesture = "add a screen";
  endGesture();
  if (!edit(addScreen(to, screen), gesture)) return false;
  placing = bestOrder(shownIndex.peek()).then((change) => change && edit(change, gesture));
  return true;
}

/** Call this when the host has finished changing a screen's condition. */
export function placeScreen(path: Path): void {
  const index = screenIndex(path);
  const screen = layout.peek().screens[index];
  // A screen that rotates was put after the one that it takes turns with on purpose.
  if (!screen || screen.cycle) return;
  const news = `“${screenLabel(screen, index)}” has moved to where it can show.`;
  placing = bestOrder(index).then((change) => change && editOfferingUndo(change, news));
}
