/** This screen's sound: unlocking it, its volume, and playing at an exact instant. */

import { GESTURES } from "../ui/gestures.ts";
import { sleep } from "../ui/time.ts";
import { decode, openRecording, type Recording, stream } from "./recordings.ts";
import { PRESET, render, SAMPLE_RATE } from "./tones.ts";

/** A sound that is later than this is skipped. The server uses the same figure. */
export const MAX_LATE_MS = 3000;

/** Heard in place of a sound that this screen cannot fetch or decode. */
export const STAND_IN = `${PRESET}chime`;

const STARTS_WITHIN_MS = 700;
const RETRY_MS = 4000;

// Decoded, a minute of stereo takes 23 MB, and a TV has little to spare. The rest is streamed.
const LONGEST_DECODED_SECONDS = 30;
const ALL_DECODED_SECONDS = 150;
const LENGTH_ERROR_SECONDS = 10; // some files give no length, and their size is a rough guide

export type Sound = Promise<AudioBuffer | Recording | undefined>;

export interface Playing {
  /** By the audio clock, which stops while a device sleeps. */
  startsInMs(): number;
  stop(): void;
}

const Context: typeof AudioContext | undefined =
  window.AudioContext ?? Reflect.get(window, "webkitAudioContext");

export class Speaker {
  private readonly changed: () => void;
  private readonly sounds = new Map<string, Sound>();
  private readonly decodedSeconds = new Map<string, number>();
  private output: GainNode | undefined;
  private level = 0;
  private wanted: string[] = [];

  constructor(changed: () => void = () => {}) {
    this.changed = changed;
    for (const gesture of GESTURES) addEventListener(gesture, () => this.wake());
    document.addEventListener("visibilitychange", () => this.wake());
  }

  get volume(): number {
    return this.level;
  }

  /** From 0 to 1. A screen that stays at 0 never takes the device's audio from its music. */
  set volume(level: number) {
    this.level = level;
    if (level) this.output ??= this.open();
    if (this.output) this.output.gain.value = level ** 2; // so that halfway sounds like halfway
    void this.wake();
  }

  get isAudible(): boolean {
    return this.level > 0 && this.output?.context.state === "running";
  }

  get needsATap(): boolean {
    return this.level > 0 && this.output !== undefined && !this.isAudible;
  }

  /** Resolves once sound can be heard, or once it is clear that sound is blocked. */
  started(): Promise<unknown> {
    return Promise.race([this.wake(), sleep(STARTS_WITHIN_MS)]);
  }

  /** `name` is a built-in tone or a URL. */
  load(name: string): Sound {
    const context = this.output?.context;
    if (!context) return Promise.resolve(undefined);
    const sound =
      this.sounds.get(name) ?? this.make(name, context).catch((why) => this.retry(name, why));
    this.sounds.set(name, sound);
    return sound;
  }

  /**
   * Loads these sounds and drops the others. Built-in tones are kept, because they are slow to
   * make.
   */
  prepare(names: string[]): void {
    this.wanted = names;
    for (const name of Array.from(this.sounds.keys())) {
      if (!names.includes(name) && !name.startsWith(PRESET)) this.forget(name);
    }
    for (const name of names) void this.load(name);
  }

  /** Returns undefined if the sound would not be heard. `startsInMs` leaves out `delayMs`. */
  play(sound: Sound, inMs = 0, delayMs = 0): Playing | undefined {
    const { output } = this;
    if (!output || !this.isAudible) return undefined;
    const { context } = output;
    const when = context.currentTime + inMs / 1000;
    const startsInMs = () => (when - context.currentTime) * 1000;
    let source: AudioBufferSourceNode | undefined = context.createBufferSource();
    let stopStream = () => {};
    const stopped = new Promise<void>((resume) => {
      stopStream = resume;
    });
    const sendAt = () =>
      Math.max(0, when + delayMs / 1000 - ((context as AudioContext).outputLatency || 0));
    const start = (buffer: AudioBuffer) => {
      if (!source) return;
      source.buffer = buffer;
      source.connect(output);
      source.start(sendAt());
    };
    void sound.then(async (loaded) => {
      if (!source || !loaded || startsInMs() < -MAX_LATE_MS) return;
      if (loaded instanceof AudioBuffer) return start(loaded);
      // Safari starts an audio element only on a tap, so there it is decoded for this one playing.
      await stream(loaded, output, sendAt(), stopped).catch(async () =>
        start(await decode(loaded.file, context).catch(() => toneOf(STAND_IN, context))),
      );
    });
    const stop = () => {
      if (source?.buffer) source.stop();
      stopStream();
      source = undefined;
    };
    return { startsInMs, stop };
  }

  private async make(name: string, context: BaseAudioContext): Promise<AudioBuffer | Recording> {
    if (name.startsWith(PRESET)) return toneOf(name, context);
    const recording = await openRecording(name);
    let total = recording.duration;
    for (const seconds of this.decodedSeconds.values()) total += seconds;
    if (recording.duration > LONGEST_DECODED_SECONDS || total > ALL_DECODED_SECONDS) {
      return recording;
    }
    if (this.sounds.has(name)) this.decodedSeconds.set(name, recording.duration);
    const buffer = await decode(recording.file, context);
    // Only now is it known whether the file told its true length, and how many channels it has.
    const asStereo = buffer.duration * Math.max(1, buffer.numberOfChannels / 2);
    if (asStereo <= recording.duration + LENGTH_ERROR_SECONDS) return buffer;
    this.decodedSeconds.delete(name);
    return { file: recording.file, duration: buffer.duration };
  }

  /** Any sound is tried again when it is due, and one that the network lost is tried before. */
  private retry(name: string, why: unknown): undefined {
    const wasLost = why instanceof TypeError || (why instanceof Response && why.status > 500);
    if (wasLost)
      void sleep(RETRY_MS).then(() => this.wanted.includes(name) && void this.load(name));
    return this.forget(name);
  }

  private forget(name: string): undefined {
    this.sounds.delete(name);
    this.decodedSeconds.delete(name);
  }

  private open(): GainNode | undefined {
    if (!Context) return undefined;
    // Or else an iPhone's silent switch mutes it.
    Object.assign(Reflect.get(navigator, "audioSession") ?? {}, { type: "playback" });
    const context = new Context();
    context.onstatechange = () => this.changed();
    // Two triggers may sound at once, and together they would clip.
    const limiter = context.createDynamicsCompressor();
    limiter.threshold.value = -2;
    limiter.knee.value = 0;
    limiter.connect(context.destination);
    const output = context.createGain();
    output.connect(limiter);
    return output;
  }

  /** The promise stays pending while the browser blocks sound. */
  private async wake(): Promise<void> {
    if (this.needsATap)
      await (this.output?.context as AudioContext | undefined)?.resume().catch(() => {});
  }
}

function toneOf(name: string, context: BaseAudioContext): AudioBuffer {
  const samples = render(name.slice(PRESET.length)) ?? [];
  const buffer = context.createBuffer(1, samples.length, SAMPLE_RATE);
  buffer.getChannelData(0).set(samples);
  return buffer;
}
