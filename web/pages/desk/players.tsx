/** Finding, adding and knocking out players. */

import { computed, type Signal, signal, useSignal } from "@preact/signals";
import { ClipboardList, DoorOpen, Plus, Shuffle } from "lucide";
import { useEffect, useMemo, useRef } from "preact/hooks";
import type { Player, Regular } from "../../api/generated/wire.ts";
import {
  asNumber,
  cash,
  commands,
  game,
  playing,
  request,
  settings,
} from "../../parts/game/state.ts";
import {
  byName,
  isKnown,
  labelOf,
  nameMatches,
  playerMatches,
  searchKey,
} from "../../parts/picker.ts";
import { counted } from "../../ui/amounts.ts";
import { bind, bindText } from "../../ui/bind.ts";
import { Button, Paged } from "../../ui/components.tsx";
import { Input, Pills } from "../../ui/fields.tsx";
import { toast } from "../../ui/toast.ts";
import { EndgameTools } from "./endgame.tsx";
import { Face } from "./face.tsx";
import { openAddOns, openNameList } from "./player-lists.tsx";
import { openPlayer } from "./player-sheet.tsx";
import { drawSeats } from "./tables.tsx";

const LETTERS_TO_SUGGEST = 2;
const DOUBLE_TAP_MS = 600;
const MAX_SUGGESTED = 5;

/** While `collecting`, each row offers to mark its debts as paid. */
type ListProps = { typed: Signal<string>; collecting?: boolean };

const regulars = signal<Regular[] | undefined>(undefined);
const sorted = computed(() => game.value.players.toSorted(byName));
/** A player who has re-entered is listed by their newest entry. */
const latest = computed(() => new Map(game.value.players.map((one) => [one.name ?? one.id, one])));
const isLatest = (player: Player) => latest.value.get(player.name ?? player.id) === player;
const unnamed = computed(() => playing.value.filter((player) => !player.name).length);

const isAName = (typed: string) => /\p{L}/u.test(typed) && !/^t\d+\W*s\d*$/i.test(typed);

export function CheckIn() {
  const typed = useSignal("");
  // Someone who goes out keeps their row, because a row that moved could take the next tap.
  const seen = useMemo(() => new Set<string>(), []);
  for (const player of playing.value) seen.add(player.id);
  const searching = typed.value.trim() !== "";
  const found = sorted.value
    .filter((player) => isKnown(player) && isLatest(player))
    .filter((player) => (searching ? playerMatches(player, typed.value) : seen.has(player.id)));
  const strangers = playing.value.filter((player) => !isKnown(player)).length;
  return (
    <section class="card" aria-label="Players">
      <Search typed={typed} />
      <ul id="entries" class="rows">
        <Matches players={found} typed={typed} />
        {!searching && strangers > 0 && !game.value.facts.gameOver && (
          <li>
            <div class="muted">{strangers.toLocaleString()} still in with no name</div>
            <Button act={() => commands.forPlayer("rebuy")}>Rebuy</Button>
            <Button kind="danger" act={() => commands.forPlayer("bust")}>
              Bust
            </Button>
          </li>
        )}
        {!searching && !game.value.players.length && (
          <li class="muted">Nobody has bought in. Type a name, or just tap Buy-in.</li>
        )}
      </ul>
    </section>
  );
}

const FILTERS = {
  all: () => true,
  in: (player: Player) => !player.place,
  out: (player: Player) => Boolean(player.place),
  owing: (player: Player) => player.owing.length > 0,
};

export function PlayersTab() {
  const typed = useSignal("");
  const filter = useSignal<keyof typeof FILTERS>("all");
  const { players } = game.value;
  const count = (key: keyof typeof FILTERS) => players.filter(FILTERS[key]).length;
  const found = sorted.value.filter(
    (one) => FILTERS[filter.value](one) && playerMatches(one, typed.value),
  );
  if (filter.value === "out") found.sort((a, b) => (a.place ?? 0) - (b.place ?? 0));
  return (
    <>
      <section class="card" aria-label="Players">
        <Search typed={typed} />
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
        <ul id="entries" class="rows">
          <Matches players={found} typed={typed} collecting={filter.value === "owing"} />
          {!found.length && !typed.value && <li class="muted">Nobody.</li>}
        </ul>
      </section>
      <section class="card">
        <Input
          label="Entries in all"
          hint="Typing a number adds or removes only those with no name."
          value={players.length}
          codec={asNumber(0, 0, 5000)}
          save={(total) => commands.act({ type: "set_entries", count: total })}
        />
      </section>
    </>
  );
}

/** The field empties at once, so that the next name can be typed while this one is sent. */
async function enter(
  typed: Signal<string>,
  type: "register" | "name_player",
  name: string,
  photo?: string | null,
) {
  const was = typed.value;
  typed.value = "";
  if (!(await commands.act({ type, name, photo }))) typed.value ||= was;
}

function suggested(typed: string): Regular[] {
  if (typed.trim().length < LETTERS_TO_SUGGEST) return [];
  const entered = new Set(game.value.players.map(({ name }) => searchKey(name)));
  const absent = (regulars.value ?? []).filter(({ name }) => !entered.has(searchKey(name)));
  return absent.filter(({ name }) => nameMatches(name, typed)).slice(0, MAX_SUGGESTED);
}

