/** The prize pool, who wins what, and the closing summary. */

import { useSignal } from "@preact/signals";
import { Download, Gift, Plus } from "lucide";
import type { Deduction, Line, Reward } from "../../api/generated/wire.ts";
import {
  asMoney,
  asNumber,
  cash,
  commands,
  configure,
  game,
  inTurn,
  settings,
} from "../../parts/game/state.ts";
import { followOnceSaved } from "../../parts/game/unsaved.ts";
import { Agreed, Holders, holdersByPlace } from "../../parts/game/winners.tsx";
import { labelOf } from "../../parts/picker.ts";
import { type Codec, optional, readList, text } from "../../ui/amounts.ts";
import { Button, Card, type Closing, Fold, Form, openSheet, Paged } from "../../ui/components.tsx";
import { Input, Select, Switch } from "../../ui/fields.tsx";
import { Icon, IconButton, RemoveButton } from "../../ui/icon.tsx";
import { canDeal, openDeal } from "./endgame.tsx";

const MOST_PLACES = 1000;
const MOST_DEDUCTIONS = 10;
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
            <PlacesInput most={MOST_PLACES} />
          </div>
          {canDeal() && <Button act={openDeal}>Make a deal</Button>}
          <Prizes />
          <div>
            <ShowPayouts />
            <Switch
              label="Lock the payouts"
              hint="They stay as they are, whoever buys in."
              value={settings.value.lockPayouts}
              save={(lockPayouts) => configure({ lockPayouts })}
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

export function PoolInput() {
  const { poolOverride, lockPayouts } = settings.value;
  const hint =
    poolOverride === null
      ? ""
      : `Set by hand${lockPayouts ? "" : ", until the next sale"}. Empty it to go back.`;
  return (
    <Input
      label="Prize pool"
      hint={hint}
      value={game.value.pool}
      codec={optional(asMoney())}
      save={(pool) => configure({ poolOverride: pool })}
    />
  );
}

export function PlacesInput({ most }: { most: number }) {
  const { paidPlaces, shares, lockPayouts } = settings.value;
  const news = shares.length ? "The usual percentages have replaced yours." : undefined;
  return (
    <Input
      label="Paid places"
      placeholder={`${game.value.payouts.length}, by the field`}
      disabled={lockPayouts}
      value={shares.length || paidPlaces}
      codec={optional(asNumber(0, 1, most))}
      save={(places) => configure({ paidPlaces: places }, news)}
    />
  );
}

export function ShowPayouts() {
  return (
    <Switch
      label="Show payouts"
      hint="On the TV and on players’ phones."
      value={settings.value.showPayouts}
      save={(showPayouts) => configure({ showPayouts })}
    />
  );
}

export function Balance() {
  const { summary, pool } = game.value;
  const over = summary.prizes - pool;
  return (
    <output class={over ? "complaint" : "good"} aria-label="Prizes against the pool">
      {over
        ? `${over > 0 ? "+" : "−"}${cash(Math.abs(over))} ${over > 0 ? "over" : "under"}`
        : "✓ Matches the pool"}
    </output>
  );
}

const wordsOf = (reward?: Reward) =>
  [reward?.points && `${reward.points} pts`, reward?.ticket && "Ticket", reward?.prize]
    .filter(Boolean)
    .join(" + ");

