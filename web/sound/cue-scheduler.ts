/** Plays each cue once, at its instant. The screen has them beforehand, so it needs no server. */

import type { Cue } from "../api/generated/wire.ts";
import type { CuePlayer } from "./cue-player.ts";
import { MAX_LATE_MS, type Playing } from "./speaker.ts";

/** Timers are late, and in a hidden tab up to a minute late. The audio clock is not. */
const aheadMs = () => (document.hidden ? 70_000 : 1500);
const DRIFT_MS = 40;

export class CueScheduler {
  private readonly cuePlayer: Pick<CuePlayer, "startSounds" | "follow">;
  private readonly now: () => number;
  private readonly watchingSince: number;
  private readonly planned = new Map<string, Playing[]>();
  /** The time at which each played cue was due. */
  private readonly played = new Map<string, number>();
  private timer: number | undefined;

  constructor(cuePlayer: CueScheduler["cuePlayer"], now: () => number, watchingSince: number) {
    this.cuePlayer = cuePlayer;
    this.now = now;
    this.watchingSince = watchingSince;
  }

  /** Call this with every new list of cues, and about once a second. */
  follow(cues: Cue[]): void {
    const now = this.now();
    const waiting = cues.filter((cue) => cue.at > this.watchingSince && !this.played.has(cue.id));
    for (const id of Array.from(this.planned.keys())) {
      if (!waiting.some((cue) => cue.id === id)) this.cancel(id);
    }
    for (const cue of waiting) {
      if (cue.at <= now) this.play(cue, now - cue.at);
      else if (cue.at - now <= aheadMs() || this.planned.has(cue.id)) this.plan(cue, cue.at - now);
    }
    this.played.forEach((at, id) => {
      if (now - at > 100 * MAX_LATE_MS) this.played.delete(id);
    });
    const next = waiting.find((cue) => cue.at > now);
    clearTimeout(this.timer);
    if (next) this.timer = window.setTimeout(() => this.follow(cues), next.at - this.now());
  }

  private plan(cue: Cue, inMs: number): void {
    const [first] = this.planned.get(cue.id) ?? [];
    const startsInMs = first?.startsInMs() ?? Infinity;
    if (Math.abs(startsInMs - inMs) < DRIFT_MS || startsInMs < DRIFT_MS) return;
    this.cancel(cue.id);
    this.planned.set(cue.id, this.cuePlayer.startSounds(cue, inMs));
  }

  private play(cue: Cue, lateMs: number): void {
    const [first] = this.planned.get(cue.id) ?? [];
    const sounded = first && first.startsInMs() < DRIFT_MS;
    if (sounded) this.planned.delete(cue.id);
    else this.cancel(cue.id);
    this.played.set(cue.id, cue.at);
    if (lateMs >= MAX_LATE_MS) return;
    if (!sounded) this.cuePlayer.startSounds(cue);
    this.cuePlayer.follow(cue);
  }

  private cancel(id: string): void {
    for (const playing of this.planned.get(id) ?? []) playing.stop();
    this.planned.delete(id);
  }
}
