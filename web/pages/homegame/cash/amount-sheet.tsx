/** Asking for a sum, as an amount or as chip counts. */

import { useRef, useState } from "preact/hooks";
import type {
  BuyChips,
  CashChip,
  CashOut,
  CorrectLine,
  LineView,
} from "../../../api/generated/wire.ts";
import { money, moneyFormatOf, optional } from "../../../ui/amounts.ts";
import { openSheet, type SheetProps } from "../../../ui/components.tsx";
import { askFirst } from "../../../ui/dialog.ts";
import { Input, Pills, useRejected } from "../../../ui/fields.tsx";
import { toastFailure } from "../../../ui/toast.ts";
import { _, pgettext } from "../../../words/index.ts";
import { ChipCounter, type Counts, totalOf } from "../chips/counter.tsx";
import { SendingForm } from "../sending.tsx";
import { type Bank, cash, send } from "./bank.ts";
import { entryTitle } from "./entries.ts";

const WAYS = { amount: pgettext("a sum of money", "Amount"), chips: _("Count chips") };
const UNKNOWN_COLOUR = "#888888";

type Way = keyof typeof WAYS;

interface Asking {
  bank: Bank;
  verb: string;
  /** The button's label once chips have been counted. */
  verbWith(amount: string): string;
  command: BuyChips | CashOut | CorrectLine;
  amount: number | null;
  way: Way;
  /** The entry that is being corrected. */
  line?: LineView;
  done?(): void;
}

// Remembered, because a banker who counts one stack by chips will count the next that way too.
let cashOutWay: Way = "amount";

const open = (title: string, asking: Asking) =>
  openSheet(title, ({ close }) => <AmountForm {...asking} close={close} />);

export function openBuyIn(bank: Bank, player: string, done?: () => void): void {
  const { players, buyIn } = bank.view.peek();
  const known = players.find(({ name }) => name.toLowerCase() === player.toLowerCase());
  const topsUp = known?.status === "playing";
  const verb = topsUp
    ? pgettext("button: sell a player more chips", "Top up")
    : pgettext("button: sell a player chips", "Buy in");
  const title = topsUp ? _("Top up {player}", { player }) : _("Buy in {player}", { player });
  const verbWith = (amount: string) =>
    topsUp ? _("Top up {amount}", { amount }) : _("Buy in {amount}", { amount });
  const command: BuyChips = { type: "buy_in", player };
  open(title, { bank, verb, verbWith, command, amount: buyIn || null, way: "amount", done });
}

export function openCashOut(bank: Bank, player: string): void {
  const command: CashOut = { type: "cash_out", player };
  open(_("Cash out {player}", { player }), {
    bank,
    verb: pgettext("button: take a player’s chips back", "Cash out"),
    verbWith: (amount) => _("Cash out {amount}", { amount }),
    command,
    amount: null,
    way: cashOutWay,
  });
}

export function openCorrection(bank: Bank, line: LineView): void {
  const command: CorrectLine = { type: "correct", line: line.id };
  const way = line.chips.length ? "chips" : "amount";
  const verbWith = (amount: string) => _("Save {amount}", { amount });
  open(entryTitle(line), {
    bank,
    verb: _("Save"),
    verbWith,
    command,
    amount: line.amount,
    way,
    line,
  });
}

function AmountForm(props: Asking & SheetProps) {
  const { bank, verb, verbWith, command, line, done, close, ...first } = props;
  const game = bank.view.value;
  const [way, setWay] = useState(first.way);
  const [amount, setAmount] = useState(first.amount);
  const [counts, setCounts] = useState<Counts>(
    Object.fromEntries(line?.chips.map(({ value, count }) => [value, count]) ?? []),
  );
  const counter = useRef<HTMLDivElement>(null);
  const rejected = useRejected(counter);
  const chips = withCounted(game.chips, line);
  const counting = way === "chips" && chips.length > 0;
  const write = (minor: number) => cash(minor, game);

  async function submit(): Promise<void> {
    if (!counting && amount === null) throw new Error(_("Type an amount. For no chips, type 0."));
    const total = counting ? totalOf(chips, counts) : (amount ?? 0);
    const cashingOut = command.type === "cash_out" || line?.kind === "Cash-out";
    const onTable = Math.max(0, game.moneyIn - game.chipsOut + (line?.amount ?? 0));
    if (!cashingOut || total <= onTable || total === line?.amount) return save();
    askFirst(
      _("Cash out {amount}?", { amount: write(total) }),
      _(
        "That is {excess} more than the {amount} on the table. Check the count, and that every buy-in is in the ledger.",
        { excess: write(total - onTable), amount: write(onTable) },
      ),
      _("Cash out anyway"),
      () => save().catch(toastFailure),
    );
  }

  async function save(): Promise<void> {
    const counted = chips.map(({ value }) => ({ value, count: counts[value] ?? 0 }));
    await send(bank, { ...command, ...(counting ? { chips: counted } : { amount }) });
    if (command.type === "cash_out") cashOutWay = way;
    done?.();
    close();
    if (bank.view.peek().over) scrollTo(0, 0); // to who pays whom, which is above the players
  }

  const danger = line && {
    label: _("Remove entry"),
    act: () => send(bank, { type: "remove_line", line: line.id }).then(close, toastFailure),
  };
  const label = counting && !rejected ? verbWith(write(totalOf(chips, counts))) : verb;
  return (
    <SendingForm submit={submit} verb={label} danger={danger}>
      {chips.length > 0 && (
        <Pills<Way> label={_("Enter it as")} options={WAYS} value={way} save={setWay} />
      )}
      {counting ? (
        <ChipCounter
          area={counter}
          chips={chips}
          counts={counts}
          change={setCounts}
          write={write}
        />
      ) : (
        <Input
          eager
          autofocus
          class="sum"
          label={_("Amount in {currency}", { currency: game.currency })}
          codec={optional(money(moneyFormatOf(game)))}
          value={amount}
          save={setAmount}
        />
      )}
    </SendingForm>
  );
}

/** An entry may have been counted with chips that have since left the set. */
function withCounted(chips: CashChip[], line?: LineView): CashChip[] {
  const gone = line?.chips.filter(({ value }) => !chips.some((chip) => chip.value === value)) ?? [];
  return [...chips, ...gone.map(({ value }) => ({ value, colour: UNKNOWN_COLOUR }))];
}
