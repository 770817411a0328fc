/** The prize pool, who wins what, and the closing summary. */

import { Download, Gift, Plus } from "lucide";
import { resolve } from "../../api/client.ts";
import type { Configure, Deduction, Line } from "../../api/generated/wire.ts";
import {
  Balance,
  MAX_PLACES,
  openReward,
  PlacesInput,
  PoolInput,
  Prizes,
  ShowPayouts,
} from "../../parts/game/prizes.tsx";
import {
  asMoney,
  asNumber,
  bindSetting,
  cash,
  commands,
  game,
  settings,
} from "../../parts/game/state.ts";
import { followOnceSaved } from "../../parts/game/unsaved.ts";
import { labelOf } from "../../parts/picker.ts";
import { type Codec, readList, text } from "../../ui/amounts.ts";
import { Button, Card, Fold } from "../../ui/components.tsx";
import { Input, Select, Switch } from "../../ui/fields.tsx";
import { Icon, RemoveButton } from "../../ui/icon.tsx";
import { canDeal, openDeal } from "./endgame.tsx";

const MAX_DEDUCTIONS = 10;
const ROUNDINGS = {
  home: "Home: first place takes the remainder",
  venue: "Venue: last place takes the remainder",
};

export function PayoutsTab() {
  return (
    <div class="console">
      <div>
        <Card title="Prizes" tools={<Balance />}>
          <div class="columns pairs">
            <PoolInput />
            <PlacesInput most={MAX_PLACES} />
          </div>
          {canDeal() && <Button act={openDeal}>Make a deal</Button>}
          <Prizes />
          <div>
            <ShowPayouts />
            <Switch
              label="Lock the payouts"
              hint="They stay as they are, whoever buys in."
              {...bindSetting("lockPayouts")}
            />
          </div>
          <Terms />
        </Card>
      </div>
      <div>
        <Summary />
      </div>
    </div>
  );
}

function asShares(): Codec<number[]> {
  const one = asNumber(2, 0.01, 100);
  return {
    write: (shares) => shares.map(one.write).join(" / "),
    read(typed) {
      const shares = readList(typed, one);
      const total = shares.reduce((sum, share) => sum + share, 0);
      if (shares.length && Math.abs(total - 100) > 0.05)
        throw new Error(`They total ${one.write(total)}, not 100.`);
      if (shares.some((share, at) => share > (shares[at - 1] ?? share)))
        throw new Error("Put the largest first.");
      return shares;
    },
  };
}

function Terms() {
  const { guarantee, deductions, rewards } = settings.value;
  const change = (edit: (all: Deduction[]) => Deduction[], news?: string) =>
    commands.sendInTurn(
      (): Configure => ({
        type: "configure",
        settings: { deductions: edit(settings.peek().deductions) },
      }),
      news,
    );
  const nextPlace = Math.max(game.value.payouts.length, ...rewards.map(({ place }) => place)) + 1;
  return (
    <Fold
      title="Guarantee, deductions and percentages"
      note={guarantee ? `${cash(guarantee)} guaranteed` : ""}
    >
      <div class="columns">
        <Input
          label="Guarantee"
          hint="The house covers any shortfall."
          codec={asMoney()}
          {...bindSetting("guarantee")}
        />
        <Input
          label="Percentages"
          placeholder="The usual ones"
          hint="Such as 50 / 30 / 20."
          maxLength={6000}
          codec={asShares()}
          {...bindSetting("shares")}
        />
      </div>
      <Select label="Rounding, to fives" options={ROUNDINGS} {...bindSetting("rounding")} />
      {deductions.map(({ name = "", amount = 0, percent = 0 }, index) => {
        const set = (key: keyof Deduction) => (value: unknown) =>
          change((all) => all.map((one, at) => (at === index ? { ...one, [key]: value } : one)));
        const news = name ? `Removed the deduction for ${name}` : "Removed the deduction";
        return (
          <fieldset key={index} class="toolbar picking" aria-label={`Deduction ${index + 1}`}>
            <Input
              label="Deducted for"
              placeholder="Dealers"
              value={name}
              codec={text}
              save={set("name")}
            />
            <Input label="Amount" value={amount} codec={asMoney()} save={set("amount")} />
            <Input
              label="Percent"
              value={percent}
              codec={asNumber(2, 0, 100)}
              save={set("percent")}
            />
            <RemoveButton
              label="Remove this deduction"
              remove={() => change((all) => all.toSpliced(index, 1), news)}
            />
          </fieldset>
        );
      })}
      <div class="toolbar even">
        <Button
          icon={Plus}
          disabled={deductions.length >= MAX_DEDUCTIONS}
          act={() => change((all) => [...all, {}])}
        >
          Add a deduction
        </Button>
        <Button icon={Gift} act={() => openReward(nextPlace)}>
          Reward another place
        </Button>
      </div>
    </Fold>
  );
}

function Ledger({ title, lines }: { title: string; lines: Line[] }) {
  const total = lines.reduce((sum, { amount }) => sum + amount, 0);
  return (
    <dl class="ledger">
      {[...lines, { name: title, amount: total }].map(({ name, amount }, index) => (
        <div key={index}>
          <dt>{name}</dt>
          <dd>{cash(amount)}</dd>
        </div>
      ))}
    </dl>
  );
}

function Summary() {
  const { summary, players } = game.value;
  const debtors = players.filter(({ owed }) => owed);
  return (
    <Card title="Summary">
      <Ledger title="Money in" lines={summary.moneyIn} />
      <Ledger title="Money out" lines={summary.moneyOut} />
      {debtors.length > 0 && (
        <p class="warning scrolling">
          Still to pay: {debtors.map((one) => `${labelOf(one)} ${cash(one.owed)}`).join(", ")}.
        </p>
      )}
      <div class="toolbar even">
        {(["csv", "xlsx"] as const).map((kind) => (
          <a
            key={kind}
            class="button"
            href={
              resolve(`GET /api/v1/games/{game_id}/results.${kind}`, { path: commands.path }).url
            }
            download
            onClick={followOnceSaved}
          >
            <Icon of={Download} />
            Results, {kind === "csv" ? "CSV" : "Excel"}
          </a>
        ))}
      </div>
    </Card>
  );
}
