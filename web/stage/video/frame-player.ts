/** Shows a video on another site through `pages/player/`, the only page that may contact one. */

import { el } from "../../ui/dom.ts";
import type { Player, PlayerState } from "./player.ts";

const ARRIVES_WITHIN_MS = 30_000;

/** What a stage posts to that page. */
export interface Direction {
  seconds: number;
  volume: number;
  fit: string;
}

export class FramePlayer implements Player {
  readonly element = el("iframe", { title: "Video", tabIndex: -1, attrs: { allow: "autoplay *" } });
  private readonly openedAt = performance.now();

  constructor(path: string) {
    this.element.src = path;
  }

  get state(): PlayerState {
    const told = this.element.contentDocument?.body?.dataset.state as PlayerState | undefined;
    return told ?? (performance.now() - this.openedAt > ARRIVES_WITHIN_MS ? "failed" : "loading");
  }

  follow(seconds: number, volume: number): void {
    const page = this.element.contentDocument;
    if (!page) return; // the server could not be reached
    this.element.classList.toggle("stage-clickable", page.body?.dataset.player === "page");
    const fit = getComputedStyle(this.element).objectFit;
    const direction: Direction = { seconds, volume, fit };
    this.element.contentWindow?.postMessage(direction, location.origin);
  }

  release(): void {
    this.element.remove();
  }
}
