/** The classic timer's popups, made of the console's parts. The display loads this for a host. */

import { effect } from "@preact/signals";
import { call } from "../../api/client.ts";
import type { GameView } from "../../api/generated/wire.ts";
import { codeForm } from "../../parts/load-code.ts";
import { openDialog } from "../../ui/dialog.ts";
import { openSheet } from "../../ui/pieces.tsx";
import { after } from "../../ui/time.ts";
import { askToRestart } from "../desk/setup.tsx";
import { follow, game } from "../desk/state.ts";
import { StructureEditor } from "../desk/structure.tsx";
import type { Meeting, Popup } from "../display/classic-bar.ts";
import { keepBackup } from "./backup.ts";
import { Codes, createCodes } from "./codes.tsx";
import { PlayersAndPayouts } from "./players.tsx";
import { openSetup } from "./setup.tsx";
import "../../ui/text.css";
import "../../ui/forms.css";
import "../desk/levels.css";

addEventListener("classic", async (event) => {
  const meeting = (event as CustomEvent<Meeting>).detail;
  const { manager } = meeting.game.boot;
  if (!manager) return;
  let first: GameView | undefined;
  while (!first)
    first = await call<GameView>("GET", `/api/v1/games/${manager.gameId}`).catch(() => after(2000));
  follow(meeting.game, manager, first);
  keepBackup();
  effect(() => meeting.hasCodes(Boolean(game.value.editCode)));

  const popups: Record<Popup, () => unknown> = {
    players: () => openSheet("Players & Payouts", PlayersAndPayouts, "broad"),
    structure: () => openSheet("Blind Structure", StructureEditor, "broad"),
    setup: () => openSetup(meeting.testSound),
    restart: askToRestart,
    createCodes: async () => (await createCodes()) && openSheet("Your codes", Codes),
    loadCode: () =>
      openDialog("Load Code", codeForm(manager.csrf)).element.querySelector("input")?.focus(),
  };
  meeting.open = (popup) => popups[popup]();
});
