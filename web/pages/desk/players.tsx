/** The lists of players, on the Run and Players tabs. */

import { useSignal } from "@preact/signals";
import { ClipboardList, DoorOpen, Plus, Shuffle } from "lucide";
import type { ComponentChildren } from "preact";
import type { Player } from "../../api/generated/wire.ts";
import { Face } from "../../parts/face.tsx";
import { asNumber, cash, commands, game, playing, settings } from "../../parts/game/state.ts";
import { isKnown, playerMatches } from "../../parts/picker.ts";
import { counted } from "../../ui/amounts.ts";
import { bind } from "../../ui/bind.ts";
import { Button, Paged } from "../../ui/components.tsx";
import { Input, Pills } from "../../ui/fields.tsx";
import { useKept, useSteady } from "../../ui/steady.ts";
import { EndgameTools } from "./endgame.tsx";
import { debtsOf, entriesOf, isOut, people, totalOf } from "./people.ts";
import { openAddOns, openNameList } from "./player-lists.tsx";
import { type Search, SearchField, Suggestions, useSearch } from "./player-search.tsx";
import { openPlayer } from "./player-sheet.tsx";
import { drawSeats } from "./tables.tsx";
import "./players.css";

/** While `collecting`, each row offers to settle its debts. */
type ListProps = { search: Search; collecting?: boolean };

const personOf = (player: Player) => player.person;

export function CheckIn() {
  const search = useSearch();
  const kept = useKept(playing.value, personOf, "");
  const { text } = search;
  const found = people.value.filter(
    (player) => isKnown(player) && (text ? playerMatches(player, text) : kept.has(player.person)),
  );
  const strangers = playing.value.filter((player) => !isKnown(player)).length;
  return (
    <section class="card" aria-label="Players">
      <SearchField search={search} />
      <List players={found} search={search}>
        {!text && strangers > 0 && !game.value.facts.gameOver && (
          <li>
            <div class="muted">{strangers.toLocaleString()} still in with no name</div>
            <Button act={() => commands.forPlayer("rebuy")}>Rebuy</Button>
            <Button kind="danger" act={() => commands.forPlayer("bust")}>
              Bust
            </Button>
          </li>
        )}
        {!text && !game.value.players.length && (
          <li class="muted">Nobody has bought in. Type a name, or just tap Buy-in.</li>
        )}
      </List>
    </section>
  );
}

const FILTERS = {
  all: () => true,
  in: (player: Player) => !player.place,
  out: (player: Player) => Boolean(player.place),
  owing: (player: Player) => debtsOf(player).length > 0,
};

export function PlayersTab() {
  const search = useSearch();
  const filter = useSignal<keyof typeof FILTERS>("all");
  const count = (key: keyof typeof FILTERS) => people.value.filter(FILTERS[key]).length;
  const kept = useKept(people.value.filter(FILTERS[filter.value]), personOf, filter.value);
  const found = people.value.filter(
    (one) => kept.has(one.person) && playerMatches(one, search.text),
  );
  if (filter.value === "out") found.sort((a, b) => (a.place ?? 0) - (b.place ?? 0));
  return (
    <>
      <section class="card" aria-label="Players">
        <SearchField search={search} />
        <Pills
          label="Which players"
          options={{
            all: `All ${count("all")}`,
            in: `In ${count("in")}`,
            out: `Out ${count("out")}`,
            owing: `Owing ${count("owing")}`,
          }}
          {...bind(filter)}
        />
        <div class="toolbar even">
          <Button icon={ClipboardList} act={openNameList}>
            Paste a list
          </Button>
          <Button icon={DoorOpen} act={() => location.assign("#door")}>
            Door
          </Button>
          <Button icon={Plus} act={openAddOns}>
            Add-ons
          </Button>
          <Button icon={Shuffle} act={drawSeats}>
            Draw seats
          </Button>
        </div>
        <EndgameTools />
        <List players={found} search={search} collecting={filter.value === "owing"}>
          {!found.length && !search.text && <li class="muted">Nobody.</li>}
        </List>
      </section>
      <section class="card">
        <Input
          label="Entries in all"
          hint="Re-entries count too. A new number adds or removes only entries with no name, and removes those who are out first."
          value={game.value.players.length}
          codec={asNumber(0, 0, 5000)}
          save={(total, was) => commands.act({ type: "set_entries", count: total, was })}
        />
      </section>
    </>
  );
}

/** The players who were found, and then the people who could be added. */
function List(props: { players: Player[]; children: ComponentChildren } & ListProps) {
  const { players, children, ...list } = props;
  return (
    <ul id="entries" class="rows" ref={useSteady<HTMLUListElement>(game)}>
      <Paged items={players}>{(one) => <Row key={one.person} player={one} {...list} />}</Paged>
      <Suggestions search={list.search} />
      {children}
    </ul>
  );
}

function detailsOf(player: Player): string {
  const entries = entriesOf(player).length;
  const prize = totalOf(player, "prize");
  const rebuys = totalOf(player, "rebuys");
  const addOns = totalOf(player, "addOns");
  return [
    player.place && (isOut(player) ? "Out" : "Winner"),
    player.place && prize > 0 && `prize ${cash(prize)}`,
    player.table && `Table ${player.table} · seat ${player.seat}`,
    player.name && !settings.value.showNames && `Player ${player.number}`,
    entries > 1 && `${entries}\u00a0entries`,
    rebuys && counted(rebuys, "rebuy"),
    addOns && counted(addOns, "add-on"),
  ]
    .filter(Boolean)
    .join(" · ");
}

function Row({ player, ...list }: { player: Player } & ListProps) {
  const { label } = player;
  const details = detailsOf(player);
  const owed = totalOf(player, "owed");
  return (
    <li class={isOut(player) ? "out" : ""}>
      <button
        type="button"
        class="who"
        title={`Details: ${label}`}
        onClick={() => openPlayer(player)}
      >
        <Face name={label} photo={player.photo} />
        <span>
          <b>{label}</b>
          <small>
            {details}
            {details && owed > 0 && " · "}
            {owed > 0 && <em>owes {cash(owed)}</em>}
          </small>
        </span>
      </button>
      <Actions player={player} {...list} />
    </li>
  );
}

function Actions({ player, search, collecting }: { player: Player } & ListProps) {
  const { rebuy, reEntry } = settings.value;
  const action = (label: string, kind: string, act: () => unknown) => {
    const andClear = () => {
      search.clear();
      act();
    };
    return (
      <Button key={label} kind={kind} aria-label={`${label}: ${player.label}`} act={andClear}>
        {label}
      </Button>
    );
  };
  if (collecting) {
    const sales = debtsOf(player).map(({ id }) => id);
    if (!sales.length) return <span class="settled good">✓ Paid</span>;
    const settle = (payment: "cash" | "card") => () =>
      commands.act({ type: "set_payment", sales, payment });
    return [action("Cash", "", settle("cash")), action("Card", "", settle("card"))];
  }
  if (player.place) {
    const reEnter = () => commands.act({ type: "register", player: player.id });
    return (
      <>
        {isOut(player) && player.name && reEntry.allowed && action("Re-enter", "quiet", reEnter)}
        <span class="place" title={`Place ${player.place}`}>
          #{player.place}
        </span>
      </>
    );
  }
  if (game.value.facts.gameOver) return null;
  return (
    <>
      {rebuy.allowed && action("Rebuy", "", () => commands.forPlayer("rebuy", player))}
      {action("Bust", "danger", () => commands.forPlayer("bust", player))}
    </>
  );
}
