/** Prices and house rules, and what can be done with the game as a whole. */

import type { GameBoot, Offer, Settings } from "../../api/generated/wire.ts";
import { changePrice, codecOf, type OfferName, priceOf } from "../../parts/game/prices.tsx";
import { askToRestart, NameInput, PricePart } from "../../parts/game/setup.tsx";
import {
  acceptView,
  asNumber,
  bindSetting,
  cash,
  commands,
  configure,
  game,
  playing,
  request,
  settings,
} from "../../parts/game/state.ts";
import { askToPlayAgain } from "../../parts/play-again.tsx";
import { type Codec, minorUnitsOf, optional, requiredText, text } from "../../ui/amounts.ts";
import { button } from "../../ui/buttons.ts";
import { Button, Card, Fold, openSheet } from "../../ui/components.tsx";
import { day } from "../../ui/days.ts";
import { askFirst } from "../../ui/dialog.ts";
import { Input, Select, Switch } from "../../ui/fields.tsx";
import { toast } from "../../ui/toast.ts";
import { CoHostsCard } from "./co-hosts.tsx";
import { canDeal, openDeal } from "./endgame.tsx";
import { PresetForm } from "./preset-form.tsx";
import { GameSeasonSelect } from "./season.tsx";
import { SeatsInput } from "./seats-input.tsx";
import { SharingCard, TimerCard } from "./timers.tsx";

const MAX_NAMED = 10;
const LOCALES =
  "en-US en-GB en-AU en-CA en-IN de-DE de-AT de-CH fr-FR fr-CA es-ES es-MX it-IT pt-BR pt-PT nl-NL sv-SE nb-NO da-DK fi-FI pl-PL cs-CZ ja-JP";

const AMOUNTS = ["prize", "fee", "bounty", "jackpot", "guarantee", "amount"];

type Term = "limit" | "untilLevel";

const asLevel = () => asNumber(0, 1, 200);

export function SetupTab({ boot }: { boot: GameBoot }) {
  const closes = settings.value.registrationUntilLevel;
  return (
    <div class="console">
      <div>
        <Card title="Buy-in">
          <BuyIn />
          <div>
            <OfferFold name="rebuy" title="Rebuys" />
            <OfferFold name="reEntry" title="Re-entries" />
            <OfferFold name="addOn" title="Add-ons" />
            <Fold title="Registration" note={closes ? `Through level ${closes}` : "Open all night"}>
              <Input
                label="Registration closes after level"
                placeholder="Never"
                hint="A break straight after it counts too."
                codec={optional(asLevel())}
                {...bindSetting("registrationUntilLevel")}
              />
              <Switch
                label="Collect the money later"
                hint="Everything is owed until you mark it paid."
                {...bindSetting("collectLater")}
              />
            </Fold>
          </div>
        </Card>
        <TimerCard />
        <SharingCard />
      </div>
      <div>
        <Card title="This game">
          <NameInput />
          <GameSeasonSelect seasons={boot.seasons} />
          <GameDetails {...boot} />
        </Card>
        {commands.manager.owner && commands.manager.account && <CoHostsCard />}
        <WholeGame />
      </div>
    </div>
  );
}

function BuyIn() {
  return (
    <>
      <div class="columns pairs">
        <PricePart label="Prize" part="prize" hint="Goes into the pool" />
        <PricePart label="Fee" part="fee" hint="Goes to the house" />
        <PricePart label="Bounty" part="bounty" hint="For knocking them out" />
        <PricePart label="Jackpot" part="jackpot" hint="Kept apart" />
        <PricePart label="Starting stack" part="chips" />
      </div>
      <p>
        A player pays <b>{game.value.values["money.buyIn"]}</b>.
        {game.value.players.length > 0 && settings.value.timer === "classic" && (
          <small>On the classic timer, a new price also applies to everything sold so far.</small>
        )}
      </p>
    </>
  );
}

function OfferFold({ name, title }: { name: OfferName; title: string }) {
  const { buyIn, [name]: offer } = settings.value;
  const set = (key: keyof Offer) => (value: unknown) => configure({ [name]: { [key]: value } });
  const { prize, fee, bounty, jackpot } = priceOf(name, settings.value);
  const terms = [
    cash(prize + fee + bounty + jackpot),
    offer.limit && `${offer.limit} each`,
    offer.untilLevel && `through level ${offer.untilLevel}`,
  ];
  const field = (label: string, key: Term, codec: Codec<number>, placeholder: string) => (
    <Input
      label={label}
      placeholder={placeholder}
      value={offer[key] ?? null}
      codec={optional(codec)}
      save={set(key)}
    />
  );
  const price = (label: string, part: "prize" | "fee" | "chips") => (
    <Input
      label={label}
      placeholder={`${codecOf(part).write(buyIn[part])}, as the buy-in`}
      value={offer[part] ?? null}
      codec={optional(codecOf(part))}
      save={(to) => changePrice(name, part, to)}
    />
  );
  const usualClose = name === "reEntry" ? "With registration" : "Never";
  return (
    <Fold title={title} note={offer.allowed ? terms.filter(Boolean).join(" · ") : "None"}>
      <Switch label={`Allow ${title.toLowerCase()}`} value={offer.allowed} save={set("allowed")} />
      {offer.allowed && (
        <fieldset class="columns pairs" aria-label={title}>
          {price("Prize", "prize")}
          {price("Fee", "fee")}
          {price("Chips", "chips")}
          {field("Limit per player", "limit", asNumber(0, 1, 1000), "None")}
          {field("Closes after level", "untilLevel", asLevel(), usualClose)}
        </fieldset>
      )}
    </Fold>
  );
}

