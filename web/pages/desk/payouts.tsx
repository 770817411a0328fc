/** The prize pool, and who wins what. */

import { Gift, Plus } from "lucide";
import type { Configure, Deduction, Settings } from "../../api/generated/wire.ts";
import {
  Balance,
  changePlaces,
  changeTerms,
  MAX_PLACES,
  openReward,
  PlacesInput,
  PlacesNote,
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
import { hasDeal, SetAside, TypedPool, TypedPrizes } from "../../parts/game/typed.tsx";
import { type Codec, counted, readList, text } from "../../ui/amounts.ts";
import { Button, Card, Fold } from "../../ui/components.tsx";
import { Input, Select } from "../../ui/fields.tsx";
import { RemoveButton } from "../../ui/icon.tsx";
import { Summary, ToPayOut } from "./closing.tsx";
import { canDeal, openDeal } from "./endgame.tsx";
import "./payouts.css";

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
          <div class="pool-and-places">
            <PoolInput />
            {!hasDeal.value && <Places />}
          </div>
          <PlacesNote />
          <TypedPrizes />
          <TypedPool />
          <SetAside />
          <Prizes />
          {canDeal() && <Button act={openDeal}>Make a deal</Button>}
          <ShowPayouts />
          <Terms />
        </Card>
      </div>
      <div>
        <ToPayOut />
        <Summary />
      </div>
    </div>
  );
}

function Places() {
  const { placesRule, placesByRule } = game.value;
  const { paidPlaces, shares } = settings.value;
  const byNumber = paidPlaces !== null || shares.length > 0;
  const choice = (rule: typeof placesRule, label: string) => {
    const chosen = !byNumber && rule === placesRule;
    return (
      <button
        type="button"
        aria-pressed={chosen}
        onClick={() => chosen || changePlaces({ placesRule: rule })}
      >
        {label} <small>{counted(placesByRule[rule] ?? 0, "place")} now</small>
      </button>
    );
  };
  return (
    <fieldset class="places">
      <legend>Places paid</legend>
      {choice("third", "A third of the field")}
      {choice("standard", "The standard table")}
      <div class={byNumber ? "chosen" : ""}>
        <PlacesInput label="A number" placeholder="–" most={MAX_PLACES} />
      </div>
    </fieldset>
  );
}

/** Until a game has its own rule for places, the rounding picks one. So the rule is sent too. */
function withRounding(rounding: Settings["rounding"]): Settings {
  const { placesRule, paidPlaces, shares } = settings.value;
  return placesRule
    ? { rounding }
    : { rounding, placesRule: game.value.placesRule, paidPlaces, shares };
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

/** A deduction has no id, and another host may have added or removed one since it was `seen`. */
function placeNow(seen: Deduction[], index: number, all: Deduction[]): number {
  const isSame = (one?: Deduction) => JSON.stringify(one) === JSON.stringify(seen[index]);
  const at = isSame(all[index]) || all.length === seen.length ? index : all.findIndex(isSame);
  if (at < 0) throw new Error("Someone else has changed or removed that deduction.");
  return at;
}

function Terms() {
  const { guarantee, deductions, rewards, shares, rounding } = settings.value;
  const overridden = game.value.prizesTyped && shares.length > 0;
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
          hint={
            overridden ? "Not in use: the typed prizes override them." : "Such as 50 / 30 / 20."
          }
          maxLength={6000}
          codec={asShares()}
          value={shares}
          save={(to) => String(to) === String(shares) || changeTerms(() => ({ shares: to }))}
        />
      </div>
      <Select
        label="Rounding, to fives"
        options={ROUNDINGS}
        value={rounding}
        save={(to) => changeTerms(() => withRounding(to as typeof rounding))}
      />
      {deductions.map(({ name = "", amount = 0, percent = 0 }, index) => {
        const at = (all: Deduction[]) => placeNow(deductions, index, all);
        const set = (key: keyof Deduction) => (value: unknown) =>
          change((all) => all.with(at(all), { ...all[at(all)], [key]: value }));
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
              remove={() => change((all) => all.toSpliced(at(all), 1), news)}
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
