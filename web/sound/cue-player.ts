/** Plays a cue: its sounds, its flash, and its announcements one after another. */

import type { Cue, Effect } from "../api/generated/wire.ts";
import { sleep } from "../ui/time.ts";
import { speak, unlockDeviceVoice } from "./device-voice.ts";
import { type Playing, type Sound, type Speaker, STAND_IN } from "./speaker.ts";

const LONGEST_LEAD_IN_MS = 3000;
const VOICE_ARRIVES_WITHIN_MS = 4000;
const STALE_MS = 30_000;
const PAUSE_AFTER_SPEECH_MS = 250;
const VIDEO_NOTED_FOR_MS = 2000;
const captionMs = (text: string) => 3000 + text.length * 50;

/** Where the visible half of a cue is shown. */
export interface Notices {
  flash(): void;
  caption(text: string): void;
}

export class CuePlayer {
  readonly speaker: Speaker;
  /** That of the speech. */
  language = "en";
  private readonly notices: () => Notices | undefined;
  private readonly voicePath: () => string;
  private queue: Promise<unknown> = Promise.resolve();
  private waiting = 0;
  private sounding = 0;
  private videoUntil = 0;
  /**
   * Resolves when the sounds started so far have ended, or have played long enough for speech to
   * begin.
   */
  private quiet: Promise<unknown> = Promise.resolve();

  /** `voicePath` gives where the server speaks, if it can. It changes with a game's code. */
  constructor(speaker: Speaker, notices: () => Notices | undefined, voicePath: () => string) {
    this.speaker = speaker;
    this.notices = notices;
    this.voicePath = voicePath;
    unlockDeviceVoice(() => speaker.volume > 0);
  }

  get isSpeaking(): boolean {
    return this.waiting > 0;
  }

  /** While this is true, videos are quiet. */
  get isBusy(): boolean {
    return this.waiting + this.sounding > 0;
  }

  /** A video that can be heard keeps calling this, so that sounds wait for it to fade. */
  noteVideo(): void {
    this.videoUntil = Date.now() + VIDEO_NOTED_FOR_MS;
  }

  /** Undefined if the server has no voice. */
  addressOf(speech: string): string | undefined {
    const path = this.voicePath();
    return path && `${path}?say=${encodeURIComponent(speech)}`;
  }

  startSounds(cue: Cue, inMs = 0): Playing[] {
    const started = cue.do.map((effect) => {
      const { sound } = effect;
      return sound && this.speaker.play(this.load(sound), inMs, this.warmupOf(effect));
    });
    return started.filter((playing): playing is Playing => Boolean(playing));
  }

  /** Plays everything in a cue but its sounds, which may have been started ahead of time. */
  follow(cue: Cue): void {
    for (const effect of cue.do) {
      if (effect.sound && this.speaker.isAudible)
        this.leadInWith(this.load(effect.sound), this.warmupOf(effect));
      if (effect.flash) this.notices()?.flash();
      if (effect.speech) this.announce(effect, effect.speech);
    }
  }

  private async load(name: string): Sound {
    return (await this.speaker.load(name)) ?? this.speaker.load(STAND_IN);
  }

  private warmupOf({ warmupMs = 0 }: Effect): number {
    return Date.now() < this.videoUntil ? warmupMs : 0;
  }

  private leadInWith(sound: Sound, warmupMs: number): void {
    const ends = sound.then((buffer) => sleep(warmupMs + (buffer?.duration ?? 0) * 1000));
    const madeWay = Promise.race([ends, sleep(warmupMs + LONGEST_LEAD_IN_MS)]);
    this.sounding += 1;
    void ends.then(() => {
      this.sounding -= 1;
    });
    this.quiet = this.quiet.then(() => madeWay); // `all` would keep the results of every sound
  }

  private announce({ caption }: Effect, speech: string): void {
    const address = this.speaker.isAudible && this.addressOf(speech);
    const recording = address ? this.speaker.load(address) : undefined;
    const queued = Date.now();
    const turn = async () => {
      if (Date.now() - queued > STALE_MS || (await this.say(speech, recording))) return;
      if (!caption) return;
      this.notices()?.caption(caption);
      await sleep(captionMs(caption));
      this.notices()?.caption("");
    };
    const done = () => {
      this.waiting -= 1;
    };
    this.waiting += 1;
    this.queue = Promise.all([this.queue, this.quiet]).then(turn).then(done, done);
  }

  /**
   * The server's voice is preferred, so that every screen sounds alike. Returns false if nothing
   * was spoken.
   */
  private async say(speech: string, recording: Sound | undefined): Promise<boolean> {
    const buffer = recording && (await Promise.race([recording, sleep(VOICE_ARRIVES_WITHIN_MS)]));
    if (!this.speaker.isAudible) return false;
    if (!buffer) return speak(speech, this.speaker.volume, this.language).catch(() => false);
    this.speaker.play(Promise.resolve(buffer));
    await sleep(buffer.duration * 1000 + PAUSE_AFTER_SPEECH_MS);
    return true;
  }
}
