/** Letting one person in: the sale, its terms, and the notice that says where they sit. */

import { computed, signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Player, Register } from "../../api/generated/wire.ts";
import { cash, commands, game } from "../../parts/game/state.ts";
import { Button, openSheet } from "../../ui/components.tsx";
import { dismissToast } from "../../ui/toast.ts";
import { type Line, lineOf } from "./door-lines.ts";
import { openPlayer } from "./player-sheet.tsx";
import { type Terms, TermsForm } from "./terms.tsx";

export const itemFor = ({ player }: Line) => (player ? "reEntry" : "buyIn");

export const seatOf = ({ table, seat }: Player) => (seat ? `Table ${table}, seat ${seat}` : "");

/** The last person whom this page let in. */
const arrival = signal<{ command: string; player: Player } | undefined>(undefined);
const arrived = computed(() =>
  game.value.players.find(({ id }) => id === arrival.value?.player.id),
);

function whoIs({ name, photo, expected, player, stranger }: Line): Partial<Register> {
  if (player) return { player: player.id };
  return expected ? { expected } : { name, photo, someoneElse: stranger === "namesake" };
}

/** `id` is the command's. The server applies it once, however often it is sent. */
export async function letIn(line: Line, terms: Terms, id: string): Promise<boolean> {
  if (!(await commands.send({ ...whoIs(line), ...terms, type: "register", id, drawSeat: true })))
    return false;
  const { player } = lineOf(line);
  if (player) arrival.value = { command: id, player };
  dismissToast();
  return true;
}

/** An earlier try may have made the sale already, on the terms that it had. */
export async function correctSale(line: Line, { payment, price, bonusChips }: Terms) {
  const sale = lineOf(line).player?.sales[0];
  if (!sale) return;
  if (payment) await commands.send({ type: "set_payment", sales: [sale.id], payment });
  if (price || bonusChips !== undefined)
    await commands.send({ type: "edit_sale", sale: sale.id, price, bonusChips });
}

/** Undo reverses only the newest action, which may be another door's. A refund works regardless. */
function takeBack({ command, player }: NonNullable<typeof arrival.value>) {
  const { undo } = game.value;
  if (undo?.command === command) return commands.send({ type: "undo", entry: undo.entry });
  if (arrived.value?.place || arrived.value?.sales.length !== 1) return openPlayer(player);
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
            <Button key={last.command} kind="quiet" act={() => takeBack(last)}>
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
