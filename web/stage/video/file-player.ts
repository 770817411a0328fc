/** Loops a video file, in step with the other screens. */

import { el } from "../../ui/dom.ts";
import { GESTURES } from "../../ui/gestures.ts";
import type { Player, PlayerState } from "./player.ts";

const CLOSE_SECONDS = 0.1;
const FAR_SECONDS = 1;
/** A slow TV is late again after every jump, and must not spend its time jumping. */
const BETWEEN_JUMPS_MS = 10_000;
const CATCH_UP_RATE = 0.08;
const STALLED_MS = 30_000;

/** How far ahead `position` is of `target`, by the shorter way round the loop. */
export function leadOf(position: number, target: number, duration: number): number {
  const lead = (position - target) % duration;
  return lead - duration * Math.round(lead / duration);
}

/**
 * Browsers measure one file a few milliseconds differently, and millions of loops would turn that
 * into any gap at all. So screens count by a length that they share.
 */
export function loopLength(measured: number, stated: number): number {
  const isRight = stated > 0 && Math.abs(stated - measured) < FAR_SECONDS;
  return isRight ? stated : Math.round(measured * 10) / 10 || measured;
}

export class FilePlayer implements Player {
  readonly element = el("video", { muted: true, loop: true, attrs: { playsinline: "" } });
  private readonly statedSeconds: number;
  private jumpedAt = -Infinity;
  private movedAt = performance.now();
  private hasPicture = false;
  private mayBeHeard = true;
  private seconds = 0;
  private volume = 0;

  /** `statedSeconds` is the length that the file states, if that is known. */
  constructor(address: string, statedSeconds = 0) {
    this.statedSeconds = statedSeconds;
    this.element.src = address;
    this.element.ontimeupdate = () => {
      this.movedAt = performance.now();
      this.hasPicture ||= !this.element.seeking;
    };
    this.element.onloadedmetadata = () => this.keepInStep();
    for (const gesture of GESTURES) window.top?.addEventListener(gesture, this.onGesture);
    addEventListener("pagehide", this.release);
  }

  get state(): PlayerState {
    if (this.element.error || performance.now() - this.movedAt > STALLED_MS) return "failed";
    return this.hasPicture ? "playing" : "loading";
  }

  follow(seconds: number, volume: number): void {
    this.seconds = seconds;
    this.volume = volume;
    this.keepInStep();
    this.play();
  }

  readonly release = (): void => {
    for (const gesture of GESTURES) window.top?.removeEventListener(gesture, this.onGesture);
    removeEventListener("pagehide", this.release);
    this.element.removeAttribute("src");
    this.element.load();
  };

  private readonly onGesture = (): void => {
    this.mayBeHeard = true;
    this.play();
  };

  private play(): void {
    const { element: video, volume } = this;
    video.volume = volume;
    // An iPhone plays only at full volume, so there anything under half is silence.
    video.muted = !this.mayBeHeard || volume <= video.volume / 2;
    if (!video.paused || video.error) return;
    video.play().catch((error: Error) => {
      // Safari wants a tap on each video before it plays aloud.
      if (error.name === "NotAllowedError") this.mayBeHeard = false;
    });
  }

  private keepInStep(): void {
    const { element: video, seconds } = this;
    // A live stream has no length.
    if (!(video.duration > 0 && video.duration < Infinity) || video.seeking) return;
    const loop = loopLength(video.duration, this.statedSeconds);
    const lead = leadOf(video.currentTime, seconds, loop);
    const far = Math.abs(lead) > (this.hasPicture ? FAR_SECONDS : CLOSE_SECONDS);
    if (far && performance.now() - this.jumpedAt > BETWEEN_JUMPS_MS) {
      this.jumpedAt = performance.now();
      video.currentTime = seconds % loop;
      return;
    }
    const rate = Math.abs(lead) < CLOSE_SECONDS ? 1 : 1 - Math.sign(lead) * CATCH_UP_RATE;
    if (video.playbackRate !== rate) video.playbackRate = rate;
  }
}