/** Amounts are kept in minor units, so without this $25 would become ¥2,500. */
function inCurrency(currency: string): Settings {
  const factor = minorUnitsOf(currency) / game.value.minorUnits;
  if (factor === 1) return { currency };
  const { buyIn, rebuy, reEntry, addOn, guarantee, deductions } = settings.value;
  const amounts = JSON.stringify({ buyIn, rebuy, reEntry, addOn, guarantee, deductions });
  const scale = (key: string, value: unknown) =>
    AMOUNTS.includes(key) && typeof value === "number" ? Math.round(value * factor) : value;
  return { ...JSON.parse(amounts, scale), currency };
}

function changeCurrency(currency: string) {
  const rounds = minorUnitsOf(currency) < game.value.minorUnits;
  return commands.sendInTurn(
    () => ({ type: "configure", settings: inCurrency(currency) }),
    rounds ? `Amounts are rounded to what ${currency} can pay.` : undefined,
  );
}

export function StartTimeInput() {
  return (
    <Input
      label="Start time"
      type="time"
      value={settings.value.startTime?.slice(0, 5) ?? null}
      codec={optional(text)}
      save={(to) => configure({ startTime: to })}
    />
  );
}

function GameDetails({ currencies, languages }: GameBoot) {
  const { currency, locale, timeZone } = settings.value;
  const regions = new Intl.DisplayNames("en", { type: "language", languageDisplay: "standard" });
  const tags = new Set([...LOCALES.split(" "), locale.replaceAll("_", "-")]);
  const locales = [...tags].map((id): [string, string] => [
    id.replaceAll("-", "_"),
    `${regions.of(id)} · ${(1500.5).toLocaleString(id)}`,
  ]);
  const moneys = new Intl.DisplayNames("en", { type: "currency" });
  const codes = new Set([...Object.keys(currencies), ...Intl.supportedValuesOf("currency")]);
  const zones = Intl.supportedValuesOf("timeZone").map((zone): [string, string] => [
    zone,
    zone.replaceAll("_", " "),
  ]);
  return (
    <div class="columns pairs">
      <Input label="Venue" codec={text} {...bindSetting("venue")} />
      <Input label="Kind of poker" codec={requiredText} {...bindSetting("gameName")} />
      <Input
        label="Date"
        type="date"
        max="9999-12-31"
        codec={optional(day)}
        {...bindSetting("date")}
      />
      <StartTimeInput />
      <SeatsInput />
      <Input
        label="Warning, in seconds"
        codec={asNumber(0, 0, 3600)}
        {...bindSetting("warningSeconds")}
      />
      <Select
        label="Currency"
        value={currency}
        options={[...codes].map((code) => [code, `${code} · ${moneys.of(code)}`])}
        save={changeCurrency}
      />
      <Select label="Language of TVs and speech" options={languages} {...bindSetting("language")} />
      <Select label="Numbers and times" options={locales} {...bindSetting("locale")} />
      <Select
        label="Time zone"
        value={timeZone ?? ""}
        options={[["", "Each screen’s own"], ...zones]}
        save={(to) => configure({ timeZone: to || null })}
      />
    </div>
  );
}

function WholeGame() {
  const { id, name, archived, facts, season } = game.value;
  async function archive(): Promise<void> {
    const view = await request("PUT /api/v1/games/{game_id}/archive", {
      path: commands.path,
      body: { archived: !archived },
    });
    if (!view) return;
    acceptView(view);
    toast(
      view.archived ? "Archived. It is at the foot of your games." : "It is back among your games.",
    );
  }
  const remove = async () =>
    (await request("DELETE /api/v1/games/{game_id}", { path: commands.path })) &&
    location.assign("/");
  const warning =
    season && facts.gameOver
      ? `The game and its log go for good. ${season.name} keeps its results and points.`
      : "Its players, results and log go for good. Archive it instead to keep them.";
  return (
    <Card title="The whole game">
      <div class="columns pairs">
        <Button act={() => openSheet("Save as a preset", PresetForm)}>Save as a preset</Button>
        <Button act={() => askToPlayAgain(id)}>Play again</Button>
        <Button act={askToRestart}>Restart</Button>
        <Button disabled={Boolean(facts.gameOver)} act={askToFinish}>
          End the game
        </Button>
        <Button act={archive}>{archived ? "Unarchive" : "Archive"}</Button>
        <Button
          kind="danger"
          act={() => askFirst(`Delete ${name}?`, warning, "Delete for good", remove)}
        >
          Delete
        </Button>
      </div>
    </Card>
  );
}

function askToFinish(): void {
  const finish = () => commands.act({ type: "finish" });
  if (playing.value.length < 2) return void finish();
  const names = playing.value
    .filter(({ name }) => name)
    .slice(0, MAX_NAMED)
    .map(({ label }) => label);
  const others = playing.value.length - names.length;
  const who = [...names, ...(others ? [`${others} ${names.length ? "more" : "players"}`] : [])];
  const { leftToPlayFor } = game.value;
  const detail = leftToPlayFor
    ? `Still in: ${who.join(", ")}. They share first place, and split the ${cash(leftToPlayFor)} left to play for.`
    : `Still in, and given no place: ${who.join(", ")}.`;
  const { element } = askFirst("End the game?", detail, "End it now", finish);
  if (canDeal()) element.querySelector(".primary")?.before(button("", openDeal, "Make a deal"));
}
