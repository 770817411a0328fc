/** Many players at once: a pasted list, and the add-ons at the break. */

import { useSignal } from "@preact/signals";
import type { Player } from "../../api/generated/wire.ts";
import { commands, game, playing, settings } from "../../parts/game/state.ts";
import { Importer, openImport } from "../../parts/import/importer.tsx";
import { useImport } from "../../parts/import/session.ts";
import { byName, searchKey } from "../../parts/picker.ts";
import { counted } from "../../ui/amounts.ts";
import { bind } from "../../ui/bind.ts";
import { openSheet, Paged, type SheetProps } from "../../ui/components.tsx";
import { Pills, Switch } from "../../ui/fields.tsx";
import { PAYMENTS, type Payment } from "./terms.tsx";

const MAX_PREVIEWED = 200;
const EXAMPLE = "Priya N.\nTom H.\nZoë K.";

export const openNameList = () => openImport("Add a list of players", NameList);
export const openAddOns = () => openSheet("Add-ons", AddOns);

const USES = {
  expect: {
    label: "Expected",
    hint: "They go on the door’s list, and count in no figure until they pay.",
    action: (count: number) => `Expect ${counted(count, "player")}`,
  },
  buy: {
    label: "Buy them in",
    hint: "Each is sold an entry now.",
    action: (count: number) => `Buy in ${counted(count, "player")}`,
  },
  name: {
    label: "Name entries",
    hint: "Entries with no name get one first, and only the rest buy in.",
    action: (count: number) => `Add ${counted(count, "name")}`,
  },
};

/** Sorts a list as `expect` does: each person who is `known` accounts for one line of it. */
function sortOut(names: string[], known: (string | null)[]) {
  const unmatched = new Map<string, number>();
  for (const key of known.map(searchKey)) unmatched.set(key, (unmatched.get(key) ?? 0) + 1);
  const seen = new Set<string>();
  const sorted = { fresh: [] as string[], repeats: [] as string[], skipped: [] as string[] };
  for (const name of names) {
    const key = searchKey(name);
    const matches = unmatched.get(key) ?? 0;
    sorted[matches > 0 ? "skipped" : seen.has(key) ? "repeats" : "fresh"].push(name);
    unmatched.set(key, matches - 1);
    seen.add(key);
  }
  return sorted;
}

const inBrief = (names: string[]) =>
  names.slice(0, MAX_PREVIEWED).join(" · ") +
  (names.length > MAX_PREVIEWED ? ` and ${names.length - MAX_PREVIEWED} more` : "");

function NameList({ close }: SheetProps) {
  const session = useImport("POST /api/v1/names/preview");
  const use = useSignal<keyof typeof USES>("expect");
  const keepRepeats = useSignal(true);
  const { players, expected } = game.value;
  const expecting = use.value === "expect";
  const known = [...players.filter((one) => one.current), ...(expecting ? expected : [])];
  const names = session.report?.names ?? [];
  const { fresh, repeats, skipped } = sortOut(
    names,
    known.map(({ name }) => name),
  );
  const namesakes = keepRepeats.value ? repeats : [];
  const count = fresh.length + (expecting ? namesakes.length : 0);
  const mayName = use.value === "name" || playing.value.some(({ name }) => !name);
  const uses = (["expect", "buy", "name"] as const).filter((one) => one !== "name" || mayName);

  async function expect(): Promise<boolean> {
    const listed = namesakes.length ? names : fresh;
    const done = Boolean(await commands.act({ type: "expect", names: listed }));
    if (done) location.assign("#door");
    return done;
  }
  async function buyIn(): Promise<boolean> {
    const naming = use.value === "name";
    // `register_many` takes each name once, and so leaves the namesakes waiting at the door.
    const shared = new Set(namesakes.map(searchKey));
    const sharing = names.filter((name) => shared.has(searchKey(name)));
    if (sharing.length && !(await commands.send({ type: "expect", names: sharing }))) return false;
    return Boolean(await commands.act({ type: "register_many", names: fresh, naming }));
  }

  const notes = (
    <>
      {skipped.length > 0 && (
        <p class="warning scrolling">
          Left out, being in the game{expecting && " or expected"} already: {inBrief(skipped)}
        </p>
      )}
      {repeats.length > 0 && (
        <div class="warning scrolling">
          On the list more than once: {inBrief(repeats)}
          <Switch
            label="They are different people"
            hint={expecting ? "" : "The second of each name waits at the door, as expected."}
            {...bind(keepRepeats)}
          />
        </div>
      )}
    </>
  );

  return (
    <Importer
      {...{ session, close, notes }}
      label="Names"
      example={EXAMPLE}
      summary={counted(names.length, "name")}
      action={USES[use.value].action(count)}
      isUsable={count > 0}
      use={expecting ? expect : buyIn}
    >
      <div class="import-choice">
        <Pills
          label="What to do with them"
          options={uses.map((one): [typeof one, string] => [one, USES[one].label])}
          {...bind(use)}
        />
        <small>{USES[use.value].hint}</small>
      </div>
    </Importer>
  );
}

const lastAddOn = ({ sales }: Player) => sales.findLast(({ purchase }) => purchase === "addOn");

function addOnNote(player: Player): string {
  const { payment } = lastAddOn(player) ?? {};
  const isEarlier = (one: Player) => one.person === player.person && one !== player;
  return [
    player.seat ? `Table ${player.table} · seat ${player.seat}` : "",
    player.addOns > 1 && counted(player.addOns, "add-on"),
    payment !== "cash" && payment,
    player.reEntry &&
      game.value.players.some((one) => isEarlier(one) && one.addOns) &&
      "had one before re-entering",
  ]
    .filter(Boolean)
    .join(" · ");
}

function AddOns() {
  const { values } = game.value;
  const players = playing.value.toSorted(byName);
  const payment = useSignal<Payment>(settings.value.collectLater ? "owed" : "cash");
  const tick = (player: Player, wanted: boolean) =>
    wanted
      ? commands.send({ type: "add_on", player: player.id, payment: payment.value, was: 0 })
      : commands.act({
          type: "refund",
          player: player.id,
          purchase: "addOn",
          sale: lastAddOn(player)?.id,
        });
  return (
    <>
      <p>
        {values["money.addOn"]} for {values["chips.addOn"]} chips.{" "}
        <b>
          {players.filter((one) => one.addOns).length} of {players.length}
        </b>{" "}
        have taken one.
      </p>
      <Pills label="How the next one is paid" options={PAYMENTS} {...bind(payment)} />
      <ul class="ticks">
        <Paged items={players}>
          {(player) => (
            <li key={player.id}>
              <Switch
                label={player.label}
                hint={addOnNote(player)}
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
