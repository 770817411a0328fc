/** A picture of the tables. Tap a player and then a seat, or drag them there with a mouse. */

import { signal, useSignal } from "@preact/signals";
import { Armchair, Ban, Coins, Lock, Plus, Shuffle } from "lucide";
import type { Move, Player } from "../../api/generated/wire.ts";
import { Face } from "../../parts/face.tsx";
import { asNumber, bindSetting, commands, game, playing } from "../../parts/game/state.ts";
import { whenSaved } from "../../parts/game/unsaved.ts";
import { counted, required } from "../../ui/amounts.ts";
import { Button, Card, Form, openSheet, Paged, type SheetProps } from "../../ui/components.tsx";
import { askFirst } from "../../ui/dialog.ts";
import { Input, Switch } from "../../ui/fields.tsx";
import { Icon } from "../../ui/icon.tsx";
import { openChipCounts } from "./chip-counts.tsx";
import { openBreak, Proposed } from "./moves.tsx";
import { SeatsInput } from "./seats-input.tsx";

const DRAG_FROM_PX = 8;
const MAX_TABLES = 2500;

interface Spot {
  table: number;
  seat: number;
}

const chosen = signal<Spot | undefined>(undefined);

const isAt = (a: Partial<Record<keyof Spot, number | null>> | undefined, b: Spot) =>
  a?.table === b.table && a.seat === b.seat;
const playerAt = (spot?: Spot) => spot && playing.value.find((player) => isAt(player, spot));
const isBlocked = ({ table, seat }: Spot) =>
  game.value.blocked.some(([t, s]) => t === table && s === seat);

export function drawSeats(): void {
  const draw = async () =>
    (await commands.act({ type: "draw_seats" })) && location.assign("#tables");
  if (!game.value.tables.length || game.value.facts.preGame) return void draw();
  askFirst(
    "Draw every seat again?",
    "The game is under way. Only locked players stay.",
    "Draw again",
    draw,
  );
}

/** Scrolls up, because the proposal to fill the new table appears above all the tables. */
async function addTable(): Promise<void> {
  if (await commands.act({ type: "add_table" })) scrollTo(0, 0);
}

export const openTables = () => openSheet("Open tables", OpenTables);

function OpenTables({ close }: SheetProps) {
  const { tables, expected, seats } = game.value;
  const players = playing.value.length + expected.length;
  const typed = useSignal<number | undefined>(undefined);
  const count = typed.value ?? (tables.length || Math.ceil(players / seats) || 1);
  const open = async () => {
    await whenSaved(); // the number of seats may be on its way
    if (await commands.act({ type: "open_tables", count })) close();
  };
  return (
    <Form submit={open}>
      <div class="columns halves">
        <Input
          label="Tables"
          eager
          value={count}
          codec={required(asNumber(0, 0, MAX_TABLES))}
          save={(to) => (typed.value = to)}
        />
        <SeatsInput />
      </div>
      <p>
        {counted(count * seats, "seat")}
        {players > 0 && ` for ${counted(players, "player")}`}. Each arrival gets a random seat at
        the shortest table.
      </p>
      <Button kind="primary">
        {count ? `Open ${counted(count, "table")}` : "Close the tables"}
      </Button>
    </Form>
  );
}

export function TablesTab() {
  const { tables, facts } = game.value;
  return (
    <>
      <Proposed />
      {!tables.length && (
        <p class="card muted">
          Nobody has a seat yet. Draw seats for those who are in, or open tables to seat people as
          they arrive.
        </p>
      )}
      <ul class="floor">
        <Paged items={tables}>{(table) => <Table key={table} table={table} />}</Paged>
      </ul>
      <Card title="Seating">
        {tables.length > 0 && (
          <p class="muted">
            To move a player, tap them and then a seat, or drag them with a mouse. Tap a player to
            lock them in, or an empty seat to block it.
          </p>
        )}
        <div class="toolbar picking seating">
          <SeatsInput />
          <Button icon={Shuffle} act={drawSeats}>
            Draw seats
          </Button>
          <Button icon={Armchair} act={openTables}>
            Open tables
          </Button>
          {tables.length > 0 && (
            <Button icon={Plus} act={addTable}>
              Add a table
            </Button>
          )}
          {!facts.preGame && !facts.gameOver && (
            <Button icon={Coins} act={openChipCounts}>
              Count chips
            </Button>
          )}
        </div>
        <Switch
          label="Speak the moves"
          hint="They always show on the screens."
          {...bindSetting("announceMoves")}
        />
      </Card>
      <Chosen />
    </>
  );
}

