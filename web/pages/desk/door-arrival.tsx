/** Letting one person in: the sale, its terms, and the notice that says where they sit. */

import { computed, signal, useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { newId } from "../../api/commands.ts";
import type { Player, Price, Register, Sale } from "../../api/generated/wire.ts";
import { asMoney, asNumber, cash, commands, game, settings } from "../../parts/game/state.ts";
import { labelOf, searchKey } from "../../parts/picker.ts";
import { bind, bindKey } from "../../ui/bind.ts";
import { Button, openSheet, type SheetProps } from "../../ui/components.tsx";
import { Input } from "../../ui/fields.tsx";
import type { Line } from "./door-lines.ts";
import { openPlayer } from "./player-sheet.tsx";

/** The notice may open under a finger that is about to tap again. */
const UNDO_AFTER_MS = 800;
const PARTS = { prize: "To the prize pool", fee: "Fee", bounty: "Bounty", jackpot: "Jackpot" };

type Part = keyof typeof PARTS;
type Parts = Record<Part, number>;
export type Payment = NonNullable<Sale["payment"]>;
export type Terms = Pick<Register, "payment" | "price" | "bonusChips">;

export const PAYMENTS: Record<Payment, string> = { cash: "Cash", card: "Card", owed: "Pay later" };

const parts = Object.keys(PARTS) as Part[];
export const totalOf = (price: Parts) => parts.reduce((sum, part) => sum + price[part], 0);

export function priceOf(reEntry: boolean): Parts {
  const { buyIn, reEntry: offer } = settings.value;
  if (!reEntry) return buyIn;
  return { ...buyIn, prize: offer.prize ?? buyIn.prize, fee: offer.fee ?? buyIn.fee };
}

export const seatOf = ({ table, seat }: Player) => (seat ? `Table ${table}, seat ${seat}` : "");

/** The last person whom this page let in. */
const arrival = signal<{ command: string; player: Player; wasExpected: boolean } | undefined>(
  undefined,
);
const arrived = computed(() =>
  game.value.players.find(({ id }) => id === arrival.value?.player.id),
);

function whoIs({ name, photo, expected, player, stranger }: Line): Partial<Register> {
  if (player) return { player: player.id };
  return expected ? { expected } : { name, photo, someoneElse: stranger === "namesake" };
}

export async function letIn(line: Line, terms: Terms): Promise<boolean> {
  const id = newId();
  const earlier = new Set(game.value.players.map((one) => one.id));
  const view = await commands.send({
    ...whoIs(line),
    ...terms,
    type: "register",
    id,
    drawSeat: true,
  });
  // The answer to a retry may also hold people whom another door has let in since.
  const isTheirs = (one: Player) =>
    line.player ? one.person === line.player.person : searchKey(one.name) === searchKey(line.name);
  const player = view?.players.findLast((one) => !earlier.has(one.id) && isTheirs(one));
  if (player) arrival.value = { command: id, player, wasExpected: Boolean(line.expected) };
  return Boolean(view);
}

/** Undo reverses only the newest action, which may be another door's. A refund works regardless. */
function takeBack({ command, player, wasExpected }: NonNullable<typeof arrival.value>) {
  const { undo } = game.value;
  if (undo?.command === command) return commands.send({ type: "undo", entry: undo.entry });
  if (arrived.value?.place || arrived.value?.sales.length !== 1) return openPlayer(player);
  return commands.send({ type: "refund", player: player.id, expectAgain: wasExpected });
}

/** It stays until the next arrival: if it left by itself, a tap on Undo could land on Card. */
export function ArrivalNotice() {
  const last = arrival.value;
  const player = arrived.value;
  const undoable = useSignal<string | undefined>(undefined);
  useEffect(() => {
    const timer = setTimeout(() => (undoable.value = last?.command), UNDO_AFTER_MS);
    return () => clearTimeout(timer);
  }, [last]);
  useEffect(() => () => (arrival.value = undefined), []);
  return (
    <div role="status" aria-label="Last arrival">
      {last && (
        <div class={`arrival ${player ? "" : "undone"}`}>
          <p>
            <span class="clipped">
              {labelOf(player ?? last.player)}
              {player && (player.place ? " is out" : " is in")}
              {player?.owed ? `, and owes ${cash(player.owed)}` : ""}
            </span>
            <b>{player ? seatOf(player) : "Buy-in undone"}</b>
          </p>
          {player && (
            <Button
              kind="quiet"
              disabled={undoable.value !== last.command}
              act={() => takeBack(last)}
            >
              Undo
            </Button>
          )}
        </div>
      )}
    </div>
  );
}

/** One button for each way to pay, or a single button if there is nothing to pay. */
export function PayButtons(props: { total: number; pay(payment: Payment): unknown }) {
  const ways = props.total ? Object.entries(PAYMENTS) : [["cash", "Let in"]];
  return (
    <div class="toolbar even">
      {ways.map(([payment, label]) => (
        <Button key={label} act={() => props.pay(payment as Payment)}>
          {label}
        </Button>
      ))}
    </div>
  );
}

export function openTerms(line: Line, sell: (terms: Terms) => unknown): void {
  openSheet(line.name, ({ close }) => <TermsForm line={line} sell={sell} close={close} />);
}

function TermsForm({
  line,
  sell,
  close,
}: { line: Line; sell(terms: Terms): unknown } & SheetProps) {
  const usual = priceOf(Boolean(line.player));
  const price = useSignal(usual);
  const bonusChips = useSignal(0);
  const { expected } = line;

  function pay(payment: Payment): void {
    const changed = parts.filter((part) => price.value[part] !== usual[part]);
    const own: Price = Object.fromEntries(changed.map((part) => [part, price.value[part]]));
    close();
    sell({ payment, price: own, bonusChips: bonusChips.value });
  }
  function remove(id: string): void {
    close();
    void commands.act({ type: "remove_expected", expected: [id] });
  }

  const form = useRef<HTMLFormElement>(null);
  return (
    <>
      <form ref={form} class="columns halves" onSubmit={(event) => event.preventDefault()}>
        {parts
          .filter((part) => part === "prize" || usual[part] > 0)
          .map((part) => (
            <Input
              key={part}
              label={PARTS[part]}
              eager
              codec={asMoney()}
              {...bindKey(price, part)}
            />
          ))}
        <Input label="Bonus chips" eager codec={asNumber()} {...bind(bonusChips)} />
      </form>
      <p>
        To pay: <b>{cash(totalOf(price.value))}</b>
      </p>
      <PayButtons
        total={totalOf(price.value)}
        pay={(payment) => form.current?.reportValidity() && pay(payment)}
      />
      {expected && (
        <Button kind="quiet danger" act={() => remove(expected)}>
          Not coming
        </Button>
      )}
    </>
  );
}
