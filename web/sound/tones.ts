/** The built-in sounds, made from their notes. Plain arithmetic, so every screen has the same. */

import TONES from "../../builtins/tones.json" with { type: "json" };

export const SAMPLE_RATE = 32_000;
export const PRESET = "preset:";

interface Note {
  at: number;
  length: number;
  hz: number;
  toHz?: number;
  level?: number;
  wave: string;
  shape: string;
}

export const tones: Record<string, { name: string; notes: Note[] }> = TONES;

/** The strength of each harmonic. */
const WAVES: Record<string, (harmonic: number) => number> = {
  sine: (n) => (n === 1 ? 1 : 0),
  glass: (n) => [1, 0.2, 0.08][n - 1] ?? 0,
  drum: (n) => [1, 0.5, 0.25][n - 1] ?? 0, // a TV's speakers cannot play the first
  square: (n) => (n % 2) / n,
  saw: (n) => 1 / n,
  reed: (n) => (n < 10 ? n ** -0.7 : 0),
};

/** The level, at a share of the note's length. */
const SHAPES: Record<string, (share: number) => number> = {
  hold: () => 1,
  fade: (share) => Math.exp(-2.5 * share) * (1 - share ** 4),
  ebb: (share) => 1 - share ** 2,
  swell: (share) => Math.sin(Math.PI * share),
  blast: (share) => Math.min(1, share * 14, (1 - share) * 5),
};

const PERIOD = 2048;
const HIGHEST_HZ = 7000;
const EDGE_SECONDS = 0.006; // a note that starts or stops any faster clicks
const LOUDNESS = 0.22;
const LOUDNESS_SECONDS = 0.3; // about what the ear adds up over
const PEAK = 0.9;

export function render(id: string): Float32Array<ArrayBuffer> | undefined {
  const notes = tones[id]?.notes;
  if (!notes) return undefined;
  const seconds = Math.max(...notes.map((note) => note.at + note.length));
  const samples = new Float32Array(Math.ceil(seconds * SAMPLE_RATE));
  for (const note of notes) add(note, samples);
  const peak = samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  const gain = Math.min(LOUDNESS / loudness(samples), PEAK / peak);
  return samples.map((sample) => sample * gain);
}

function add(note: Note, samples: Float32Array): void {
  const { hz, toHz = hz, level = 1 } = note;
  const period = periodOf(note.wave, Math.max(hz, toHz));
  const shape = SHAPES[note.shape];
  const start = Math.round(note.at * SAMPLE_RATE);
  const count = Math.floor(note.length * SAMPLE_RATE);
  let phase = 0;
  for (let at = 0; at < count; at++) {
    const share = at / count;
    const edge = Math.min(1, Math.min(at, count - 1 - at) / (EDGE_SECONDS * SAMPLE_RATE));
    const value = period[Math.floor(phase * PERIOD)] ?? 0;
    samples[start + at] = (samples[start + at] ?? 0) + value * level * edge * (shape?.(share) ?? 0);
    phase = (phase + (hz + (toHz - hz) * share) / SAMPLE_RATE) % 1;
  }
}

function periodOf(wave: string, hz: number): Float32Array {
  return new Float32Array(PERIOD).map((_, at) => {
    let sum = 0;
    for (let n = 1; n * hz <= HIGHEST_HZ; n++) {
      sum += (WAVES[wave]?.(n) ?? 0) * Math.sin((2 * Math.PI * n * at) / PERIOD);
    }
    return sum;
  });
}

/** The root mean square of the loudest stretch. */
function loudness(samples: Float32Array): number {
  const span = LOUDNESS_SECONDS * SAMPLE_RATE;
  let energy = 0;
  let most = 0;
  samples.forEach((sample, at) => {
    energy += sample ** 2 - (samples[at - span] ?? 0) ** 2;
    most = Math.max(most, energy);
  });
  return Math.sqrt(most / span);
}
