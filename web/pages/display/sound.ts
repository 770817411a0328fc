/** The display's sound: its button and volume, and following the game's cues. */

import { Volume2, VolumeX } from "lucide";
import type { LiveGame } from "../../live/live-game.ts";
import { CuePlayer } from "../../sound/cue-player.ts";
import { CueScheduler } from "../../sound/cue-scheduler.ts";
import { Speaker } from "../../sound/speaker.ts";
import type { Moment } from "../../stage/moment.ts";
import type { Notices } from "../../stage/notices.ts";
import { button, icon, named } from "../../ui/buttons.ts";
import { el, fill, setHidden } from "../../ui/dom.ts";
import { remember, remembered } from "../../ui/memory.ts";
import { _, inEachLanguage } from "../../words/index.ts";

const LINES_FETCHED_AHEAD = 4;

export class DisplaySound {
  readonly controls: HTMLElement;
  readonly cuePlayer: CuePlayer;
  private readonly changed: () => void;
  private readonly speaker = new Speaker(() => this.changed());
  private readonly toggle = button("round", () => this.press());
  private readonly slider = el("input", { type: "range", min: "0.1", max: "1", step: "0.05" });
  private hasSomethingToPlay = false;
  private settled = false;
  private prepared: unknown[] = [];
  private wasBlocked = false;

  constructor(game: LiveGame, notices: Notices, startsMuted: boolean, changed: () => void) {
    const { boot } = game;
    this.changed = changed;
    const voicePath = (): string =>
      boot.voices.includes(this.cuePlayer.language) ? `/${boot.room}/speech` : "";
    this.cuePlayer = new CuePlayer(this.speaker, () => notices, voicePath);
    this.controls = el("div", { class: "sound" }, this.slider, this.toggle);
    this.slider.value = remembered("volume") ?? "1";
    this.slider.oninput = () => this.choose(true);
    this.slider.onchange = () => this.speaker.play(this.speaker.load("preset:beep"));
    // By the time of the click, a finger's `touchend` may have unblocked it.
    this.toggle.onpointerdown = this.toggle.onkeydown = () => {
      this.wasBlocked = this.needsATap;
    };
    this.switchTo((remembered("muted") ?? `${startsMuted}`) !== "true");
    inEachLanguage(() => this.switchTo(this.speaker.volume > 0));
    void this.speaker.started().then(() => {
      this.settled = true;
      changed();
    });

    const scheduler = new CueScheduler(this.cuePlayer, () => game.now(), boot.now);
    let mutedByHost = game.scene.tv && false;
    game.watch((moment) => {
      const { muted } = moment.scene.tv ?? {};
      if (muted !== mutedByHost) this.obeyHost(!muted);
      mutedByHost = muted;
      this.cuePlayer.language = moment.scene.cues?.language ?? "en";
      this.prepare(moment);
      scheduler.follow(moment.cues);
    });
  }

  get needsATap(): boolean {
    return this.settled && this.hasSomethingToPlay && this.speaker.needsATap;
  }

  get state(): string {
    return this.speaker.isAudible ? "ready" : this.speaker.volume ? "blocked" : "muted";
  }

  test(name: string): void {
    this.choose(true);
    void this.speaker.started().then(() => this.speaker.play(this.speaker.load(name)));
  }

  /** Someone who is asked to tap the screen often taps this button, and does not mean "mute". */
  private press(): void {
    if (!this.wasBlocked) this.choose(!this.speaker.volume);
    this.wasBlocked = false;
  }

  private choose(on: boolean): void {
    remember("muted", !on);
    remember("volume", this.slider.value);
    this.switchTo(on);
    this.changed();
  }

  /** The server remembers a host's mute, and may lift it while this TV is off. */
  private obeyHost(on: boolean): void {
    remember("muted", false);
    this.switchTo(on);
    this.changed();
  }

  private switchTo(on: boolean): void {
    this.speaker.volume = on ? this.slider.valueAsNumber : 0;
    setHidden(named(this.slider, _("Volume")), !on);
    fill(this.toggle, icon(on ? Volume2 : VolumeX));
    named(this.toggle, on ? _("Mute") : _("Turn sound on"));
  }

  private prepare({ scene, cues }: Moment): void {
    const inputs = [scene.design, scene.cues, this.speaker.volume > 0];
    if (inputs.every((input, index) => input === this.prepared[index])) return;
    this.prepared = inputs;
    const actions = flat((scene.design.layout.triggers ?? []).map((trigger) => trigger.do ?? []));
    const effects = flat(cues.map((cue) => cue.do));
    const lines = effects.map(({ speech }) => speech ?? "").filter(Boolean);
    const names = [
      ...actions.map(({ sound }) => sound),
      ...lines.slice(0, LINES_FETCHED_AHEAD).map((line) => this.cuePlayer.addressOf(line)),
    ];
    this.speaker.prepare(this.speaker.volume ? names.filter((name): name is string => !!name) : []);
    const count = (key: string) => JSON.stringify(scene.design.layout).split(key).length;
    this.hasSomethingToPlay =
      lines.length > 0 ||
      count('"video":') > count('"videoMuted":true') ||
      actions.some((one) => one.sound || one.announce);
    this.changed();
  }
}

/** Chromium 68 has no method for this. */
function flat<T>(lists: T[][]): T[] {
  return ([] as T[]).concat(...lists);
}
