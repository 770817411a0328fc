import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { sceneAhead } from "../../web/live/ahead.ts";
import { holds } from "../../web/stage/conditions.ts";
import { Moment } from "../../web/stage/moment.ts";
import { split } from "../../web/stage/template.ts";
import { formatDuration } from "../../web/stage/values.ts";

const vectors = JSON.parse(readFileSync("web/api/generated/vectors.json", "utf8"));
const mapKeys = (record, read) => Object.fromEntries(Object.keys(record).map((k) => [k, read(k)]));

test("from one snapshot, a screen reads every element and variable as the server would", () => {
  assert.ok(vectors.scenes.length > 50);
  for (const { name, scene, readings } of vectors.scenes) {
    for (const { now, values, facts } of readings) {
      const moment = new Moment(scene, now);
      const seen = {
        values: mapKeys(values, (key) => moment.text(key)),
        facts: mapKeys(facts, (key) => moment.fact(key)),
      };
      assert.deepEqual({ name, now, ...seen }, { name, now, values, facts });
    }
  }
});

test("with no server, presses move the clock as the server will", () => {
  assert.ok(vectors.presses.length > 100);
  for (const { seed, scene, steps } of vectors.presses) {
    const presses = [];
    for (const { command, now, ...expected } of steps) {
      presses.push({ command });
      const moment = new Moment(sceneAhead(scene, presses), now);
      const { row, status } = moment.clock;
      const seen = {
        row,
        status,
        clock: moment.text("clock"),
        handForHand: moment.fact("handForHand"),
      };
      assert.deepEqual({ seed, command, ...seen }, { seed, command, ...expected });
    }
  }
});

test("trees hold alike", () => {
  const fact = (name) => vectors.facts[name] ?? false;
  assert.deepEqual(
    vectors.trees.map(([tree]) => [tree, holds(tree, fact)]),
    vectors.trees,
  );
});

test("durations are written alike", () => {
  for (const [seconds, text] of vectors.durations) assert.equal(formatDuration(seconds), text);
});

test("the time to the start is counted alike, and is ahead while it is a figure", () => {
  for (const [scene, now, text] of vectors.countdowns) {
    const moment = new Moment(scene, now);
    const seen = [moment.text("time.toStart"), moment.fact("startAhead")];
    assert.deepEqual([now, ...seen], [now, text, /\d/.test(text)]);
  }
});

test("texts split alike", () => {
  for (const [text, pieces] of vectors.splits) assert.deepEqual(split(text), pieces);
});

test("a screen wakes exactly when the clock's face changes", () => {
  const { scene } = vectors.scenes.find((vector) => vector.scene.snapshot.clock.sinceMs === 0);
  const waits = [0, 1, 999, 599_600].map((now) => new Moment(scene, now).msUntilTick);
  assert.deepEqual(waits, [1000, 999, 1, 400]);
});
