/** Many players at once: a pasted list, and the add-ons at the break. */

import { useSignal } from "@preact/signals";
import type { Player } from "../../api/generated/wire.ts";
import { commands, game, playing } from "../../parts/game/state.ts";
import { byName, labelOf, searchKey } from "../../parts/picker.ts";
import { counted } from "../../ui/amounts.ts";
import { bind } from "../../ui/bind.ts";
import { Button, openSheet, Paged, type SheetProps } from "../../ui/components.tsx";
import { Switch } from "../../ui/fields.tsx";
import { usePasteForm } from "./paste-form.tsx";

const MAX_PREVIEWED = 200;
const EXAMPLE = "Priya N.\nTom H.\nZoë K.";

export const openNameList = () => openSheet("Add a list of players", NameList);
export const openAddOns = () => openSheet("Add-ons", AddOns);

function NameList({ close }: SheetProps) {
  const { form, answer } = usePasteForm("POST /api/v1/names/read", "Names", EXAMPLE);
  const unnamed = playing.value.filter(({ name }) => !name).length;
  const naming = useSignal(Boolean(game.value.facts.preGame));
  const known = new Set(game.value.players.map(({ name }) => searchKey(name)));
  const [names, repeats]: [string[], string[]] = [[], []];
  for (const name of answer?.names ?? []) {
    (known.has(searchKey(name)) ? repeats : names).push(name);
    known.add(searchKey(name));
  }
  const add = async () =>
    (await commands.act({ type: "register_many", names, naming: naming.value })) && close();
  return (
    <>
      {form}
      {names.length > 0 && <p class="scrolling">{names.slice(0, MAX_PREVIEWED).join(" · ")}</p>}
      {repeats.length > 0 && (
        <p class="warning">
          Left out, being in the game or on the list already:{" "}
          {repeats.slice(0, MAX_PREVIEWED).join(", ")}.
        </p>
      )}
      {unnamed > 0 && (
        <Switch
          label={`These are the ${unnamed} already counted in`}
          hint="Entries with no name get one first, and only the rest buy in."
          {...bind(naming)}
        />
      )}
      <Button kind="primary" disabled={!names.length} act={add}>
        Add {counted(names.length, "player")}
      </Button>
    </>
  );
}

function AddOns() {
  const { values } = game.value;
  const players = playing.value.toSorted(byName);
  const tick = ({ id }: Player, wanted: boolean) =>
    wanted
      ? commands.send({ type: "add_on", player: id })
      : commands.act({ type: "refund", player: id, purchase: "addOn" });
  return (
    <>
      <p>
        {values["money.addOn"]} for {values["chips.addOn"]} chips.{" "}
        <b>
          {players.filter((one) => one.addOns).length} of {players.length}
        </b>{" "}
        have taken one.
      </p>
      <ul class="ticks">
        <Paged items={players}>
          {(player) => (
            <li key={player.id}>
              <Switch
                label={labelOf(player)}
                hint={
                  player.addOns > 1
                    ? counted(player.addOns, "add-on")
                    : player.seat
                      ? `Table ${player.table} · seat ${player.seat}`
                      : ""
                }
                value={player.addOns > 0}
                save={(wanted) => tick(player, wanted)}
              />
            </li>
          )}
        </Paged>
      </ul>
    </>
  );
}
