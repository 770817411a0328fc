/** One entry's details, and the controls to correct them. */

import type { Player } from "../../api/generated/wire.ts";
import { asNumber, cash, commands, game, settings } from "../../parts/game/state.ts";
import { openLibrary } from "../../parts/media/library.tsx";
import { labelOf, pickPlayer } from "../../parts/picker.ts";
import { requiredText } from "../../ui/amounts.ts";
import { Button, openSheet } from "../../ui/components.tsx";
import type { Dialog } from "../../ui/dialog.ts";
import { Input, Switch } from "../../ui/fields.tsx";

type Purchase = Player["owing"][number];

export function openPlayer(player: Player): void {
  openSheet(labelOf(player), ({ dialog }) => <PlayerSheet id={player.id} dialog={dialog} />);
}

const entry = (id: string | null) => game.value.players.find((one) => one.id === id);

function PlayerSheet({ id, dialog }: { id: string; dialog: Dialog }) {
  const player = entry(id);
  if (!player) return <p>This entry has been removed.</p>;
  const action = (label: string, work: () => unknown, kind = "") => (
    <Button kind={kind} act={dialog.closeThen(work)}>
      {label}
    </Button>
  );
  const isOut = (player.place ?? 0) > 1;
  const choosePhoto = () =>
    openLibrary({
      kind: "image",
      current: player.photo,
      optional: true,
      chosen: (photo) => commands.act({ type: "set_photo", player: id, photo: photo ?? null }),
    });
  return (
    <>
      <div class="toolbar picking">
        <Input
          label="Name"
          value={player.name ?? ""}
          codec={requiredText}
          save={(name) => commands.act({ type: "name_player", player: id, name })}
        />
        <Button act={choosePhoto}>Photo</Button>
      </div>
      <Purchases player={player} />
      {isOut && <Knockout player={player} />}
      {player.prize + player.bounties > 0 && (
        <p>
          Has won <b>{cash(player.prize + player.bounties)}</b>
          {player.bounties > 0 && `, of which ${cash(player.bounties)} in bounties`}.
        </p>
      )}
      <div class="toolbar even">
        {!player.place && action("Rebuy", () => commands.forPlayer("rebuy", player))}
        {!player.place && action("Add-on", () => commands.forPlayer("add_on", player))}
        {isOut && action("Bring back", () => commands.act({ type: "reinstate", player: id }))}
        {action("Remove and refund", () => commands.act({ type: "refund", player: id }), "danger")}
      </div>
    </>
  );
}

function Purchases({ player }: { player: Player }) {
  const kinds: [Purchase, string, number][] = [
    ["entry", player.reEntry ? "Re-entry" : "Buy-in", 1],
    ["rebuy", "Rebuy", player.rebuys],
    ["addOn", "Add-on", player.addOns],
  ];
  const mark = (purchase: Purchase, paid: boolean) =>
    commands.sendInTurn(() => {
      const owing = entry(player.id)?.owing ?? [];
      const changed = paid
        ? owing.filter((_, at) => at !== owing.indexOf(purchase))
        : [...owing, purchase];
      return { type: "set_owing", player: player.id, owing: changed };
    });
  const lines = kinds.flatMap(([purchase, label, count]) => {
    const paid = count - player.owing.filter((one) => one === purchase).length;
    return Array.from({ length: count }, (_, at) => (
      <li key={`${purchase} ${at}`}>
        <Switch label={`${label} paid`} value={at < paid} save={(to) => mark(purchase, to)} />
        {purchase !== "entry" && (
          <Button
            kind="quiet"
            act={() => commands.act({ type: "refund", player: player.id, purchase })}
          >
            Refund
          </Button>
        )}
      </li>
    ));
  });
  return (
    <div>
      <ul class="ticks">{lines}</ul>
      <small>
        {cash(player.cost)} in all{player.owed > 0 && `, of which ${cash(player.owed)} is owed`}
      </small>
    </div>
  );
}

function Knockout({ player }: { player: Player }) {
  const by = entry(player.outBy);
  const others = game.value.players.filter((one) => one.id !== player.id);
  const choose = (taker?: Player) =>
    commands.act({ type: "set_bounty", player: player.id, by: taker?.id ?? null });
  return (
    <div class="toolbar picking">
      <Input
        label="Place"
        value={player.place ?? 0}
        codec={asNumber(0, 1)}
        save={(place) => commands.act({ type: "set_place", player: player.id, place })}
      />
      {(by || settings.value.buyIn.bounty > 0) && (
        <Button
          act={() => pickPlayer(`Who knocked out ${labelOf(player)}?`, others, choose, "Nobody")}
        >
          {by ? `Bounty: ${labelOf(by)}` : "Give the bounty"}
        </Button>
      )}
    </div>
  );
}
