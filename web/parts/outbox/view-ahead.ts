/** A host's view of the game, with the presses that are held for the server counted in. */

import { Refused } from "../../api/client.ts";
import type { GameView, Player } from "../../api/generated/wire.ts";
import { counted } from "../../live/ahead.ts";
import { missingFrom, type Press, type Pressed } from "../../live/presses.ts";
import { searchKey } from "../picker.ts";
import { merged } from "./settings.ts";

/** Only the server issues ids, so until then a newcomer goes by name. */
const NEWCOMER = "newcomer:";

export const isNewcomer = ({ id }: Player) => id.startsWith(NEWCOMER);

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
    /^(player|by)$/.test(key) && `${value}`.startsWith(NEWCOMER) ? idOf(view, `${value}`) : value;
  return JSON.parse(JSON.stringify(command), real);
}

function idOf(view: GameView, newcomer: string): string {
  const player = playerOf(view, newcomer);
  if (player) return player.id;
  throw new Refused(409, { message: `${newcomer.slice(NEWCOMER.length)} is not in the game.` });
}

export function playerOf({ players }: GameView, id?: string | null): Player | undefined {
  const player = players.find((one) => one.id === id && one.current);
  if (player || !id?.startsWith(NEWCOMER)) return player ?? players.find((one) => one.id === id);
  const name = searchKey(id.slice(NEWCOMER.length));
  const namesakes = players.filter(
    (one) => one.current && searchKey(one.name ?? one.label) === name,
  );
  return namesakes.sort((a, b) => b.number - a.number)[0];
}

function withCommand(view: GameView, command: Pressed): GameView {
  const playing = view.players.filter((player) => !player.place);
  const change = (id: string | null | undefined, changes: (player: Player) => Partial<Player>) => {
    const chosen = id ? playerOf(view, id) : playing.filter((player) => !player.name).pop();
    const players = view.players.map((one) => (one === chosen ? { ...one, ...changes(one) } : one));
    return { ...view, players };
  };
  switch (command.type) {
    case "start":
      return { ...view, handForHand: false, facts: { ...view.facts, preGame: false } };
    case "bust":
      return change(command.player, () => ({ place: playing.length, table: null, seat: null }));
    case "rebuy":
      return change(command.player, ({ rebuys }) => ({ rebuys: rebuys + 1 }));
    case "add_on":
      return change(command.player, ({ addOns }) => ({ addOns: addOns + 1 }));
    case "register":
      return withNewcomer(view, command);
    case "configure":
      return { ...view, settings: merged(view.settings, command.settings) };
    case "set_structure":
      return { ...view, rows: command.rows };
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
  const number = Math.max(0, ...view.players.map((player) => player.number)) + 1;
  const id = NEWCOMER + (name ?? `Player ${number}`);
  const newcomer: Player = {
    ...{ id, person: earlier?.person ?? id, current: true, reEntry: Boolean(earlier) },
    ...{ name, number, label: earlier?.label ?? name ?? `Player ${number}` },
    ...{ photo: earlier?.photo ?? arrival?.photo ?? null, listedAs: arrival?.id ?? null },
    ...{ table: null, seat: null, place: null, outBy: null, stack: null, countedMs: null },
    ...{ rebuys: 0, addOns: 0, cost: 0, owed: 0, prize: 0, knockouts: 0, bounties: 0 },
    ...{ sales: [], owing: [], locked: false, dealt: false },
  };
  const others = view.players.map((one) => ({
    ...one,
    current: one.current && one !== earlier,
    place: one.place && one.place + 1,
  }));
  const expected = view.expected.filter((one) => one !== arrival);
  return { ...view, players: [...others, newcomer], expected };
}
