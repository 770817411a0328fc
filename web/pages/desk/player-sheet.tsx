/** One player with all their entries, and the controls to correct them. */

import { useSignal } from "@preact/signals";
import type { Player } from "../../api/generated/wire.ts";
import { asNumber, cash, commands, game } from "../../parts/game/state.ts";
import { openLibrary } from "../../parts/media/library.tsx";
import { isKnown, pickPlayer } from "../../parts/picker.ts";
import { counted, requiredText } from "../../ui/amounts.ts";
import { bind } from "../../ui/bind.ts";
import { Button, Form, openSheet, useTitle } from "../../ui/components.tsx";
import { askFirst, type Dialog } from "../../ui/dialog.ts";
import { Input } from "../../ui/fields.tsx";
import { useSteady } from "../../ui/steady.ts";
import { entriesOf, isOut, people, totalOf } from "./people.ts";
import { openSale, SaleRow } from "./sales.tsx";

const entryOf = (id: string | null) => game.value.players.find((one) => one.id === id);

export function openPlayer(opened: Player): void {
  openSheet(opened.label, ({ dialog }) => {
    // The entry may be refunded, or turn out to be another player's, while the sheet is open.
    const { person } = entryOf(opened.id) ?? opened;
    const player = people.value.find((one) => one.person === person);
    if (!player) return <p>This player has been removed.</p>;
    return <PlayerSheet player={player} dialog={dialog} />;
  });
}

function PlayerSheet({ player, dialog }: { player: Player; dialog: Dialog }) {
  const { id } = player;
  const entries = entriesOf(player);
  useTitle(dialog, player.label);
  const action = (label: string, work: () => unknown, kind = "") => (
    <Button key={label} kind={kind} act={dialog.closeThen(work)}>
      {label}
    </Button>
  );
  const choosePhoto = () =>
    openLibrary({
      kind: "image",
      current: player.photo,
      optional: true,
      chosen: (photo) => commands.act({ type: "set_photo", player: id, photo: photo ?? null }),
    });
  // Two who are both still in cannot be one person.
  const others = people.value.filter(
    (one) => one.id !== id && isKnown(one) && (one.place || player.place),
  );
  const merge = (into?: Player) =>
    into && commands.act({ type: "merge_players", player: id, into: into.id });
  const pickSame = () => pickPlayer(`${player.label} is the same person as…`, others, merge);
  return (
    <div class="stacked player-sheet" ref={useSteady<HTMLDivElement>(game)}>
      <div class="toolbar picking">
        <Input
          label="Name"
          value={player.name ?? ""}
          codec={requiredText}
          save={(name) => commands.act({ type: "name_player", player: id, name })}
        />
        <Button act={choosePhoto}>Photo</Button>
      </div>
      <div class="toolbar even">
        {!player.place && action("Rebuy", () => commands.forPlayer("rebuy", player))}
        {!player.place && action("Add-on", () => commands.forPlayer("add_on", player))}
        {isOut(player) && action("Re-enter", () => commands.act({ type: "register", player: id }))}
        {player.place !== 1 && action("Card or own price…", () => openSale(player))}
      </div>
      {entries.map((entry, at) => (
        <Entry key={entry.id} entry={entry} title={entries.length > 1 ? `Entry ${at + 1}` : ""} />
      ))}
      <Totals player={player} />
      <div class="toolbar even">
        {isOut(player) &&
          action("Bring back", () => commands.act({ type: "reinstate", player: id }))}
        {others.length > 0 && action("Same person as…", pickSame)}
        {entries.length === 1 &&
          action("Remove and refund", () => commands.act({ type: "refund", player: id }), "danger")}
      </div>
    </div>
  );
}

/** `title` is empty for a player's only entry. */
function Entry({ entry, title }: { entry: Player; title: string }) {
  return (
    <section aria-label={title || "Entry"}>
      {title && (
        <header class="toolbar">
          <h3 class="label">
            {title} · {isOut(entry) ? "out" : entry.place ? "won" : "still in"}
          </h3>
          <Button kind="quiet" act={() => openSplit(entry)}>
            Someone else’s…
          </Button>
        </header>
      )}
      <ul class="rows">
        {entry.sales.map((sale) => (
          <SaleRow key={sale.id} entry={entry} sale={sale} />
        ))}
      </ul>
      {isOut(entry) && <Knockout entry={entry} />}
    </section>
  );
}

function Knockout({ entry }: { entry: Player }) {
  const { id, label } = entry;
  const by = entryOf(entry.outBy);
  const others = people.value.filter((one) => one.person !== entry.person);
  const askToRepair = () =>
    askFirst(
      "Take back this knockout?",
      `The re-entry that followed is refunded. ${label} keeps their seat or place, rebuys, add-ons and bounties.`,
      "Take it back",
      () => commands.act({ type: "reinstate", player: id, refundReEntry: true }),
    );
  return (
    <div class="toolbar knockout">
      <Input
        label="Place"
        value={entry.place ?? 0}
        codec={asNumber(0, 1)}
        save={(place) => commands.act({ type: "set_place", player: id, place })}
      />
      {(by || others.some(isKnown)) && (
        <Button act={() => commands.askWhoKnockedOut(entry, others)}>
          <span>{by ? `Knocked out by ${by.label}` : "Knocked out by…"}</span>
        </Button>
      )}
      {!entry.current && <Button act={askToRepair}>Was not out…</Button>}
    </div>
  );
}

function Totals({ player }: { player: Player }) {
  const owed = totalOf(player, "owed");
  const knockouts = totalOf(player, "knockouts");
  const bounties = totalOf(player, "bounties");
  const won = totalOf(player, "prize") + bounties;
  return (
    <p>
      {cash(totalOf(player, "cost"))} in all{owed > 0 && `, of which ${cash(owed)} is owed`}.
      {knockouts > 0 && ` Made ${counted(knockouts, "knockout")}.`}
      {won > 0 && (
        <>
          {" "}
          Has won <b>{cash(won)}</b>
          {bounties > 0 && `, of which ${cash(bounties)} in bounties`}.
        </>
      )}
    </p>
  );
}

function openSplit(entry: Player): void {
  openSheet("Someone else’s entry", ({ close }) => {
    const name = useSignal("");
    const split = async () =>
      (await commands.act({ type: "split_player", player: entry.id, name: name.value })) && close();
    return (
      <Form submit={split}>
        <p>This entry leaves {entry.label}, with its sales, place and bounties.</p>
        <Input
          eager
          autofocus
          required
          label="Whose was it?"
          codec={requiredText}
          {...bind(name)}
        />
        <Button kind="primary">Make it theirs</Button>
      </Form>
    );
  });
}
