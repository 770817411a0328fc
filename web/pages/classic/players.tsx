import type { VariableName } from "../../api/generated/wire.ts";
import {
  Balance,
  PlacesInput,
  PlacesNote,
  PoolInput,
  Prizes,
  ShowPayouts,
} from "../../parts/game/prizes.tsx";
import { PricePart } from "../../parts/game/setup.tsx";
import { asNumber, commands, game } from "../../parts/game/state.ts";
import { SetAside, TypedPool, TypedPrizes } from "../../parts/game/typed.tsx";
import { Button } from "../../ui/components.tsx";
import { askFirst } from "../../ui/dialog.ts";
import { Input } from "../../ui/fields.tsx";
import { _ } from "../../words/index.ts";

const MAX_PLACES = 20;

/** Hosts count players in by tapping quickly, so no tap is taken for half of a double click. */
const tally = (label: string, count: () => unknown, kind?: string) => (
  <Button type="button" kind={kind} onClick={count}>
    {label}
  </Button>
);

export function PlayersAndPayouts() {
  const { facts, values, payouts } = game.value;
  const setter =
    (type: "set_entries" | "set_rebuys" | "set_remaining") => (count: number, was: number) =>
      commands.act({ type, count, was });
  const counter = (label: string, fact: VariableName, least: number, save: typeof remain) => (
    <Input label={label} value={Number(facts[fact])} codec={asNumber(0, least)} save={save} />
  );
  const remain = (count: number, was: number): unknown => {
    const set = () => setter("set_remaining")(count, was);
    if (count > 1) return set();
    return askFirst(_("End the game?"), _("That leaves one player."), _("End the game"), set);
  };
  return (
    <>
      <div class="toolbar even">
        {tally(_("Register"), () => commands.act({ type: "register" }))}
        {tally(_("Rebuy"), () => commands.forSomeone("rebuy"))}
        {tally(_("Bust"), () => commands.forSomeone("bust"), "danger")}
      </div>
      <div class="columns triples">
        {counter(_("Entries"), "players.entries", 1, setter("set_entries"))}
        {counter(_("Rebuys"), "players.rebuys", 0, setter("set_rebuys"))}
        {counter(_("Remaining"), "players.left", 1, remain)}
        <PricePart label={_("Prize")} part="prize" />
        <PricePart label={_("Fee")} part="fee" />
        <label class="field">
          {_("Total")}
          <input readOnly value={values["money.buyIn"]} />
        </label>
        <PoolInput />
        <PlacesInput
          label={_("Paid places")}
          placeholder={_("{count}, auto", { count: payouts.length })}
          most={MAX_PLACES}
        />
        <PricePart label={_("Stack")} part="chips" />
      </div>
      <SetAside />
      <header class="toolbar">
        <ShowPayouts />
        <Balance />
      </header>
      <Prizes />
      <PlacesNote />
      <TypedPrizes />
      <TypedPool />
    </>
  );
}
