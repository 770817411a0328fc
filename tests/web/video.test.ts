import assert from "node:assert/strict";
import test from "node:test";
import { Ducking } from "../../web/stage/video/ducking.ts";
import { leadOf, loopLength } from "../../web/stage/video/file-player.ts";
import { startOf } from "../../web/stage/video/start.ts";

/** The level at each of `times`, when a cue is heard from 1000 until `busyUntil`. */
function levels(times, busyUntil, stream, cues = []) {
  const ducking = new Ducking();
  const found = [];
  for (let now = 0; now <= times.at(-1); now += 10) {
    const level = ducking.levelAt(now, now >= 1000 && now < busyUntil, cues, stream);
    if (times.includes(now)) found.push(Math.round(level * 10) / 10);
  }
  return found;
}

test("a video fades under a sound, stays low for the hold, and comes back", () => {
  const stream = { fadeOut: 400, hold: 2000, fadeIn: 800, duckTo: 0.2 };
  const times = [990, 1190, 1400, 2990, 3390, 3800];
  assert.deepEqual(levels(times, 1500, stream), [1, 0.6, 0.2, 0.2, 0.6, 1]);
});

test("it stays low until a long announcement has ended", () => {
  assert.deepEqual(levels([8990, 9600], 9000), [0, 1]);
});

test("it is quiet by the time of a cue that was known, unless that cue waits for it", () => {
  const cue = (effect) => [{ at: 1000, do: [{ sound: "preset:chime", ...effect }] }];
  assert.deepEqual(levels([990], 1500, {}, cue({})), [0]);
  assert.deepEqual(levels([990], 1500, {}, cue({ warmupMs: 2000 })), [1]);
});

test("a video that has just looped is a little ahead, and not a whole loop behind", () => {
  assert.deepEqual([leadOf(0.5, 1019.5, 20), leadOf(19.5, 1020.5, 20)], [1, -1]);
});

test("browsers that measure a video differently count by the same length", () => {
  assert.deepEqual([loopLength(20.04, 20.053), loopLength(20.07, 20.053)], [20.053, 20.053]);
  assert.deepEqual([loopLength(20.003, 0), loopLength(19.98, 3)], [20, 20]);
});

test("a video starts as its screen arrives, if a trigger or a rotation brings it", () => {
  const main = { name: "Main", cycle: 20, root: { col: [] } };
  const advert = { name: "Advert", cycle: 10, root: { cell: { video: "v" } } };
  const at = (screens, called) => {
    const scene = { design: { layout: { screens } } };
    return startOf("v", { now: 85_000, scene, holds: () => true, calledUp: () => called });
  };
  assert.equal(at([advert]), 0);
  assert.equal(at([main, advert]), 80_000);
  assert.equal(at([main, advert], { at: 84_000, screen: advert }), 84_000);
});

test("a video behind several screens keeps its place when a trigger shows one of them", () => {
  const screens = ["Main", "Winner"].map((name) => ({ name, bg: { video: "v" }, root: {} }));
  const calledUp = () => ({ at: 84_000, screen: screens[1] });
  assert.equal(
    startOf("v", { now: 85_000, scene: { design: { layout: { screens } } }, calledUp }),
    0,
  );
});
