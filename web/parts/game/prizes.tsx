/** The prize pool, the paid places and what each place wins. */

import { useSignal } from "@preact/signals";
import { Gift } from "lucide";
import type { Reward, Settings } from "../../api/generated/wire.ts";
import { WAITING_MARK } from "../../live/ahead.ts";
import { optional, text } from "../../ui/amounts.ts";
import { bindKey } from "../../ui/bind.ts";
import { Button, Form, openSheet, Paged, type SheetProps } from "../../ui/components.tsx";
import { Input, Switch } from "../../ui/fields.tsx";
import { IconButton } from "../../ui/icon.tsx";
import { _, language, ngettext } from "../../words/index.ts";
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
import { clearPool, hasDeal, prizeGap } from "./typed.tsx";
import { Agreed, Holders, holdersByPlace } from "./winners.tsx";
import "./money.css";

export const MAX_PLACES = 1000;

export function PoolInput() {
  const typed = settings.value.poolOverride !== null;
  return (
    <Input
      label={_("Prize pool")}
      class={typed ? "typed" : ""}
      value={game.value.pool}
      codec={optional(asMoney())}
      save={(poolOverride) => (poolOverride === null ? clearPool() : configure({ poolOverride }))}
    />
  );
}

/** For the places, percentages and rounding, which replace typed prizes. */
export function changeTerms(make: () => Settings, news?: string) {
  const setAside = game.value.prizesTyped ? _("Your typed prizes are set aside.") : "";
  return commands.sendInTurn(
    () => ({ type: "configure", settings: make() }),
    [news, setAside].filter(Boolean).join(" "),
  );
}

export function changePlaces(places: Pick<Settings, "paidPlaces" | "placesRule">) {
  const replaced = settings.value.shares.length > 0;
  return changeTerms(() => places, replaced ? _("The usual percentages have replaced yours.") : "");
}

export function PlacesInput(props: { label: string; placeholder: string; most: number }) {
  const { paidPlaces, shares } = settings.value;
  return (
    <Input
      label={props.label}
      placeholder={props.placeholder}
      value={shares.length || paidPlaces}
      codec={optional(asNumber(0, 1, props.most))}
      save={(to) => changePlaces({ paidPlaces: to })}
    />
  );
}

/** Says why the places paid are not the places chosen. */
export function PlacesNote() {
  const { payouts, prizesTyped } = game.value;
  const { paidPlaces, shares, lockPayouts } = settings.value;
  const places = ngettext("{count} place", "{count} places", payouts.length);
  if (hasDeal.value || !payouts.length) return null;
  if (prizesTyped || lockPayouts) {
    const overridden = shares.length ? _("the percentages") : _("the choice of places");
    return (
      <small>
        {prizesTyped
          ? _("The typed prizes pay {places}, and override {overridden}.", { places, overridden })
          : _("The locked prizes pay {places}, and override {overridden}.", { places, overridden })}
      </small>
    );
  }
  if (payouts.length < (shares.length || paidPlaces || 0))
    return (
      <small>{_("So far the entries and the pool are enough for {places}.", { places })}</small>
    );
  return shares.length ? <small>{_("Your percentages decide the number of places.")}</small> : null;
}

export function ShowPayouts() {
  return (
    <Switch
      label={_("Show payouts")}
      hint={_("On the TV and on players’ phones.")}
      {...bindSetting("showPayouts")}
    />
  );
}

function balance(): [look: string, words: string] {
  const over = prizeGap.value;
  if (game.value.values["money.pot"]?.endsWith(WAITING_MARK))
    return ["caution", `${WAITING_MARK} ${_("Not final")}`];
  if (!over) return ["good", `✓ ${_("Matches the pool")}`];
  return [
    "complaint",
    over > 0
      ? _("+{amount} over", { amount: cash(over) })
      : _("−{amount} under", { amount: cash(-over) }),
  ];
}

export function Balance() {
  const [look, words] = balance();
  return (
    <output class={look} aria-label={_("Prizes against the pool")}>
      {words}
    </output>
  );
}

const wordsOf = (reward?: Reward) =>
  [
    reward?.points && _("{points} pts", { points: reward.points }),
    reward?.ticket && _("Ticket"),
    reward?.prize,
  ]
    .filter(Boolean)
    .join(" + ");

export function Prizes() {
  const { payouts, pool, players, leftToPlayFor, prizesTyped } = game.value;
  const { rewards, lockPayouts } = settings.value;
  const holders = holdersByPlace(players);
  // Until one of them has won, a deal's amounts belong to people and not to places.
  const undecided = leftToPlayFor > 0 || (holders.get(1)?.length ?? 0) > 1;
  const dealt = undecided ? players.filter((player) => player.dealt) : [];
  const places = [
    ...new Set([...payouts.map((_, at) => at + 1), ...rewards.map(({ place }) => place)]),
  ];
  if (!places.length) {
    const why =
      players.length && !pool
        ? _("The pool is empty. To give prizes, type a pool.")
        : _("Prizes appear here once someone has bought in.");
    return <p class="muted">{why}</p>;
  }
  const percent = new Intl.NumberFormat(language(), { style: "percent", maximumFractionDigits: 1 });
  const save = (place: number, amount: number) =>
    commands.sendInTurn(
      () => ({ type: "set_prize", place, amount }),
      _("The prize for place {place} is now {amount}.", { place, amount: cash(amount) }),
    );
  return (
    <ol class="rows prizes">
      {dealt.length > 0 && <Agreed players={dealt} />}
      <Paged items={places.filter((place) => place > dealt.length).sort((a, b) => a - b)}>
        {(place) => {
          const prize = payouts[place - 1] ?? 0;
          const share = pool && prize ? percent.format(prize / pool) : "";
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
                {players.length > 0 && place > players.length && (
                  <small class="caution">
                    {_("Beyond the field of {count}", { count: players.length })}
                  </small>
                )}
              </div>
              <Input
                bare
                label={_("Prize for place {place}", { place })}
                class={prizesTyped && prize ? "typed" : ""}
                disabled={lockPayouts}
                value={prize}
                codec={asMoney()}
                save={(to) => save(place, to)}
              />
              <IconButton
                of={Gift}
                label={_("Other rewards for place {place}", { place })}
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
  openSheet(_("Other rewards"), ({ close }) => <RewardForm first={place} close={close} />);
}

function RewardForm({ first, close }: { first: number } & SheetProps) {
  const { rewards } = settings.value;
  const earlier = rewards.find(({ place }) => place === first);
  const reward = useSignal({ place: first, points: 0, ticket: false, prize: "", ...earlier });
  const isOther = ({ place }: Reward) => place !== first && place !== reward.value.place;
  const save = () =>
    commands.sendInTurn(() => ({
      type: "configure",
      settings: { rewards: [...settings.peek().rewards.filter(isOther), reward.value] },
    }));
  return (
    <Form submit={async () => (await save()) && close()}>
      <div class="columns pairs">
        <Input
          eager
          label={_("Place")}
          codec={asNumber(0, 1, MAX_PLACES)}
          {...bindKey(reward, "place")}
        />
        <Input eager label={_("Points")} codec={asNumber(2)} {...bindKey(reward, "points")} />
      </div>
      <Input
        eager
        label={_("A named prize")}
        placeholder={_("The trophy")}
        codec={text}
        {...bindKey(reward, "prize")}
      />
      <Switch label={_("A ticket")} {...bindKey(reward, "ticket")} />
      <Button kind="primary">{_("Save")}</Button>
    </Form>
  );
}
