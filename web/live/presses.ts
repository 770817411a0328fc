/**
 * The commands that this browser's hosts have pressed, until the server has them.
 *
 * They are stored, so they outlive a reload and reach the browser's other windows. Each has a key of
 * its own, so two windows never write over each other's.
 */

import type { GameCommand } from "../api/commands.ts";
import { remember, remembered, rememberedKeys } from "../ui/memory.ts";

const PREFIX = "press.";

export type Pressed = GameCommand & { id: string; at: number };

export interface Press {
  command: Pressed;
  gameId: number;
  /** The game's public code, by which a display that is no host's finds it. */
  code: string;
  /** Such as "Bo out". */
  words: string;
  /** The server did not answer at once, so nobody is waiting to hear what it says. */
  held?: boolean;
  /** It leaves one player. The server stops the clock then, and an undo leaves it stopped. */
  endsGame?: boolean;
  /** The first version of the game that holds it, and when that was heard. */
  applied?: { version: number; at: number };
  refusal?: string;
}

export class Presses {
  /** In the order of their pressing. */
  all: Press[] = [];
  /** False where storage is blocked or full, so that they last only as long as this page. */
  areStored = true;
  private readonly watchers: (() => void)[] = [];

  constructor(changed: () => void) {
    for (const key of rememberedKeys(PREFIX)) this.read(key);
    this.watch(changed);
    addEventListener("storage", ({ key }) => {
      const [, id] = (key ?? "").split(PREFIX);
      if (id) this.read(PREFIX + id);
    });
  }

  watch(watcher: () => void): void {
    this.watchers.push(watcher);
  }

  /** With no `press`, that one is forgotten. */
  set(id: string, press?: Press): void {
    const stored = remember(PREFIX + id, JSON.stringify(press));
    if (press && !stored) this.areStored = false;
    this.take(id, press);
  }

  private read(key: string): void {
    this.take(key.slice(PREFIX.length), JSON.parse(remembered(key) ?? "null"));
  }

  private take(id: string, press?: Press): void {
    const others = this.all.filter(({ command }) => command.id !== id);
    this.all = others.concat(press ?? []).sort((a, b) => a.command.at - b.command.at);
    for (const watcher of this.watchers) watcher();
  }
}

export const isWaiting = (press: Press) => !press.applied && !press.refusal;

interface Heard {
  version: number;
  pressed: number[];
}

/** Whether a snapshot or a host's view has yet to hold it. */
export const lacks = (game: Heard, { command, refusal, applied }: Press) =>
  !refusal && game.version < (applied?.version ?? Infinity) && !game.pressed.includes(command.at);

/** Those that it lacks, less any that have been undone since. */
export function missingFrom(game: Heard, presses: Press[]): Press[] {
  const missing = presses.filter((press) => lacks(game, press));
  const undone = missing.map(({ command }) => command.type === "undo" && command.command);
  return missing.filter(({ command }) => command.type !== "undo" && !undone.includes(command.id));
}
