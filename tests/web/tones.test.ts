import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { render, SAMPLE_RATE, tones } from "../../web/sound/tones.ts";

/** From the format's description: how long each lasts, and its pitch at some instants. */
const EXPECTED = {
  buzzer: [1.2, { 0.1: 180 }],
  chime: [1.2, { 0.05: 523, 0.35: 659, 0.65: 784 }],
  casino: [1, { 0.01: 1200, 0.6: 1600 }],
  horn: [1, { 0.01: 215, 0.92: 585 }],
  countdown: [2.5, { 0.02: 800, 0.62: 800, 1.22: 800, 2: 1200 }],
  double: [0.46, { 0.02: 700, 0.3: 700 }],
  descending: [2.8, { 0.1: 880, 1.1: 770, 2.1: 660 }],
  five3s: [3, { 0.1: 880, 2.8: 880 }],
  tick: [1, { 0: 2000, 0.93: 2000 }],
  pulse: [1.4, { 0.02: 80, 1.2: 80 }],
  chirp: [0.73, { 0.03: 2000, 0.63: 2000 }],
  gentle: [1.5, { 0.7: 440 }],
  beep: [0.5, { 0.1: 1000 }],
  bell: [2.4, { 1: 830 }],
  airhorn: [1.7, { 1: 466 }],
  shiphorn: [2.6, { 1: 110 }],
  honk: [0.76, { 0.05: 400, 0.4: 400 }],
};

function strength(samples, hz) {
  let [real, imaginary] = [0, 0];
  samples.forEach((sample, at) => {
    const windowed = sample * Math.sin((Math.PI * at) / samples.length) ** 2;
    real += windowed * Math.cos((2 * Math.PI * hz * at) / SAMPLE_RATE);
    imaginary += windowed * Math.sin((2 * Math.PI * hz * at) / SAMPLE_RATE);
  });
  return Math.hypot(real, imaginary);
}

function pitch(samples, second) {
  const stretch = samples.subarray(second * SAMPLE_RATE, (second + 0.07) * SAMPLE_RATE);
  const candidates = Array.from({ length: 400 }, (_, step) => 60 * 1.01 ** step);
  const strengths = candidates.map((hz) => strength(stretch, hz));
  return candidates[strengths.indexOf(Math.max(...strengths))];
}

function decibels(samples) {
  const span = SAMPLE_RATE / 4;
  const starts = Array.from({ length: samples.length / 800 }, (_, at) => at * 800);
  const energy = (at) => samples.subarray(at, at + span).reduce((sum, one) => sum + one ** 2, 0);
  return 10 * Math.log10(Math.max(...starts.map(energy)) / span);
}

for (const [id, [seconds, pitches]] of Object.entries(EXPECTED)) {
  test(`${id} has its length and pitch, and neither clips nor clicks`, () => {
    const samples = render(id);
    assert.ok(Math.abs(samples.length / SAMPLE_RATE - seconds) < 0.03);
    for (const [second, hz] of Object.entries(pitches)) {
      const heard = pitch(samples, Number(second));
      assert.ok(Math.abs(heard / hz - 1) < 0.03, `${heard} Hz at ${second} s`);
    }
    assert.ok(samples.every((sample) => Math.abs(sample) < 0.91));
    // A click is a jump out of silence or into it.
    const padded = [0, 0, ...samples, 0, 0];
    for (let at = 1; at < padded.length - 1; at++) {
      const edge = padded[at] === 0 && (padded[at - 1] === 0 || padded[at + 1] === 0);
      if (edge) assert.ok(Math.abs(padded[at - 1] + padded[at + 1]) < 0.01, `at sample ${at}`);
    }
  });
}

test("the tones are within 2 dB of one another", () => {
  const levels = Object.keys(tones).map((id) => decibels(render(id)));
  assert.ok(Math.max(...levels) - Math.min(...levels) < 2, `${levels}`);
});

test("the tones are those of the file format", () => {
  const { pattern } = JSON.parse(readFileSync("docs/gntimer.schema.json")).$defs.Action.properties
    .sound;
  const named = pattern.match(/preset:\((.*?)\)/)[1].split("|");
  assert.deepEqual(Object.keys(tones).sort(), named.sort());
  assert.deepEqual(Object.keys(EXPECTED).sort(), named);
});
