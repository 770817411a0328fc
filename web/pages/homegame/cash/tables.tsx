/** The banker's cash games, and opening one. */

import { useState } from "preact/hooks";
import { call } from "../../../api/client.ts";
import type { CashGamesBoot, NewCashGame } from "../../../api/generated/wire.ts";
import {
  counted,
  minorUnitsOf,
  money,
  moneyFormatOf,
  required,
  requiredText,
} from "../../../ui/amounts.ts";
import { Button, Card } from "../../../ui/components.tsx";
import { Input, Select } from "../../../ui/fields.tsx";
import { remember, remembered } from "../../../ui/memory.ts";
import { goTo } from "../../../ui/navigation.ts";
import { SetPicker } from "../chips/set-picker.tsx";
import { inMinorUnits, labelled } from "../chips/sets.ts";
import { SendingForm } from "../sending.tsx";
import { cash } from "./bank.ts";

export function TablesPage({ boot }: { boot: CashGamesBoot }) {
  const [making, setMaking] = useState(!boot.games.length);
  return (
    <>
      <div class="heading">
        <h1>Cash games</h1>
        <a class="button quiet" href="/cash/take">
          Take over
        </a>
        {!making && (
          <Button kind="primary" act={() => setMaking(true)}>
            New game
          </Button>
        )}
      </div>
      {making && (
        <Card kind="slim" title="New cash game">
          <NewTable boot={boot} />
        </Card>
      )}
      <div class="games">
        {boot.games.map((game) => (
          <a key={game.id} class="card" href={`/c/${game.publicCode}`}>
            <p class={`label ${game.over || game.handedOver ? "" : "good"}`}>
              {game.handedOver ? "Handed over" : game.over ? "Cashed out" : "Open"}
            </p>
            <h2>{game.name}</h2>
            <p class="blinds">{cash(game.moneyIn, game)}</p>
            <p class="muted">
              {counted(game.players, "player")} ·{" "}
              {new Date(game.changedMs).toLocaleDateString(undefined, { dateStyle: "medium" })}
            </p>
          </a>
        ))}
      </div>
    </>
  );
}

const faceValue = (value: number) =>
  value.toLocaleString(undefined, { minimumFractionDigits: Number.isInteger(value) ? 0 : 2 });

function NewTable({ boot }: { boot: CashGamesBoot }) {
  const sets = labelled(boot.chipSets);
  const [name, setName] = useState("Cash Game");
  const [currency, setCurrency] = useState(boot.games[0]?.currency ?? boot.currency);
  // Not in minor units, so that it reads the same when the currency changes.
  const [buyIn, setBuyIn] = useState(20);
  const [wanted, setWanted] = useState(remembered("cash-chip-set") ?? "");
  const label = sets.has(wanted) ? wanted : ([...sets.keys()][0] ?? "");
  const minorUnits = minorUnitsOf(currency);

  async function create(): Promise<void> {
    const set = sets.get(label);
    const chips = set && inMinorUnits(set, minorUnits);
    const body: NewCashGame = { name, currency, buyIn: Math.round(buyIn * minorUnits), chips };
    const game = await call("POST /api/v1/cash-games", { body });
    remember("cash-chip-set", label);
    await goTo(`/c/${game.publicCode}`);
  }

  return (
    <SendingForm submit={create} verb="Open the table">
      <Input eager label="Name" codec={requiredText} value={name} save={setName} />
      <div class="columns halves">
        <Input
          eager
          label="Usual buy-in"
          codec={required(money(moneyFormatOf({ locale: boot.locale, currency, minorUnits })))}
          value={Math.round(buyIn * minorUnits)}
          save={(minor) => setBuyIn(minor / minorUnits)}
        />
        <Select label="Currency" value={currency} options={boot.currencies} save={setCurrency} />
      </div>
      <SetPicker sets={sets} value={label} choose={setWanted} />
      <small>
        Chips count at face value:{" "}
        {sets
          .get(label)
          ?.chips.map(({ value }) => faceValue(value))
          .join(" · ")}
      </small>
    </SendingForm>
  );
}
