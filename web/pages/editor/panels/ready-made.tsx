/** The choice of ready-made screens, each drawn as it would arrive. */

import type { Screen } from "../../../stage/types.ts";
import { addReadyMade } from "../model/every-screen.ts";
import { boot } from "../state/boot.ts";
import { parseConditions } from "../state/conditions.ts";
import { layout } from "../state/document.ts";
import { addPlacedScreen, placed } from "../state/placing.ts";
import { previewSelectedScreen } from "../state/preview.ts";
import { closePopup, openPopup } from "./popup.tsx";
import { Thumbnail } from "./thumbnail.tsx";

const READY_MADE = boot.screens as Screen[];

function onArrival(screen: Screen): Screen {
  const added = addReadyMade(layout.peek(), screen);
  return added.layout.screens[Number(added.selection[1])] ?? screen;
}

async function add(screen: Screen): Promise<void> {
  closePopup();
  if (!addPlacedScreen(onArrival(screen))) return;
  await Promise.all([placed(), parseConditions(layout.peek())]);
  previewSelectedScreen();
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
