/** A video, as a cell or behind a screen. It plays only on a stage that has a `Playback`. */

import { Play } from "lucide";
import { button, icon } from "../../ui/buttons.ts";
import { el, setHidden, showText } from "../../ui/dom.ts";
import { _ } from "../../words/index.ts";
import type { Content } from "../cells/content.ts";
import { type Moment, ownValue } from "../moment.ts";
import type { Cell, Playback } from "../types.ts";
import { downloadOf, hold } from "../video/downloads.ts";
import { Ducking } from "../video/ducking.ts";
import { FilePlayer } from "../video/file-player.ts";
import { FramePlayer } from "../video/frame-player.ts";
import type { Player } from "../video/player.ts";
import { startOf } from "../video/start.ts";
import "./video.css";

export { hold };

const MOST_AT_ONCE = 4;
const CHECK_MS = 250;
const FADE_STEP_MS = 40;
const RETRY_MS = 10_000;

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
const players = new Set<Player>();

export function content(cell: Cell): Content {
  return new Video(cell);
}

class Video implements Content {
  readonly kind = "picture";
  readonly element: HTMLElement;
  private readonly cell: Cell;
  private readonly label = el("div", { class: "stage-placeholder" }, _("Video"));
  private readonly ask = button("", () => this.onAsked(), icon(Play), _("Play video"));
  private readonly ducking = new Ducking();
  private moment: Moment | undefined;
  private playing: { player: Player; address: string; startMs: number } | undefined;
  private retryAt = 0;
  private timer: number | undefined;

  constructor(cell: Cell) {
    this.cell = cell;
    this.ask.hidden = true;
    const className = `stage-video stage-video-${cell.videoFit ?? "contain"}`;
    this.element = el("div", { class: className }, this.label, this.ask);
  }

  update(moment: Moment): string {
    this.moment = moment;
    if (moment.playback && this.timer === undefined) {
      setHidden(this.label, Boolean(this.addressAt(moment)));
      this.checkIn(0); // once the stage has shown or hidden the box
    }
    return "";
  }

  private checkIn(ms: number): void {
    this.timer = window.setTimeout(() => this.check(), ms);
  }

  /** A box is not told that it has left the screen, so a video looks for itself. */
  private check(): void {
    const { moment } = this;
    this.timer = undefined;
    if (!moment?.playback || !this.element.offsetParent) return void this.stop();
    const { playback } = moment;
    const isStilled = reducedMotion.matches && this.element.matches(".stage-backdrop");
    const address = playback.wanted && !isStilled ? this.addressAt(moment) : undefined;
    if (this.playing?.player.state === "failed") this.retryAt = performance.now() + RETRY_MS;
    const waits = performance.now() < this.retryAt;
    if (waits || address !== this.playing?.address) this.stop();
    if (address && !waits && !this.playing) this.start(address, moment, playback);
    const isHeard = this.direct(moment, playback);
    this.describe(moment, playback);
    this.checkIn(isHeard ? FADE_STEP_MS : CHECK_MS);
  }

  /** An upload that has arrived, or the page for an address that the host has allowed. */
  private addressAt({ scene }: Moment): string | undefined {
    const { video = "" } = this.cell;
    return downloadOf(video)?.address ?? ownValue(scene.design.players, video);
  }

  private start(address: string, moment: Moment, playback: Playback): void {
    if (players.size >= MOST_AT_ONCE) return;
    const { video = "" } = this.cell;
    const upload = downloadOf(video);
    const player = upload ? new FilePlayer(address, upload.seconds) : new FramePlayer(address);
    players.add(player);
    const startMs = playback.alone ? playback.now() : startOf(video, moment);
    this.playing = { player, address, startMs };
    this.element.prepend(player.element);
  }

  private stop(): void {
    const { player } = this.playing ?? {};
    if (!player) return;
    player.release();
    player.element.remove();
    players.delete(player);
    this.playing = undefined;
  }

  /** Returns whether the video can be heard. */
  private direct(moment: Moment, playback: Playback): boolean {
    if (!this.playing) return false;
    const { player, startMs } = this.playing;
    const now = playback.now();
    const sound = this.cell.videoMuted ? undefined : playback.sound;
    const { stream } = moment.scene.design.layout;
    const level = this.ducking.levelAt(now, Boolean(sound?.isBusy), moment.cues, stream);
    const volume = sound?.speaker.isAudible ? sound.speaker.volume ** 2 : 0;
    player.follow(Math.max(0, now - startMs) / 1000, volume * level);
    if (volume && player.state === "playing") sound?.noteVideo();
    return volume > 0;
  }

  private describe(moment: Moment, playback: Playback): void {
    const { video = "" } = this.cell;
    const download = downloadOf(video);
    const canPlay = video.startsWith("/uploads/timer_videos/") || Boolean(this.addressAt(moment));
    const asks = canPlay && !playback.wanted;
    let words = canPlay ? _("Video unavailable") : _("Video");
    if (download && !download.address && !download.failing) {
      words = `${_("Loading video…")} ${Math.floor(download.progress * 100)}%`;
    }
    setHidden(this.ask, !asks);
    showText(this.label, this.playing || asks ? "" : words);
    this.element.classList.toggle("stage-playing", this.playing?.player.state === "playing");
  }

  private onAsked(): void {
    if (!this.moment?.playback) return;
    this.moment.playback.wanted = true;
    hold(this.moment.scene.design.layout);
  }
}
