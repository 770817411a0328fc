/**
 * A game as it will be once the server has this browser's presses.
 *
 * The clock is worked out exactly, and players are only counted. Every other rule is the server's,
 * so a figure that depends on one keeps its old value, with a mark.
 */

import type { Cue } from "../api/generated/wire.ts";
import { afterCommand, CLOCK_COMMAND, positionAt } from "../stage/clock.ts";
import type { ClockState, Scene } from "../stage/types.ts";
import { lacks, missingFrom, type Press, type Pressed } from "./presses.ts";

export const WAITING_MARK = "*";

const KNOCKOUT_CHANGES = /^(players\.(line|left|out|cashed)|chips\.avg|table\.count|prizes\.next)/;
const SALE_CHANGES = /^(chips\.(total|avg)|money\.(pot|bounty|jackpot)|prizes\.)/;
const ENTRY_CHANGES = /^(players\.(line|left|total|entries|buyIns)|table\.count)/;
const PRICE_CHANGES = /^(money|chips\.(start|addOn))/;
const OF_MONEY = /buyIn|rebuy|addOn|currency|guarantee|deductions|pool|places|shares|rounding/i;

interface Figures {
  values: object;
  facts: object;
}

export function sceneAhead(scene: Scene, presses: Press[]): Scene {
  const lacking = presses.filter((press) => lacks(scene.snapshot, press));
  if (!lacking.length) return scene;
  const missing = missingFrom(scene.snapshot, lacking);
  // Counting waits until a press is held, or every tap would make the marks flicker.
  const held = missing.filter((press) => press.held).map(({ command }) => command);
  const prizes = counted(scene.prizes, held);
  if (marks(held, "prizes.line")) {
    prizes.lines = prizes.lines.map((line) => ({ ...line, reward: line.reward + WAITING_MARK }));
  }
  const moves: Pressed[] = [];
  for (const press of lacking) {
    const { id, at, type } = press.command;
    if (press.held && press.endsGame) moves.push({ type: "pause", id, at });
    else if (CLOCK_COMMAND.test(type) && missing.includes(press)) moves.push(press.command);
  }
  return withClockMoved({ ...scene, snapshot: counted(scene.snapshot, held), prizes }, moves);
}

function withClockMoved(scene: Scene, moves: Pressed[]): Scene {
  const { snapshot, structure } = scene;
  const [first] = moves;
  if (!first || snapshot.over) return scene;
  const clock = moves.reduce((c, move) => afterCommand(c, structure.rows, move), snapshot.clock);
  const ended = !clock.breaksOnly && { handForHand: false };
  const facts = { ...snapshot.facts, preGame: !clock.started, ...ended };
  const cues = scene.cues && { ...scene.cues, cues: cuesFor(clock, scene, first.at) };
  return { ...scene, cues, snapshot: { ...snapshot, clock, facts } };
}

/** A cue belongs to a place on the timeline, so it moves with the clock, and a pause silences it. */
function cuesFor(clock: ClockState, { snapshot, structure, cues }: Scene, from: number): Cue[] {
  const { cues: known = [], resumed = [] } = cues ?? {};
  const past = known.filter(({ at }) => at <= from);
  const { sinceMs } = clock;
  if (sinceMs === null) return past;
  const coming = snapshot.clock.sinceMs === null ? resumed : known.filter(({ at }) => at > from);
  const byMs = positionAt(snapshot.clock, structure.rows, 0) - positionAt(clock, structure.rows, 0);
  return past.concat(coming.map((cue) => later(cue, byMs)).filter(({ at }) => at > sinceMs));
}

function later(cue: Cue, ms: number): Cue {
  const effects = cue.do.map(({ takeover, ...effect }) =>
    takeover ? { ...effect, takeover: { ...takeover, untilMs: takeover.untilMs + ms } } : effect,
  );
  const at = cue.at + ms;
  // The server will give it this id too, so it is not played again when the server is back.
  return { id: cue.id.replace(/@\d+$/, `@${at}`), at, do: effects };
}

/** The same elements and variables, with the players of these commands counted in. */
export function counted<Named extends Figures>(named: Named, commands: Pressed[]): Named {
  const facts: Record<string, number> = { ...named.facts };
  const values: Record<string, unknown> = { ...named.values };
  if ("players.left" in facts) {
    for (const command of commands) count(facts, command);
    for (const name of ["left", "total", "entries", "buyIns", "rebuys", "addOns", "out"]) {
      values[`players.${name}`] = `${facts[`players.${name}`]}`;
    }
    values["players.line"] = `${facts["players.left"]}/${facts["players.total"]}`;
  }
  const marked = (value: unknown): unknown =>
    Array.isArray(value) ? value.map(marked) : value && value + WAITING_MARK;
  for (const name in values) if (marks(commands, name)) values[name] = marked(values[name]);
  return { ...named, facts, values };
}

function count(facts: Record<string, number>, command: Pressed): void {
  const now = (name: string) => facts[`players.${name}`] ?? 0;
  const add = (amount: number, ...names: string[]) => {
    for (const name of names) facts[`players.${name}`] = now(name) + amount;
  };
  const { type } = command;
  if (type === "bust") add(-1, "left");
  if (type === "rebuy") add(1, "rebuys");
  if (type === "add_on") add(1, "addOns");
  if (type === "register")
    add(1, "entries", "left", ...(command.player ? [] : ["total", "buyIns"]));
  if (type === "set_rebuys") add(command.count - now("rebuys"), "rebuys");
  if (type === "set_remaining") add(command.count - now("left"), "left");
  if (type === "set_entries") {
    const more = command.count - now("entries");
    add(more > 0 ? more : Math.min(0, command.count - now("left")), "left");
    add(more, "entries", "total", "buyIns");
  }
  add(now("entries") - now("left") - now("out"), "out");
}

function marks(commands: Pressed[], element: string): boolean {
  return commands.some((command) => changesOf(command).some((names) => names.test(element)));
}

function changesOf(command: Pressed): RegExp[] {
  const { type } = command;
  if (/bust|remaining/.test(type)) return [KNOCKOUT_CHANGES];
  if (/register|entries/.test(type)) return [SALE_CHANGES, ENTRY_CHANGES];
  if (/rebuy/.test(type)) return [SALE_CHANGES, /\.rebuys/];
  if (type === "add_on") return [SALE_CHANGES, /\.addOns/];
  const ofMoney = type === "configure" && OF_MONEY.test(`${Object.keys(command.settings)}`);
  return ofMoney ? [SALE_CHANGES, PRICE_CHANGES] : [];
}
