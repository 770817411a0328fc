/** The bar, the tabs, and the tab that the address names. */

import { computed, useSignalEffect } from "@preact/signals";
import {
  Armchair,
  CircleDot,
  DoorOpen,
  Ellipsis,
  History,
  House,
  type IconNode,
  ListOrdered,
  Megaphone,
  Settings,
  Timer,
  Trophy,
  Tv,
  Users,
} from "lucide";
import type { JSX } from "preact";
import type { GameBoot } from "../../api/generated/wire.ts";
import { commands, game, live, moment } from "../../parts/game/state.ts";
import { HelpLink } from "../../parts/help-link.tsx";
import { askForMessage } from "../../parts/message.ts";
import { waitingNote } from "../../parts/outbox/note.ts";
import { hash } from "../../parts/tabs.ts";
import { Button, openSheet, RawDom } from "../../ui/components.tsx";
import { Icon } from "../../ui/icon.tsx";
import { ChipsTab } from "./chip-set.tsx";
import { DoorTab } from "./door.tsx";
import { LogTab } from "./log.tsx";
import { PayoutsTab } from "./payouts.tsx";
import { PlayersTab } from "./players.tsx";
import { RunTab } from "./run.tsx";
import { Screens } from "./screens.tsx";
import { SetupTab } from "./setup.tsx";
import { StructureTab } from "./structure.tsx";
import { TablesTab } from "./tables.tsx";

interface Tab {
  label: string;
  icon: IconNode;
  Content(props: { boot: GameBoot }): JSX.Element;
}

const TABS: Record<string, Tab> = {
  run: { label: "Run", icon: Timer, Content: RunTab },
  door: { label: "Door", icon: DoorOpen, Content: DoorTab },
  players: { label: "Players", icon: Users, Content: PlayersTab },
  tables: { label: "Tables", icon: Armchair, Content: TablesTab },
  payouts: { label: "Payouts", icon: Trophy, Content: PayoutsTab },
  structure: { label: "Structure", icon: ListOrdered, Content: StructureTab },
  screens: { label: "Screens", icon: Tv, Content: Screens },
  chips: { label: "Chips", icon: CircleDot, Content: ChipsTab },
  setup: { label: "Setup", icon: Settings, Content: SetupTab },
  log: { label: "Log", icon: History, Content: LogTab },
};
/** On a phone, the other tabs are under More. */
const TABS_ON_A_PHONE = 4;

const chosen = computed(() => Object.keys(TABS).find((id) => hash.value === `#${id}`) ?? "run");
const link = computed(() => moment.value && live.link);
/** A one-table game sees no tables until it draws its seats. */
const hasTables = computed(() => {
  const { tables, players, expected, seats } = game.value;
  return tables.length > 0 || players.length + expected.length > seats;
});
const hasDoor = computed(() => game.value.expected.length > 0 && !game.value.facts.gameOver);
const isShown = (id: string) =>
  id === chosen.value || ({ door: hasDoor.value, tables: hasTables.value }[id] ?? true);
const name = computed(() => game.value.name);
const display = computed(() => `/d/${game.value.publicCode}`);

/** A game with a list and nobody in yet begins at the door, unless the address names a tab. */
export function chooseFirstTab(): void {
  if (hash.value || !hasDoor.value || game.value.players.length) return;
  history.replaceState(null, "", "#door");
  hash.value = location.hash;
}

export function Frame({ boot }: { boot: GameBoot }) {
  const tabs = Object.entries(TABS).filter(([id]) => isShown(id));
  const more = Object.entries(TABS).filter(([id]) =>
    isShown(id) ? tabs.findIndex(([shown]) => shown === id) >= TABS_ON_A_PHONE : id === "door",
  );
  const Content = TABS[chosen.value]?.Content ?? RunTab;
  useSignalEffect(() => {
    document.title = `${name.value} · Feltcast`;
  });
  return (
    <>
      <header class="top desk-top">
        <a class="brand" href="/">
          Feltcast
        </a>
        <h1 class="clipped">{name}</h1>
        <nav aria-label="This game">
          {tabs.map(([id, { label, icon }], index) => (
            <a
              key={id}
              href={`#${id}`}
              class={index < TABS_ON_A_PHONE ? "" : "roomy"}
              aria-current={id === chosen.value || undefined}
            >
              <Icon of={icon} />
              {label}
            </a>
          ))}
          <button type="button" onClick={() => openMore(more)}>
            <Icon of={Ellipsis} />
            More
          </button>
        </nav>
        <RawDom class="waiting" make={() => waitingNote(commands)} />
        <span class={`live ${link.value === "live" ? "good" : "complaint"}`} role="status">
          {{ live: "Live", "cut off": "Offline", gone: "Deleted" }[link.value]}
        </span>
        <div class="toolbar roomy">
          <Shortcuts />
        </div>
        <HelpLink part={`game-${chosen.value}`} />
      </header>
      <main class={`wide tab-${chosen.value}`}>
        <Content boot={boot} />
      </main>
    </>
  );
}

function Shortcuts() {
  return (
    <>
      <Button icon={Megaphone} act={() => askForMessage(live, commands)}>
        Message
      </Button>
      <a class="button" href={display} target="_blank" rel="noopener">
        <Icon of={Tv} />
        Open display
      </a>
    </>
  );
}

function openMore(tabs: [string, Tab][]): void {
  openSheet("More", ({ close }) => (
    <div class="menu">
      {tabs.map(([id, { label, icon }]) => (
        <a key={id} class="button" href={`#${id}`} onClick={close}>
          <Icon of={icon} />
          {label}
        </a>
      ))}
      <Shortcuts />
      <a class="button" href="/">
        <Icon of={House} />
        All games
      </a>
    </div>
  ));
}
