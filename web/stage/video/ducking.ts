/** Lowers a video's volume under sounds and announcements, as a layout's `stream` says. */

import type { Cue } from "../../api/generated/wire.ts";
import type { Layout } from "../types.ts";

type Stream = NonNullable<Layout["stream"]>;

const USUAL: Required<Stream> = { fadeOut: 250, fadeIn: 600, hold: 5000, duckTo: 0 };

export class Ducking {
  /** From 0, at full volume, to 1, at `duckTo`. It starts down, so that a video fades in. */
  private depth = 1;
  private heldUntil = 0;
  private wasBusy = false;
  private readAt: number | undefined;

  /** The share of its volume that a video has at `now`. `busy` is true while a cue is heard. */
  levelAt(now: number, busy: boolean, cues: Cue[], stream?: Stream): number {
    const { fadeOut, fadeIn, hold, duckTo } = { ...USUAL, ...stream };
    if (busy && !this.wasBusy) this.heldUntil = now + hold;
    this.wasBusy = busy;
    // A cue that is known beforehand finds the video quiet already.
    const imminent = cues.some((cue) => isHeardAtOnce(cue) && Math.abs(cue.at - now) <= fadeOut);
    const elapsed = Math.max(0, now - (this.readAt ?? now));
    const down = busy || imminent || now < this.heldUntil;
    this.depth = Math.min(1, Math.max(0, this.depth + elapsed / (down ? fadeOut : -fadeIn)));
    this.readAt = now;
    return 1 - this.depth * (1 - duckTo);
  }
}

const isHeardAtOnce = (cue: Cue) =>
  cue.do.some((one) => (one.sound || one.speech) && !one.warmupMs);
