/** Selling on terms other than the usual: another payment, an own price or bonus chips. */

import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import type { Price, Register, Sale } from "../../api/generated/wire.ts";
import { codecOf, type Item, type Part, priceOf } from "../../parts/game/prices.tsx";
import { asNumber, cash, settings } from "../../parts/game/state.ts";
import { bind, bindKey } from "../../ui/bind.ts";
import { Button } from "../../ui/components.tsx";
import { Input, useRejected } from "../../ui/fields.tsx";

export type Payment = NonNullable<Sale["payment"]>;
export type Terms = Pick<Register, "payment" | "price" | "bonusChips">;

export const PAYMENTS: Record<Payment, string> = { cash: "Cash", card: "Card", owed: "Pay later" };

const PARTS: [Part, string][] = [
  ["prize", "To the prize pool"],
  ["fee", "Fee"],
  ["bounty", "Bounty"],
  ["jackpot", "Jackpot"],
  ["chips", "Chips"],
];

export const costOf = ({ prize = 0, fee = 0, bounty = 0, jackpot = 0 }: Price) =>
  prize + fee + bounty + jackpot;

export const usualCost = (item: Item) => costOf(priceOf(item, settings.value));

/** A bounty and a jackpot are left out of a game that has none. */
export function PriceFields(props: {
  price: Price;
  bonusChips: number;
  eager?: boolean;
  savePart(part: Part, to: number): unknown;
  saveBonus(to: number): unknown;
}) {
  const { price, eager } = props;
  const isInUse = (part: Part) =>
    (part !== "bounty" && part !== "jackpot") || price[part] || settings.value.buyIn[part];
  return (
    <>
      {PARTS.filter(([part]) => isInUse(part)).map(([part, label]) => (
        <Input
          key={part}
          eager={eager}
          label={label}
          codec={codecOf(part)}
          value={price[part] ?? 0}
          save={(to) => props.savePart(part, to)}
        />
      ))}
      <Input
        eager={eager}
        label="Bonus chips"
        codec={asNumber()}
        value={props.bonusChips}
        save={props.saveBonus}
      />
    </>
  );
}

/** One button for each way to pay, or a single button if there is nothing to pay. */
export function PayButtons(props: {
  total: number;
  free?: string;
  pay(payment: Payment): unknown;
}) {
  const ways = props.total ? Object.entries(PAYMENTS) : [["cash", props.free ?? "Let in"]];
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

/** `children` go under the buttons. What was typed stays until `sell` has succeeded. */
export function TermsForm(props: {
  item: Item;
  sell(terms: Terms): Promise<unknown>;
  children?: ComponentChildren;
}) {
  const usual = priceOf(props.item, settings.value);
  const typed = useSignal<Price>({});
  const bonusChips = useSignal(0);
  const busy = useSignal(false);
  const form = useRef<HTMLFormElement>(null);
  const rejected = useRejected(form);
  const price = { ...usual, ...typed.value };

  async function pay(payment: Payment): Promise<void> {
    if (busy.value || !form.current?.reportValidity()) return;
    const own = Object.entries(typed.value).filter(([part, to]) => to !== usual[part as Part]);
    busy.value = true;
    await props.sell({ payment, price: Object.fromEntries(own), bonusChips: bonusChips.value });
    busy.value = false;
  }

  return (
    <form ref={form} class={`stacked ${busy.value ? "busy" : ""}`}>
      <div class="columns halves">
        <PriceFields
          eager
          price={price}
          bonusChips={bonusChips.value}
          savePart={(part, to) => bindKey(typed, part).save(to)}
          saveBonus={bind(bonusChips).save}
        />
      </div>
      <p>
        To pay: <b>{rejected ? "–" : cash(costOf(price))}</b>
      </p>
      <PayButtons
        total={costOf(price)}
        free={props.item === "rebuy" || props.item === "addOn" ? "Give the chips" : undefined}
        pay={pay}
      />
      {props.children}
    </form>
  );
}
