/** Another site's player. It starts silent, and is told its volume if it takes such messages. */

import type { Player, PlayerState } from "../../stage/video/player.ts";
import { el } from "../../ui/dom.ts";

/** A player says nothing when it is ready to listen, so it is told again and again. */
const REPEAT_MS = 1000;
/** A site that refuses a plain request may still send a message from its frame. */
const ANSWERS_WITHIN_MS = 5000;
const TWITCH = { namespace: "twitch-embed-player-proxy", setMuted: 10, setVolume: 11 };

const VOLUME_MESSAGES: Record<string, (volume: number) => unknown[]> = {
  youtube: (volume) =>
    [
      { func: "setVolume", args: [Math.round(volume * 100)] },
      { func: volume ? "unMute" : "mute", args: [] },
    ].map((command) => JSON.stringify({ event: "command", ...command })),
  vimeo: (volume) => [
    { method: "setVolume", value: volume },
    { method: "setMuted", value: !volume },
  ],
  twitch: (volume) => [
    { namespace: TWITCH.namespace, eventName: TWITCH.setVolume, params: volume },
    { namespace: TWITCH.namespace, eventName: TWITCH.setMuted, params: !volume },
  ],
};

export class SitePlayer implements Player {
  readonly element: HTMLIFrameElement;
  private hasLoaded = false;
  /** Undefined until it is known. */
  private answers: boolean | undefined;
  private readonly messages: ((volume: number) => unknown[]) | undefined;
  private told = { volume: 0, at: 0 };

  constructor(kind: string, address: string) {
    this.messages = VOLUME_MESSAGES[kind];
    const attrs = {
      // It can neither leave the display nor open a window over it.
      sandbox: "allow-scripts allow-same-origin",
      // A player that cannot be made quiet may not start aloud.
      allow: this.messages ? "autoplay" : "",
      // The sites insist on knowing who embeds them. They learn the server's name, and no code.
      referrerpolicy: "strict-origin",
      src: kind === "twitch" ? `${address}&parent=${location.hostname}` : address,
    };
    this.element = el("iframe", { title: "Video", attrs });
    this.element.onload = () => {
      this.hasLoaded = true;
    };
    // A frame that cannot reach its site loads all the same, with the browser's own error page.
    fetch(attrs.src, { method: "HEAD", mode: "no-cors", credentials: "omit" }).then(
      () => (this.answers = true),
      () => (this.answers ??= false),
    );
    addEventListener("message", ({ source }) => {
      if (source === this.element.contentWindow) this.answers = true;
    });
  }

  get state(): PlayerState {
    if (this.hasLoaded && this.answers) return "playing";
    return this.answers === false && performance.now() > ANSWERS_WITHIN_MS ? "failed" : "loading";
  }

  follow(_: number, volume: number): void {
    const at = performance.now();
    const isNews = volume !== this.told.volume || at - this.told.at > REPEAT_MS;
    if (this.state !== "playing" || !isNews) return;
    this.told = { volume, at };
    for (const message of this.messages?.(volume) ?? []) {
      this.element.contentWindow?.postMessage(message, new URL(this.element.src).origin);
    }
  }

  release(): void {
    this.element.remove();
  }
}
