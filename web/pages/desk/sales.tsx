/** What a player has bought: how it was paid, its price, and selling on other terms. */

import { useSignal } from "@preact/signals";
import { ChevronDown } from "lucide";
import type { GameCommand } from "../../api/commands.ts";
import type { Player, Sale } from "../../api/generated/wire.ts";
import { asNumber, cash, commands, moneyFormat, settings } from "../../parts/game/state.ts";
import { formatTime } from "../../stage/values.ts";
import { bind } from "../../ui/bind.ts";
import { Button, openSheet, type SheetProps } from "../../ui/components.tsx";
import { Pills } from "../../ui/fields.tsx";
import { Icon } from "../../ui/icon.tsx";
import { costOf, PAYMENTS, type Payment, PriceFields, type Terms, TermsForm } from "./terms.tsx";

export function SaleRow({ entry, sale }: { entry: Player; sale: Sale }) {
  const open = useSignal(false);
  const { id, purchase = "entry", atMs, skewMs = 0, chips = 0, bonusChips = 0 } = sale;
  const what = { entry: entry.reEntry ? "Re-entry" : "Buy-in", rebuy: "Rebuy", addOn: "Add-on" }[
    purchase
  ];
  const cost = costOf(sale);
  const details = [
    atMs && formatTime(atMs + skewMs, moneyFormat.value.locale, settings.value.timeZone),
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
            {what} · {cost ? cash(cost) : "free"}
          </b>
          <small>{details.filter(Boolean).join(" · ")}</small>
        </span>
      </button>
      {(cost > 0 || sale.payment === "owed") && (
        <Pills<Payment>
          label={`Payment: ${what}`}
          options={{ ...PAYMENTS, owed: "Owed" }}
          value={sale.payment ?? "cash"}
          save={(payment) => commands.act({ type: "set_payment", sales: [id], payment })}
        />
      )}
      {open.value && (
        <div class="columns triples">
          <PriceFields
            price={sale}
            bonusChips={bonusChips}
            savePart={(part, to) =>
              commands.act({ type: "edit_sale", sale: id, price: { [part]: to } })
            }
            saveBonus={(to) => commands.act({ type: "edit_sale", sale: id, bonusChips: to })}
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

const COMMANDS = { rebuy: "rebuy", addOn: "add_on", reEntry: "register" } as const;

function SaleForm({ player, close }: { player: Player } & SheetProps) {
  const usual = settings.value.rebuy.allowed ? "rebuy" : "addOn";
  const item = useSignal<keyof typeof COMMANDS>(player.place ? "reEntry" : usual);
  async function sell(terms: Terms): Promise<void> {
    const [type, sale] = [COMMANDS[item.value], { player: player.id, ...terms }];
    const command: GameCommand =
      type === "register"
        ? { type, ...sale }
        : { type, ...sale, was: commands.bought(type, player) };
    if (await commands.act(command)) close();
  }
  return (
    <>
      {player.place ? (
        <p>A re-entry.</p>
      ) : (
        <Pills
          label="What"
          options={[
            ["rebuy", "Rebuy"],
            ["addOn", "Add-on"],
          ]}
          {...bind(item)}
        />
      )}
      <TermsForm item={item.value} sell={sell} />
    </>
  );
}
