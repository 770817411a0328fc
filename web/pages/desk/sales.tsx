/** What a player has bought: how it was paid, its price, and selling on other terms. */

import { useSignal } from "@preact/signals";
import { ChevronDown } from "lucide";
import type { Player, Price, Sale } from "../../api/generated/wire.ts";
import {
  asMoney,
  asNumber,
  cash,
  commands,
  moneyFormat,
  settings,
} from "../../parts/game/state.ts";
import { formatTimeOfDay } from "../../stage/values.ts";
import { optional } from "../../ui/amounts.ts";
import { bind } from "../../ui/bind.ts";
import { Button, Form, openSheet, type SheetProps } from "../../ui/components.tsx";
import { Input, Pills } from "../../ui/fields.tsx";
import { Icon } from "../../ui/icon.tsx";

type Payment = NonNullable<Sale["payment"]>;
type Part = keyof Price;

const PAYMENTS: Record<Payment, string> = { cash: "Cash", card: "Card", owed: "Owed" };
const PARTS: [Part, string][] = [
  ["prize", "To the prizes"],
  ["fee", "Fee"],
  ["bounty", "Bounty"],
  ["jackpot", "Jackpot"],
  ["chips", "Chips"],
];

const codecOf = (part: Part) => (part === "chips" ? asNumber() : asMoney());
const priceOf = ({ prize = 0, fee = 0, bounty = 0, jackpot = 0 }: Price) =>
  prize + fee + bounty + jackpot;

/** A bounty and a jackpot are left out of a game that has none. */
const partsInUse = (price: Price) =>
  PARTS.filter(
    ([part]) =>
      (part !== "bounty" && part !== "jackpot") || price[part] || settings.value.buyIn[part],
  );

export function SaleRow({ entry, sale }: { entry: Player; sale: Sale }) {
  const open = useSignal(false);
  const { id, purchase = "entry", atMs, chips = 0, bonusChips = 0 } = sale;
  const what = { entry: entry.reEntry ? "Re-entry" : "Buy-in", rebuy: "Rebuy", addOn: "Add-on" }[
    purchase
  ];
  const details = [
    atMs && formatTimeOfDay(atMs, moneyFormat.value.locale, settings.value.timeZone),
    `${asNumber().write(chips + bonusChips)}\u00a0chips`,
    sale.ownPrice && "own price",
  ];
  return (
    <li class="sale" aria-label={what}>
      <button
        type="button"
        class="who"
        title={`Change or refund: ${what}`}
        aria-expanded={open.value}
        onClick={() => bind(open).save(!open.value)}
      >
        <Icon of={ChevronDown} />
        <span>
          <b>
            {what} · {cash(priceOf(sale))}
          </b>
          <small>{details.filter(Boolean).join(" · ")}</small>
        </span>
      </button>
      <Pills<Payment>
        label={`Payment: ${what}`}
        options={PAYMENTS}
        value={sale.payment ?? "cash"}
        save={(payment) => commands.act({ type: "set_payment", sales: [id], payment })}
      />
      {open.value && (
        <div class="columns triples">
          {partsInUse(sale).map(([part, label]) => (
            <Input
              key={part}
              label={label}
              codec={codecOf(part)}
              value={sale[part] ?? 0}
              save={(to) => commands.act({ type: "edit_sale", sale: id, price: { [part]: to } })}
            />
          ))}
          <Input
            label="Bonus chips"
            codec={asNumber()}
            value={bonusChips}
            save={(to) => commands.act({ type: "edit_sale", sale: id, bonusChips: to })}
          />
          <Button
            kind="danger"
            act={() => commands.act({ type: "refund", player: entry.id, sale: id })}
          >
            {purchase === "entry" && entry.sales.length > 1 ? "Refund all" : "Refund"}
          </Button>
        </div>
      )}
    </li>
  );
}

export const openSale = (player: Player) =>
  openSheet(`Sell to ${player.label}`, ({ close }) => <SaleForm player={player} close={close} />);

type Selling = "rebuy" | "add_on" | "register";

function SaleForm({ player, close }: { player: Player } & SheetProps) {
  const { rebuy, collectLater } = settings.value;
  const type = useSignal<Selling>(player.place ? "register" : rebuy.allowed ? "rebuy" : "add_on");
  const payment = useSignal<Payment>(collectLater ? "owed" : "cash");
  const price = useSignal<Price>({});
  const bonusChips = useSignal(0);
  const terms = { payment: payment.value, price: price.value, bonusChips: bonusChips.value };
  const sell = async () =>
    (await commands.act({ type: type.value, player: player.id, ...terms })) && close();
  return (
    <Form submit={sell}>
      {!player.place && (
        <Pills<Selling>
          label="What"
          options={[
            ["rebuy", "Rebuy"],
            ["add_on", "Add-on"],
          ]}
          {...bind(type)}
        />
      )}
      <Pills<Payment> label="Payment" options={PAYMENTS} {...bind(payment)} />
      <div class="columns pairs">
        {partsInUse({}).map(([part, label]) => (
          <Input
            key={part}
            eager
            label={label}
            placeholder="As usual"
            codec={optional(codecOf(part))}
            value={price.value[part] ?? null}
            save={(to) => bind(price).save({ ...price.value, [part]: to ?? undefined })}
          />
        ))}
        <Input eager label="Bonus chips" codec={asNumber()} {...bind(bonusChips)} />
      </div>
      <Button kind="primary">
        Sell the {{ rebuy: "rebuy", add_on: "add-on", register: "re-entry" }[type.value]}
      </Button>
    </Form>
  );
}
