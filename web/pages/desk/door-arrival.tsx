/** Letting one person in: the sale, its terms, and the notice that says where they sit. */

import { computed, signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { newId } from "../../api/commands.ts";
import type { Player, Register } from "../../api/generated/wire.ts";
import { cash, commands, game } from "../../parts/game/state.ts";
import { undoing } from "../../parts/game-commands.ts";
import { isNewcomer, playerOf } from "../../parts/outbox/view-ahead.ts";
import { Button, openSheet } from "../../ui/components.tsx";
import { dismissToast } from "../../ui/toast.ts";
import { type Line, lineOf } from "./door-lines.ts";
import { openPlayer } from "./player-sheet.tsx";
import { type Terms, TermsForm } from "./terms.tsx";

export const itemFor = ({ player }: Line) => (player ? "reEntry" : "buyIn");

export function seatOf(player: Player): string {
  if (isNewcomer(player) && game.value.tables.length) return "Seat to follow";
  return player.seat ? `Table ${player.table}, seat ${player.seat}` : "";
}

/** The last person whom this page let in. */
const arrival = signal<{ command: string; player: Player } | undefined>(undefined);
const arrived = computed(() => playerOf(game.value, arrival.value?.player.id));

function whoIs({ name, photo, expected, player, stranger }: Line): Partial<Register> {
  if (player) return { player: player.id };
  return expected ? { expected } : { name, photo, someoneElse: stranger === "namesake" };
}

export async function letIn(line: Line, terms: Terms): Promise<boolean> {
  const id = newId();
  if (!(await commands.send({ ...whoIs(line), ...terms, type: "register", id, drawSeat: true })))
    return false;
  const { player } = lineOf(line);
  if (player) arrival.value = { command: id, player };
  dismissToast();
  return true;
}

/** Undo reverses only the newest action, which may be another door's. A refund works regardless. */
function takeBack(command: string, player: Player) {
  const { undo } = game.value;
  if (undo?.command === command) return commands.send(undoing(undo));
  if (player.place || player.sales.length !== 1) return openPlayer(player);
  const expectAgain = Boolean(player.listedAs);
  return commands.send({ type: "refund", player: player.id, expectAgain });
}

/** It stays until the next arrival: if it left by itself, a tap on Undo could land on Card. */
export function ArrivalNotice() {
  const last = arrival.value;
  const player = arrived.value;
  useEffect(() => () => (arrival.value = undefined), []);
  return (
    <div role="status" aria-label="Last arrival">
      {last && (
        <div class={`arrival ${player ? "" : "undone"}`}>
          <p>
            <span class="clipped">
              {(player ?? last.player).label}
              {player && (player.place ? " is out" : " is in")}
              {player?.owed ? `, and owes ${cash(player.owed)}` : ""}
            </span>
            <b>{player ? seatOf(player) : "Buy-in undone"}</b>
          </p>
          {player && (
            <Button key={last.command} kind="quiet" act={() => takeBack(last.command, player)}>
              Undo
            </Button>
          )}
        </div>
      )}
    </div>
  );
}

export function openTerms(line: Line, sell: (terms: Terms) => Promise<boolean>): void {
  const { name, expected } = line;
  const remove = (id: string) => commands.act({ type: "remove_expected", expected: [id] });
  openSheet(name, ({ close, dialog }) => (
    <TermsForm item={itemFor(line)} sell={async (terms) => (await sell(terms)) && close()}>
      {expected && (
        <Button kind="quiet danger" act={dialog.closeThen(() => remove(expected))}>
          Not coming
        </Button>
      )}
    </TermsForm>
  ));
}
