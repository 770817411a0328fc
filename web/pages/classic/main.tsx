/** The classic timer's popups, which the display loads for a host. */

import { effect } from "@preact/signals";
import type { Start } from "../../parts/classic-popups.ts";
import { keepBackup } from "../../parts/codes/backup.ts";
import { Codes, createCodes } from "../../parts/codes/codes.tsx";
import { askToRestart } from "../../parts/game/setup.tsx";
import { followGame, game } from "../../parts/game/state.ts";
import { CodeForm } from "../../parts/load-code.tsx";
import { StructureEditor } from "../../parts/structure/editor.tsx";
import { ImportButton } from "../../parts/structure/import.tsx";
import { openPopup, openSheet } from "../../ui/components.tsx";
import { _ } from "../../words/index.ts";
import { PlayersAndPayouts } from "./players.tsx";
import { openSetup } from "./setup.tsx";
import "../../ui/text.css";
import "../../ui/forms.css";
import "../../parts/structure/structure.css";
import "./popups.css";

function Structure() {
  return (
    <>
      <StructureEditor />
      <ImportButton />
    </>
  );
}

export const start: Start = (display) => {
  followGame(display.outbox, display.manager);
  keepBackup();
  effect(() => display.setHasCodes(Boolean(game.value.editCode)));

  return {
    players: () => openSheet(_("Players & Payouts"), PlayersAndPayouts, "broad"),
    structure: () => openSheet(_("Blind Structure"), Structure, "broad"),
    setup: () => openSetup(display.testSound),
    restart: askToRestart,
    createCodes: async () => (await createCodes()) && openSheet(_("Your codes"), Codes),
    loadCode: () => openPopup(_("Load Code"), () => <CodeForm focused />),
  };
};
