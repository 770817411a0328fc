/** The choice of ready-made screens, each drawn as it would arrive. */

import { useEffect } from "preact/hooks";
import type { Trigger } from "../../../api/generated/layout.ts";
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
const CARD_TRIGGERS = boot.cardTriggers as Trigger[];

const triggersOf = ({ name }: Screen) =>
  CARD_TRIGGERS.filter((trigger) => trigger.do?.some(({ takeover }) => takeover === name));
const themed = (screen: Screen) => withRoles(layout.peek(), onArrival(screen));
const onArrival = (screen: Screen) => dressed(layout.peek(), screen);

async function add(screen: Screen): Promise<void> {
  closePopup();
  if (!addPlacedScreen(themed(screen), onArrival(screen), triggersOf(screen))) return;
  await Promise.all([placed(), parseConditions(layout.peek())]);
  previewSelectedScreen();
}

function Picture({ screen }: { screen: Screen }) {
  const within = () => ({ ...themed(screen), triggers: triggersOf(screen) });
  return <Thumbnail screen={() => onArrival(screen)} layout={within} />;
}

const nameOf = ({ name, overlay }: Screen) => (overlay ? `${name} card` : `${name}`);
const parseReadyMade = () => void parseConditions({ screens: READY_MADE, triggers: CARD_TRIGGERS });

/** The ready-made cards whose name has this text. */
export const cardsNamed = (text: string) =>
  READY_MADE.filter((one) => one.overlay && nameOf(one).toLowerCase().includes(text.toLowerCase()));

/** Among the blocks, where a host looks for them too. */
export function CardTiles({ cards }: { cards: Screen[] }) {
  useEffect(parseReadyMade, []);
  return (
    <section aria-label="Cards">
      <h2 class="label">Cards</h2>
      <ul>
        {cards.map((card) => (
          <li key={card.name} class="block wide card-tile">
            <button type="button" onClick={(event) => event.detail < 2 && add(card)}>
              <div class="window">
                <Picture screen={card} />
              </div>
              <span class="offscreen">Add </span>
              <span class="clipped">{nameOf(card)}</span>
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}

function ReadyMade() {
  return (
    <div class="ready-made">
      {READY_MADE.map((screen) => (
        <button key={screen.name} type="button" role="menuitem" onClick={() => add(screen)}>
          <Picture screen={screen} />
          <span>{nameOf(screen)}</span>
        </button>
      ))}
    </div>
  );
}

export function openReadyMade(beside: Element): void {
  parseReadyMade();
  openPopup("Ready-made screens", beside, ReadyMade);
}
