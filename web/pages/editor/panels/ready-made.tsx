/** The choice of ready-made screens, each drawn as it would arrive. */

import type { Screen } from "../../../stage/types.ts";
import { withRoles } from "../blocks/roles.ts";
import { dressed } from "../model/every-screen.ts";
import { boot } from "../state/boot.ts";
import { parseConditions } from "../state/conditions.ts";
import { layout } from "../state/document.ts";
import { addPlacedScreen, placed } from "../state/placing.ts";
import { previewSelectedScreen } from "../state/preview.ts";
import { closePopup, openPopup } from "./popup.tsx";
import { Thumbnail } from "./thumbnail.tsx";

const READY_MADE = boot.screens as Screen[];

const themed = (screen: Screen) => withRoles(layout.peek(), onArrival(screen));
const onArrival = (screen: Screen) => dressed(layout.peek(), screen);

async function add(screen: Screen): Promise<void> {
  closePopup();
  if (!addPlacedScreen(themed(screen), onArrival(screen))) return;
  await Promise.all([placed(), parseConditions(layout.peek())]);
  previewSelectedScreen();
}

function ReadyMade() {
  return (
    <div class="ready-made">
      {READY_MADE.map((screen) => (
        <button key={screen.name} type="button" role="menuitem" onClick={() => add(screen)}>
          <Thumbnail screen={() => onArrival(screen)} layout={() => themed(screen)} />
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