function Search({ typed }: { typed: Signal<string> }) {
  useEffect(() => {
    if (regulars.value) return;
    void request("GET /api/v1/regulars").then((answer) => {
      regulars.value = answer?.regulars;
    });
  }, []);

  const namedAt = useRef(-Infinity);

  function buyIn(): void {
    const name = typed.value.trim();
    // The second half of a double tap would find the field empty, and add someone with no name.
    if (name) namedAt.current = performance.now();
    else if (performance.now() - namedAt.current < DOUBLE_TAP_MS) return;
    const regular = regulars.value?.find((one) => searchKey(one.name) === searchKey(name));
    void enter(typed, "register", regular?.name ?? name, regular?.photo);
  }

  /** Pressing Enter to end a search must not buy anyone in by accident. */
  function onEnter(): void {
    const name = typed.value.trim();
    const known = [
      ...game.value.players.filter((one) => isKnown(one) && playerMatches(one, name)),
      ...suggested(name).filter((one) => searchKey(one.name) !== searchKey(name)),
    ];
    if (name && known.length) toast(`To add “${name}” as a new player, tap Buy-in.`);
    else if (isAName(name)) buyIn();
    else if (name) toast(`Nobody is at “${name}”.`);
  }

  return (
    <div class="toolbar">
      <input
        type="search"
        placeholder="Find or add a player"
        aria-label="Find or add a player"
        maxLength={120}
        autocomplete="off"
        autocapitalize="words"
        {...bindText(typed)}
        onKeyDown={(event) => event.key === "Enter" && onEnter()}
      />
      <button type="button" class="button" onClick={buyIn}>
        Buy-in
      </button>
    </div>
  );
}

/** The entries that were found, and then the people who could be added. */
function Matches({ players, ...list }: { players: Player[] } & ListProps) {
  return (
    <>
      <Paged items={players}>{(player) => <Row key={player.id} player={player} {...list} />}</Paged>
      <Suggestions typed={list.typed} />
    </>
  );
}

function Suggestions({ typed }: { typed: Signal<string> }) {
  const name = typed.value.trim();
  const known = suggested(name);
  const taken = (one: { name: string | null }) => searchKey(one.name) === searchKey(name);
  const isNew = isAName(name) && ![...game.value.players, ...known].some(taken);
  return [...known, ...(isNew ? [{ name, photo: null }] : [])].map((one, index) => (
    <li key={one.name} class="absent">
      <Face {...one} />
      <div>
        <b>{one.name}</b>
        <small>{index < known.length ? "A regular" : "New player"}</small>
      </div>
      {unnamed.value > 0 && (
        <Button
          title="Give this name to an entry that has none"
          aria-label={`Name an entry: ${one.name}`}
          act={() => enter(typed, "name_player", one.name)}
        >
          Name an entry
        </Button>
      )}
      <Button
        kind="primary"
        aria-label={`Add: ${one.name}`}
        act={() => enter(typed, "register", one.name, one.photo)}
      >
        Add
      </Button>
    </li>
  ));
}

function detailsOf(player: Player): string {
  return [
    player.place && (player.place === 1 ? "Winner" : `Out · place ${player.place}`),
    player.place && player.prize > 0 && `prize ${cash(player.prize)}`,
    player.table && `Table ${player.table} · seat ${player.seat}`,
    player.name && !settings.value.showNames && `Player ${player.id.slice(1)}`,
    player.reEntry && "re-entry",
    player.rebuys && counted(player.rebuys, "rebuy"),
    player.addOns && counted(player.addOns, "add-on"),
  ]
    .filter(Boolean)
    .join(" · ");
}

function Row({ player, typed, collecting }: { player: Player } & ListProps) {
  const name = labelOf(player);
  const { rebuy, reEntry } = settings.value;
  const action = (label: string, kind: string, act: () => unknown) => {
    const andClear = () => {
      typed.value = "";
      act();
    };
    return (
      <Button kind={kind} aria-label={`${label}: ${name}`} act={andClear}>
        {label}
      </Button>
    );
  };
  const isOut = (player.place ?? 0) > 1;
  const isIn = !player.place && !game.value.facts.gameOver && !collecting;
  const mayReturn = isOut && player.name && reEntry.allowed && isLatest(player) && !collecting;
  return (
    <li class={isOut ? "out" : ""}>
      <button
        type="button"
        class="who"
        title={`Details: ${name}`}
        onClick={() => openPlayer(player)}
      >
        <Face name={name} photo={player.photo} />
        <span>
          <b>{name}</b>
          <small>
            {detailsOf(player)} {player.owed > 0 && <em>owes {cash(player.owed)}</em>}
          </small>
        </span>
      </button>
      {collecting &&
        action("Paid", "", () => commands.act({ type: "set_owing", player: player.id, owing: [] }))}
      {isIn && rebuy.allowed && action("Rebuy", "", () => commands.forPlayer("rebuy", player))}
      {isIn && action("Bust", "danger", () => commands.forPlayer("bust", player))}
      {mayReturn && action("Re-enter", "quiet", () => commands.act({ type: "register", name }))}
    </li>
  );
}
