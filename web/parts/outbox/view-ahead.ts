/** A host's view of the game, with the presses that are held for the server counted in. */

import { Refused } from "../../api/client.ts";
import type { GameView, Player } from "../../api/generated/wire.ts";
import { counted } from "../../live/ahead.ts";
import { missingFrom, type Press, type Pressed } from "../../live/presses.ts";
import { _ } from "../../words/index.ts";
import { searchKey } from "../picker.ts";
import { merged } from "./settings.ts";

/** Only the server issues ids, so until then the second entry called Gus is "newcomer:2:Gus". */
const NEWCOMER = /^newcomer:(\d+):(.*)/;

export const isNewcomer = ({ id }: Player) => NEWCOMER.test(id);

export function viewAhead(view: GameView, presses: Press[]): GameView {
  const held = missingFrom(view, presses).filter((press) => press.held);
  if (!held.length) return view;
  const commands = held.map(({ command }) => command);
  const last = held.filter(({ command }) => !/start|pause/.test(command.type)).pop();
  const undo = last ? { entry: 0, summary: last.words, command: last.command.id } : view.undo;
  return { ...counted(commands.reduce(withCommand, view), commands), undo };
}

/** Call this once the newcomers that a command names have been bought in. */
export function withRealPlayers(command: Pressed, view: GameView): Pressed {
  const real = (key: string, value: unknown) =>
    /^(player|by)$/.test(key) && NEWCOMER.test(`${value}`) ? idOf(view, `${value}`) : value;
  return JSON.parse(JSON.stringify(command), real);
}

function idOf(view: GameView, newcomer: string): string {
  const player = playerOf(view, newcomer);
  if (player) return player.id;
  throw new Refused(409, { message: _("That player’s buy-in was not applied.") });
}

export function playerOf(view: GameView, id?: string | null): Player | undefined {
  const player = view.players.find((one) => one.id === id);
  const [, nth, name = ""] = id?.match(NEWCOMER) ?? [];
  return player ?? (nth ? entriesCalled(view, name)[Number(nth) - 1] : undefined);
}

/** The oldest first. */
function entriesCalled({ players }: GameView, name: string | null): Player[] {
  const key = searchKey(name);
  return players.filter((one) => searchKey(one.name) === key).sort((a, b) => a.number - b.number);
}

function withCommand(view: GameView, command: Pressed): GameView {
  const playing = view.players.filter((player) => !player.place);
  const change = (id: string | null | undefined, changes: (player: Player) => Partial<Player>) => {
    const chosen = id ? playerOf(view, id) : playing.filter((player) => !player.name).pop();
    const players = view.players.map((one) => (one === chosen ? { ...one, ...changes(one) } : one));
    return { ...view, players };
  };
  switch (command.type) {
    case "start": {
      const handForHand = view.handForHand && Boolean(view.facts.onBreak);
      return { ...view, handForHand, facts: { ...view.facts, preGame: false } };
    }
    case "bust":
      return change(command.player, () => ({ place: playing.length, table: null, seat: null }));
    case "rebuy":
      return change(command.player, ({ rebuys }) => ({ rebuys: rebuys + 1 }));
    case "add_on":
      return change(command.player, ({ addOns }) => ({ addOns: addOns + 1 }));
    case "register":
      return withNewcomer(view, command);
    case "set_entries":
      return withEntries(view, command.count);
    case "configure": {
      const pool = command.settings.poolOverride ?? view.pool;
      return { ...view, pool, settings: merged(view.settings, command.settings) };
    }
    case "set_structure":
      // An import's rows have no ids until the server has matched them, so cannot be edited.
      return command.keepLevel ? view : { ...view, rows: command.rows };
    case "rename":
      return { ...view, name: command.name };
    default:
      return view;
  }
}

function withNewcomer(view: GameView, command: Extract<Pressed, { type: "register" }>): GameView {
  const earlier = playerOf(view, command.player);
  const arrival = view.expected.find(({ id }) => id === command.expected);
  const name =
    earlier?.name ?? arrival?.name ?? (command.name?.trim().replace(/\s+/g, " ") || null);
  const own = earlier
    ? { person: earlier.person, label: earlier.label, photo: earlier.photo, reEntry: true }
    : { photo: arrival?.photo ?? null, listedAs: arrival?.id ?? null };
  const others = view.players.map((one) => ({
    ...one,
    current: one.current && one !== earlier,
    place: one.place && one.place + 1,
  }));
  const players = others.concat(newcomers(view, name, 1).map((one) => ({ ...one, ...own })));
  return { ...view, players, expected: view.expected.filter((one) => one !== arrival) };
}

function withEntries(view: GameView, count: number): GameView {
  const more = count - view.players.length;
  if (more >= 0) return { ...view, players: view.players.concat(newcomers(view, null, more)) };
  const unnamed = entriesCalled(view, null).reverse();
  const inOrder = unnamed.filter((one) => one.place).concat(unnamed.filter((one) => !one.place));
  const gone = new Set(inOrder.slice(0, -more));
  return { ...view, players: view.players.filter((one) => !gone.has(one)) };
}

function newcomers(view: GameView, name: string | null, length: number): Player[] {
  const namesakes = entriesCalled(view, name);
  const people = namesakes.filter((one) => one.current).length;
  const highest = Math.max(0, ...view.players.map((player) => player.number));
  return Array.from({ length }, (_unused, index) => {
    const id = `newcomer:${namesakes.length + index + 1}:${name ?? ""}`;
    const number = highest + index + 1;
    const label = name
      ? name + (people ? ` (${people + 1})` : "")
      : _("Player {number}", { number });
    return {
      ...{ id, person: id, current: true, reEntry: false, name, number, label },
      ...{ photo: null, listedAs: null, table: null, seat: null, place: null, outBy: null },
      ...{ rebuys: 0, addOns: 0, cost: 0, owed: 0, prize: 0, knockouts: 0, bounties: 0 },
      ...{ stack: null, countedMs: null, sales: [], owing: [], locked: false, dealt: false },
    };
  });
}
