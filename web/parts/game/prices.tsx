/** Changing a price, and asking whether that also corrects what is sold. */

import type { Sale } from "../../api/generated/wire.ts";
import { Button, openSheet } from "../../ui/components.tsx";
import { type AllSettings, asMoney, asNumber, cash, commands, game, settings } from "./state.ts";
import { whenSaved } from "./unsaved.ts";
import "./money.css";

const ANSWER_HOLDS_MS = 60_000;

type Price = AllSettings["buyIn"];
export type Part = keyof Price;
export type OfferName = "rebuy" | "reEntry" | "addOn";
export type Item = "buyIn" | OfferName;

const ITEMS: Record<Item, [one: string, several: string]> = {
  buyIn: ["buy-in", "buy-ins"],
  reEntry: ["re-entry", "re-entries"],
  rebuy: ["rebuy", "rebuys"],
  addOn: ["add-on", "add-ons"],
};
const TOTALS: Record<Part, string> = {
  prize: "The prize money collected goes",
  fee: "The fees go",
  bounty: "The bounties go",
  jackpot: "The jackpot goes",
  chips: "The chips in play go",
};

/** The last answer. It also serves for the item's next field, if nothing happens in between. */
let last: { item: Item; correct: boolean; version: number; at: number } | undefined;

export const codecOf = (part: Part) => (part === "chips" ? asNumber() : asMoney());

/** A part of an offer that is left empty follows the buy-in. */
export function priceOf(item: Item, { buyIn, ...offers }: AllSettings): Price {
  if (item === "buyIn") return buyIn;
  const { prize, fee, chips } = offers[item];
  return {
    ...(item === "reEntry" ? buyIn : { bounty: 0, jackpot: 0 }),
    prize: prize ?? buyIn.prize,
    fee: fee ?? buyIn.fee,
    chips: chips ?? buyIn.chips,
  };
}

/** Resolves once the price is saved or the host has cancelled. */
export async function changePrice(item: Item, part: Part, to: number | null): Promise<unknown> {
  const send = (repriceSold: boolean, news?: string) =>
    commands.sendInTurn(
      () => ({ type: "configure", settings: { [item]: { [part]: to } }, repriceSold }),
      news,
    );
  if (settings.value.timer === "classic") return send(true);
  await whenSaved();
  const { sold, effect } = correction(item, part, to);
  if (!sold) return send(false);
  const correct = recentAnswer(item) ?? (await ask(item, part, to));
  if (correct === undefined) return;
  const news = correct
    ? `Corrected ${sold}. ${effect}`
    : `Changed from now on, and not for the ${sold} sold.`;
  const view = await send(correct, news);
  last = view && { item, correct, version: view.version, at: performance.now() };
}

function recentAnswer(item: Item): boolean | undefined {
  if (last?.item !== item || last.version !== game.value.version) return;
  return performance.now() - last.at < ANSWER_HOLDS_MS ? last.correct : undefined;
}

function salesOf(item: Item): Sale[] {
  const itemOf = ({ purchase }: Sale, reEntry: boolean) =>
    purchase === "entry" ? (reEntry ? "reEntry" : "buyIn") : purchase;
  return game.value.players.flatMap(({ sales, reEntry }) =>
    sales.filter((sale) => itemOf(sale, reEntry) === item),
  );
}

/** What a correction would do, in words. `sold` is empty if it would change no sale. */
function correction(item: Item, part: Part, to: number | null) {
  const before = settings.value;
  const after = { ...before, [item]: { ...before[item], [part]: to } };
  const write = part === "chips" ? asNumber().write : cash;
  const counts: string[] = [];
  let [total, change] = [0, 0];
  for (const each of Object.keys(ITEMS) as Item[]) {
    const price = priceOf(each, after)[part];
    const follows = each === item || price !== priceOf(each, before)[part];
    let count = 0;
    for (const sale of salesOf(each)) {
      const { [part]: was = 0, bonusChips = 0 } = sale;
      total += was + (part === "chips" ? bonusChips : 0);
      if (!follows || sale.ownPrice || was === price) continue;
      change += price - was;
      count++;
    }
    if (count) counts.push(`${count.toLocaleString()} ${ITEMS[each][count === 1 ? 0 : 1]}`);
  }
  return {
    price: write(priceOf(item, after)[part]),
    sold: new Intl.ListFormat("en").format(counts),
    effect: `${TOTALS[part]} from ${write(total)} to ${write(total + change)}.`,
  };
}

/** Resolves to whether to correct what is sold, or to undefined if the host cancels. */
async function ask(item: Item, part: Part, to: number | null): Promise<boolean | undefined> {
  let correct: boolean | undefined;
  const title = `Change the ${ITEMS[item][0]}’s ${part} to ${correction(item, part, to).price}?`;
  await openSheet(title, ({ close }) => {
    const { sold, effect } = correction(item, part, to); // another host may still be selling
    const answer = (given: boolean) => () => {
      correct = given;
      close();
    };
    return (
      <>
        <p>Already sold: {sold || "nothing that this changes"}.</p>
        <Button kind="answer" act={answer(true)}>
          <b>Correct what is sold</b> <small>{effect}</small>
        </Button>
        <Button kind="answer" act={answer(false)}>
          <b>From now on</b> <small>What is sold stays as it is.</small>
        </Button>
        <Button act={close}>Cancel</Button>
      </>
    );
  }).closed;
  return correct;
}