export function Prizes() {
  const { payouts, pool, players, leftToPlayFor } = game.value;
  const { rewards, lockPayouts } = settings.value;
  const holders = holdersByPlace(players);
  // Until one of them has won, a deal's amounts belong to people and not to places.
  const undecided = leftToPlayFor > 0 || (holders.get(1)?.length ?? 0) > 1;
  const dealt = undecided ? players.filter((player) => player.dealt) : [];
  const places = [
    ...new Set([...payouts.map((_, at) => at + 1), ...rewards.map(({ place }) => place)]),
  ];
  if (!places.length) return <p class="muted">Prizes appear here once someone has bought in.</p>;
  const save = (place: number, prize: number) =>
    inTurn(() => {
      const prizes = game.peek().payouts;
      const length = Math.max(place, prizes.length);
      return {
        type: "set_prizes",
        prizes: Array.from({ length }, (_, at) => (at === place - 1 ? prize : (prizes[at] ?? 0))),
      };
    }, "Changed. The next sale works the prizes out again.");
  return (
    <ol class="rows prizes">
      {dealt.length > 0 && <Agreed players={dealt} />}
      <Paged items={places.filter((place) => place > dealt.length).sort((a, b) => a - b)}>
        {(place) => {
          const prize = payouts[place - 1] ?? 0;
          const share = pool && prize ? `${Number(((100 * prize) / pool).toFixed(1))}%` : "";
          return (
            <li key={place}>
              <b>{place}</b>
              <div>
                <Holders place={place} players={holders.get(place)} />
                <small>
                  {[share, wordsOf(rewards.find((one) => one.place === place))]
                    .filter(Boolean)
                    .join(" + ")}
                </small>
              </div>
              <Input
                bare
                label={`Prize for place ${place}`}
                disabled={lockPayouts}
                value={prize}
                codec={asMoney()}
                save={(to) => save(place, to)}
              />
              <IconButton
                of={Gift}
                label={`Other rewards for place ${place}`}
                onClick={() => openReward(place)}
              />
            </li>
          );
        }}
      </Paged>
    </ol>
  );
}

function openReward(place: number): void {
  openSheet("Other rewards", ({ close }) => <RewardForm first={place} close={close} />);
}

function RewardForm({ first, close }: { first: number } & Closing) {
  const { rewards } = settings.value;
  const reward = useSignal<Reward>(
    rewards.find(({ place }) => place === first) ?? { place: first },
  );
  const { place, points = 0, ticket, prize = "" } = reward.value;
  const set = (key: keyof Reward) => (value: unknown) => {
    reward.value = { ...reward.value, [key]: value };
  };
  const others = rewards.filter((one) => one.place !== first && one.place !== place);
  return (
    <Form submit={async () => (await configure({ rewards: [...others, reward.value] })) && close()}>
      <div class="columns pairs">
        <Input
          eager
          label="Place"
          value={place}
          codec={asNumber(0, 1, MOST_PLACES)}
          save={set("place")}
        />
        <Input
          eager
          label="Points"
          value={Number(points)}
          codec={asNumber(2)}
          save={set("points")}
        />
      </div>
      <Input
        eager
        label="A named prize"
        placeholder="The trophy"
        value={prize}
        codec={text}
        save={set("prize")}
      />
      <Switch label="A ticket" value={ticket} save={set("ticket")} />
      <Button kind="primary">Save</Button>
    </Form>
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
  const { rounding, guarantee, deductions, shares, rewards } = settings.value;
  const change = (edit: (all: Deduction[]) => Deduction[], news?: string) =>
    inTurn(
      () => ({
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
          value={guarantee}
          codec={asMoney()}
          save={(to) => configure({ guarantee: to })}
        />
        <Input
          label="Percentages"
          placeholder="The usual ones"
          hint="Such as 50 / 30 / 20."
          maxLength={6000}
          value={shares.map(Number)}
          codec={asShares()}
          save={(to) => configure({ shares: to })}
        />
      </div>
      <Select
        label="Rounding, to fives"
        value={rounding}
        options={ROUNDINGS}
        save={(to) => configure({ rounding: to as typeof rounding })}
      />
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
              value={Number(percent)}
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
          disabled={deductions.length >= MOST_DEDUCTIONS}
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
  const all = [
    ...lines,
    { name: title, amount: lines.reduce((sum, { amount }) => sum + amount, 0) },
  ];
  return (
    <dl class="ledger">
      {all.map(({ name, amount }, index) => (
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
        {["csv", "xlsx"].map((kind) => (
          <a
            key={kind}
            class="button"
            href={`${commands.path}/results.${kind}`}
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
