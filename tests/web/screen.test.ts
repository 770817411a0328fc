import assert from "node:assert/strict";
import { test } from "node:test";
import { ServerTime } from "../../web/live/server-time.ts";
import { deviceOf } from "../../web/pages/display/device.ts";
import { racetrack, SEAT } from "../../web/stage/cells/racetrack.ts";
import { gapAlong, toStageCss } from "../../web/stage/css.ts";
import { chooseScreen } from "../../web/stage/screens.ts";
import { loopSeconds } from "../../web/stage/scroll.ts";

const shown = (screens, seconds = 0) =>
  chooseScreen(screens, (when) => when !== false, seconds * 1000).name;

test("the first matching screen shows, and the last when none matches", () => {
  assert.equal(shown([{ name: "a", when: false }, { name: "b" }, { name: "c", cycle: 5 }]), "b");
  assert.equal(shown(["a", "b"].map((name) => ({ name, when: false }))), "b");
});

test("a card is never chosen, nor takes a turn in a rotation", () => {
  const card = { name: "card", overlay: true, cycle: 5 };
  assert.equal(shown([card, { name: "a", when: false }, card]), "a");
  assert.equal(shown([{ name: "a", cycle: 5 }, card], 7), "a");
});

test("matching screens with a cycle take turns, each for its own time", () => {
  const screens = [
    { name: "a", cycle: 3 },
    { name: "hidden", cycle: 9, when: false },
    { name: "still" },
    { name: "b", cycle: 2 },
  ];
  assert.equal([0, 2.9, 3, 4.9, 5].map((seconds) => shown(screens, seconds)).join(""), "aabba");
});

test("devices are told apart by what they are", () => {
  const cases = [
    ["Mozilla/5.0 (Linux; Android 9; AFTMM) Mobile Safari", 1, "desktop"],
    ["Mozilla/5.0 (Web0S; Linux/SmartTV)", 0, "desktop"],
    ["Mozilla/5.0 (Linux; Android 11; Box) Mobile Safari", 0, "desktop"],
    ["Mozilla/5.0 (Windows NT 10.0)", 10, "desktop"],
    ["Mozilla/5.0 (Macintosh; Intel Mac OS X)", 0, "desktop"],
    ["Mozilla/5.0 (Macintosh; Intel Mac OS X)", 5, "tablet"],
    ["Mozilla/5.0 (iPad; CPU OS 12_5) Mobile/15E148", 5, "tablet"],
    ["Mozilla/5.0 (Linux; Android 14; Tab) Safari", 5, "tablet"],
    ["Mozilla/5.0 (Linux; Android 14; Pixel) Mobile Safari", 5, "mobile"],
    ["Mozilla/5.0 (iPhone; CPU iPhone OS 17_0)", 5, "mobile"],
  ];
  for (const [agent, touches, device] of cases) {
    assert.deepEqual([agent, deviceOf(agent, touches, "nonsense")], [agent, device]);
  }
  assert.equal(deviceOf("iPhone", 5, "tablet"), "tablet");
});

test("lengths are shares of the stage", () => {
  assert.equal(toStageCss("0 -.5VH 12px"), "0 calc(-.5 * var(--vh)) 12px");
  assert.deepEqual([gapAlong("1vh 2vw", false), gapAlong("1vh 2vw", true)], ["1vh", "2vw"]);
});

test("scrolling keeps its pace within the shortest and longest loop", () => {
  assert.deepEqual([loopSeconds("up", undefined, 13), loopSeconds("left", "fast", 50)], [20, 5]);
  assert.deepEqual(
    [loopSeconds("up", "fast", 1), loopSeconds("left", "fast", 1), loopSeconds("up", "slow", 999)],
    [4, 3, 180],
  );
});

function device({ mock }) {
  const clocks = { wallMs: 500_000, steadyMs: 0 };
  mock.method(Date, "now", () => clocks.wallMs);
  mock.method(performance, "now", () => clocks.steadyMs);
  return { clocks, time: new ServerTime(0) };
}

test("the server's time is taken from the quickest of the last five answers", (t) => {
  const { time } = device(t);
  time.record(990, 20);
  for (let slow = 0; slow < 4; slow++) time.record(1100, 400);
  assert.deepEqual([time.now(), time.wantsSamples], [1000, false]);
  time.record(1100, 400);
  assert.equal(time.now(), 1300);
});

test("sleep counts as time, and a clock set back does not", (t) => {
  const { clocks, time } = device(t);
  for (let sample = 0; sample < 5; sample++) time.record(0, 0);
  clocks.wallMs += 2_700_000;
  assert.deepEqual([time.now(), time.wantsSamples], [2_700_000, true]);
  clocks.wallMs -= 3_600_000;
  assert.equal(time.now(), 2_700_000);
});

test("seats go clockwise from the bottom, inside the box and clear of each other", () => {
  const boxes = [
    [1800, 500],
    [900, 900],
    [360, 700],
    [1900, 260],
  ];
  for (const [width, height] of boxes) {
    for (let count = 2; count <= 12; count++) {
      const { em, seats } = racetrack({ width, height }, count, 40);
      const turns = seats.map(({ x, y }) => (Math.atan2(-x, y) + 2 * Math.PI) % (2 * Math.PI));
      assert.deepEqual([turns[0], turns], [0, turns.toSorted((a, b) => a - b)]);
      seats.forEach((a, index) => {
        assert.ok(2 * Math.abs(a.x) + SEAT.width * em <= width + 0.01);
        assert.ok(2 * Math.abs(a.y) + SEAT.height * em <= height + 0.01);
        for (const b of seats.slice(index + 1)) {
          assert.ok(
            Math.abs(a.x - b.x) >= SEAT.width * em || Math.abs(a.y - b.y) >= SEAT.height * em,
          );
        }
      });
    }
  }
});
