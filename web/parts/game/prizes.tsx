/** The prize pool, the paid places and what each place wins. */

import { useSignal } from "@preact/signals";
import { Gift } from "lucide";
import type { Reward } from "../../api/generated/wire.ts";
import { optional, text } from "../../ui/amounts.ts";
import { bindKey } from "../../ui/bind.ts";
import { Button, Form, openSheet, Paged, type SheetProps } from "../../ui/components.tsx";
import { Input, Switch } from "../../ui/fields.tsx";
import { IconButton } from "../../ui/icon.tsx";
import {
  asMoney,
  asNumber,
  bindSetting,
  cash,
  commands,
  configure,
  game,
  settings,
} from "./state.ts";
import { Agreed, Holders, holdersByPlace } from "./winners.tsx";

export const MAX_PLACES = 1000;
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
      {...bindSetting("showPayouts")}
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
    commands.sendInTurn(() => {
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

export function openReward(place: number): void {
  openSheet("Other rewards", ({ close }) => <RewardForm first={place} close={close} />);
}

function RewardForm({ first, close }: { first: number } & SheetProps) {
  const { rewards } = settings.value;
  const earlier = rewards.find(({ place }) => place === first);
  const reward = useSignal({ place: first, points: 0, ticket: false, prize: "", ...earlier });
  const others = rewards.filter((one) => one.place !== first && one.place !== reward.value.place);
  return (
    <Form submit={async () => (await configure({ rewards: [...others, reward.value] })) && close()}>
      <div class="columns pairs">
        <Input
          eager
          label="Place"
          codec={asNumber(0, 1, MAX_PLACES)}
          {...bindKey(reward, "place")}
        />
        <Input eager label="Points" codec={asNumber(2)} {...bindKey(reward, "points")} />
      </div>
      <Input
        eager
        label="A named prize"
        placeholder="The trophy"
        codec={text}
        {...bindKey(reward, "prize")}
      />
      <Switch label="A ticket" {...bindKey(reward, "ticket")} />
      <Button kind="primary">Save</Button>
    </Form>
  );
}
