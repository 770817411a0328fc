import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { mainScreen } from "../../web/pages/editor/model/screens.ts";
import { removedBy, withValue } from "../../web/pages/editor/model/setting.ts";

const builtIn = (id) =>
  JSON.parse(readFileSync(`builtins/layouts/${id}.gntimer.json`, "utf8")).layout;
const CELL = ["screens", 0, "root", "cell"];
const ofCell = (cell, rest = {}) => ({ screens: [{ root: { cell } }], ...rest });
const cellOf = (layout) => layout.screens[0].root.cell;
const painted = (screen = {}) => ({
  bg: { color: "#111" },
  root: { bg: "#222", col: [] },
  ...screen,
});

test("the main screen is the first with no condition, and never a card", () => {
  const screens = [{ when: "onBreak" }, { when: "running" }, { overlay: true }];
  assert.deepEqual(mainScreen({ screens }), ["screens", 1]);
  assert.deepEqual(mainScreen({ screens: [{ when: "onBreak" }, {}, {}] }), ["screens", 1]);
  assert.deepEqual(mainScreen({ screens: [{ overlay: true }] }), ["screens", 0]);
});

test("a screen's new colour, gradient, picture or video is not hidden by its outermost box", () => {
  const layout = builtIn("default");
  const main = mainScreen(layout);
  assert.ok(layout.screens[main[1]].root.bg);
  for (const key of ["color", "gradient", "image", "video"]) {
    const screen = withValue(layout, [...main, "bg", key], "new").screens[main[1]];
    assert.deepEqual([screen.bg[key], screen.root.bg], ["new", undefined]);
  }
});

test("a tint over a picture stays when the picture or the colour beneath it changes", () => {
  const layout = { screens: [painted({ bg: { image: "old" } })] };
  for (const key of ["color", "image"])
    assert.equal(withValue(layout, ["screens", 0, "bg", key], "new").screens[0].root.bg, "#222");
});

test("a screen that becomes a card lets the screen beneath show", () => {
  const layout = { screens: [painted(), painted()] };
  const path = ["screens", 1, "overlay"];
  const changed = withValue(layout, path, true);
  assert.deepEqual(changed.screens, [painted(), { root: { col: [] }, overlay: true }]);
  assert.match(removedBy(layout, changed, path), /backgrounds/);
});

test("a transparent page loses its backgrounds, except on phones", () => {
  const phone = painted({ when: "mobile" });
  const changed = withValue({ screens: [phone, painted()] }, ["transparent"], true);
  assert.deepEqual(changed, { screens: [phone, { root: { col: [] } }], transparent: true });
});

test("scrolling and filling the box switch each other off", () => {
  const scrolled = withValue(ofCell({ fit: true }), [...CELL, "scroll"], "up");
  assert.deepEqual(cellOf(scrolled), { scroll: "up" });
  assert.deepEqual(cellOf(withValue(scrolled, [...CELL, "fit"], true)), { fit: true });
});

test("a cell leaves its shared style only to switch off what that style holds on", () => {
  const styles = { big: { fit: true, font: "oswald", size: 9 } };
  const layout = ofCell({ style: "big", size: 4, bold: true }, { styles });
  const plain = withValue(layout, [...CELL, "bold"], undefined);
  assert.deepEqual(cellOf(plain), { style: "big", size: 4 });
  assert.equal(removedBy(layout, plain, [...CELL, "bold"]), undefined);
  const freed = withValue(layout, [...CELL, "fit"], undefined);
  assert.deepEqual(freed, ofCell({ font: "oswald", size: 4, bold: true }, { styles }));
});