function Table({ table }: { table: number }) {
  const { seats, tables } = game.value;
  const here = playing.value.filter((player) => player.table === table);
  return (
    <li class="card oval" aria-label={`Table ${table}`}>
      <div class="felt">
        <b>Table {table}</b>
        <small>{here.length} seated</small>
        {tables.length > 1 && (
          <Button
            kind="quiet"
            aria-label={`Break it up: table ${table}`}
            act={() => openBreak(table)}
          >
            Break it up
          </Button>
        )}
      </div>
      {Array.from({ length: seats }, (_, at) => (
        <Seat
          key={at}
          spot={{ table, seat: at + 1 }}
          turn={at / seats}
          player={here.find(({ seat }) => seat === at + 1)}
        />
      ))}
    </li>
  );
}

/** The moves go with the command, so that a seat which looks free here swaps nobody. */
function move(player: Player, to: Spot): void {
  chosen.value = undefined;
  if (isAt(player, to) || !player.table || !player.seat) return;
  const other = playerAt(to);
  const moves = [moveOf(player, to)];
  if (other) moves.push(moveOf(other, { table: player.table, seat: player.seat }));
  void commands.act({ type: "move_player", player: player.id, ...to, moves });
}

function moveOf({ id, label, table, seat }: Player, to: Spot): Move {
  return { player: id, name: label, fromTable: table, fromSeat: seat, ...to };
}

function Seat({ spot, turn, player }: { spot: Spot; turn: number; player: Player | undefined }) {
  const angle = 2 * Math.PI * turn;
  // Between a circle and a square, so that neighbours at the ends have room for their names.
  const out = (share: number) => Math.sign(share) * Math.abs(share) ** 0.8;
  const blocked = isBlocked(spot);
  function tap(): void {
    const held = playerAt(chosen.value);
    if (isAt(chosen.value, spot)) chosen.value = undefined;
    else if (held && !blocked) move(held, spot);
    else chosen.value = spot;
  }
  return (
    <button
      type="button"
      class={`seat ${player ? "" : "free"}`}
      style={{
        left: `${50 - 39 * out(Math.sin(angle))}%`,
        top: `${50 + 39 * out(Math.cos(angle))}%`,
      }}
      title={player?.label}
      data-spot={JSON.stringify(spot)}
      aria-pressed={isAt(chosen.value, spot)}
      onClick={tap}
      // A finger that slides is scrolling the page.
      onPointerDown={(event) => player && event.pointerType === "mouse" && drag(event, player)}
    >
      {player ? (
        <Face name={player.label} photo={player.photo} />
      ) : (
        <i>{blocked && <Icon of={Ban} />}</i>
      )}
      <small class="offscreen">
        Table {spot.table}, seat {spot.seat}: {player ? player.label : blocked ? "blocked" : "free"}
      </small>
      <span class="clipped" aria-hidden="true">
        <b>{spot.seat}</b> {player?.locked && <Icon of={Lock} />}
        {player?.label}
      </span>
    </button>
  );
}

function drag(down: PointerEvent, player: Player): void {
  const seat = down.currentTarget as HTMLElement;
  const over = new AbortController();
  const { signal: until } = over;
  const follow = ({ clientX, clientY }: PointerEvent) => {
    const [x, y] = [clientX - down.clientX, clientY - down.clientY];
    if (Math.hypot(x, y) > DRAG_FROM_PX) seat.classList.add("lifted");
    if (seat.matches(".lifted")) seat.style.transform = `translate(${x}px, ${y}px)`;
  };
  const drop = ({ type, clientX, clientY }: PointerEvent) => {
    over.abort();
    if (!seat.matches(".lifted")) return;
    const spot = document.elementFromPoint(clientX, clientY)?.closest<HTMLElement>("[data-spot]")
      ?.dataset.spot;
    seat.classList.remove("lifted");
    seat.style.transform = "";
    if (spot && type === "pointerup") move(player, JSON.parse(spot));
  };
  addEventListener("pointermove", follow, { signal: until });
  for (const type of ["pointerup", "pointercancel"] as const)
    addEventListener(type, drop, { signal: until });
}

function Chosen() {
  const spot = chosen.value;
  const player = playerAt(spot);
  if (!spot) return null;
  const and = (work?: () => unknown) => () => {
    chosen.value = undefined;
    work?.();
  };
  const blocked = isBlocked(spot);
  return (
    <section class="card choosing" aria-label="This seat">
      <p>
        {player
          ? `Tap a seat to move ${player.label} there.`
          : `Table ${spot.table}, seat ${spot.seat}`}
      </p>
      <div class="toolbar even">
        {player ? (
          <>
            <Button
              act={and(() =>
                commands.act({ type: "lock_player", player: player.id, locked: !player.locked }),
              )}
            >
              {player.locked ? "Unlock" : "Lock to this seat"}
            </Button>
            <Button kind="danger" act={and(() => commands.forPlayer("bust", player))}>
              Bust
            </Button>
          </>
        ) : (
          <Button act={and(() => commands.act({ type: "block_seat", ...spot, blocked: !blocked }))}>
            {blocked ? "Open this seat" : "Block this seat"}
          </Button>
        )}
        <Button act={and()}>Cancel</Button>
      </div>
    </section>
  );
}
