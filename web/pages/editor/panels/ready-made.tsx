/** The choice of ready-made screens, each drawn as it would arrive. */

import type { Screen } from "../../../stage/types.ts";
import { addScreen } from "../model/screens.ts";
import { boot } from "../state/boot.ts";
import { parseConditions } from "../state/conditions.ts";
import { edit, layout, shownScreen } from "../state/document.ts";
import { previewSelectedScreen } from "../state/preview.ts";
import { closePopup, openPopup } from "./popup.tsx";
import { Thumbnail } from "./thumbnail.tsx";

const READY_MADE = boot.screens as Screen[];

const withScreen = (screen: Screen) => addScreen(layout.peek(), screen, shownScreen.peek());

async function add(screen: Screen): Promise<void> {
  closePopup();
  if (!edit(withScreen(screen))) return;
  await parseConditions(layout.peek());
  previewSelectedScreen();
}

function onArrival(screen: Screen): Screen | undefined {
  const added = withScreen(screen);
  return added.layout.screens[Number(added.selection[1])];
}

function ReadyMade() {
  return (
    <div class="ready-made">
      {READY_MADE.map((screen) => (
        <button key={screen.name} type="button" role="menuitem" onClick={() => add(screen)}>
          <Thumbnail screen={() => onArrival(screen)} />
          <span>{screen.name}</span>
        </button>
      ))}
    </div>
  );
}

export function openReadyMade(beside: Element): void {
  void parseConditions({ screens: READY_MADE });
  openPopup("Ready-made screens", beside, ReadyMade);
}
