/**
 * Keeping the screen on.
 *
 * Plain HTTP has no Wake Lock, so there a video plays instead. Phones only count one that has
 * sound, is not muted and does not loop; ours is silent, and is wound back by hand.
 */

import mp4 from "../../assets/awake.mp4";
import webm from "../../assets/awake.webm";
import { el } from "../../ui/dom.ts";
import { GESTURES } from "../../ui/gestures.ts";
import { remember, remembered } from "../../ui/memory.ts";

type AwakeState = "awake" | "needs a tap" | "cannot" | "off";

export class KeepAwake {
  state: AwakeState = remembered("sleep") === "true" ? "off" : "awake";
  private readonly changed: () => void;
  private lock: WakeLockSentinel | undefined;
  private video: HTMLVideoElement | undefined;

  constructor(changed: () => void) {
    this.changed = changed;
    document.addEventListener("visibilitychange", () => void this.hold());
    for (const gesture of GESTURES) {
      addEventListener(gesture, () => {
        if (this.state === "needs a tap") this.play(); // must happen within the gesture
      });
    }
    void this.hold();
  }

  /** There is an off switch because the video stops a phone's music. */
  setWanted(wanted: boolean): void {
    this.become(wanted ? "awake" : "off");
    remember("sleep", !wanted);
    if (wanted) return void this.hold();
    this.video?.pause();
    void this.lock?.release();
  }

  private async hold(): Promise<void> {
    if (this.state === "off" || document.hidden) return;
    try {
      this.lock = await navigator.wakeLock.request("screen");
    } catch {
      this.play(); // missing, or refused as in a Home Screen app
    }
  }

  private play(): void {
    this.video ??= this.silentVideo();
    const settle = (state: AwakeState) => this.state === "off" || this.become(state);
    this.video.play().then(
      () => settle("awake"),
      (error: Error) => settle(error.name === "NotSupportedError" ? "cannot" : "needs a tap"),
    );
  }

  private silentVideo(): HTMLVideoElement {
    const video = el("video", {
      class: "offscreen",
      attrs: { playsinline: "", "aria-hidden": "true" },
    });
    video.src = video.canPlayType('video/mp4; codecs="avc1.42E01E, mp4a.40.2"') ? mp4 : webm;
    video.ontimeupdate = () => {
      if (video.currentTime > video.duration / 2) video.currentTime = 0;
    };
    video.onpause = () => {
      if (this.state === "awake" && !document.hidden) this.become("needs a tap"); // a call came in
    };
    return document.body.appendChild(video);
  }

  private become(state: AwakeState): void {
    this.state = state;
    this.changed();
  }
}
