import assert from "node:assert/strict";
import { test } from "node:test";
import { unwrap, wrap } from "../../web/pages/editor/model/boxes.ts";
import { clip, paste } from "../../web/pages/editor/model/clipboard.ts";
import { sharedFields } from "../../web/pages/editor/model/fields.ts";
import { areaOf, freestPlace, placementOf } from "../../web/pages/editor/model/overlays.ts";
import { boxAt } from "../../web/pages/editor/model/paths.ts";
import { duplicateAll, removeAll, toggled } from "../../web/pages/editor/model/several.ts";

const text = (words, node = {}) => ({ cell: { text: words }, ...node });
const of = (root, rest = {}) => ({ screens: [{ root }], ...rest });
const at = (...path) => ["screens", 0, "root", ...path];

const ABC = of({ col: [text("a"), { row: [text("b"), text("c")] }] });
const [A, ROW] = [at("col", 0), at("col", 1)];
const [B, C] = [0, 1].map((index) => [...ROW, "row", index]);

test("a selection never holds a box and one inside it, and is never empty", () => {
  assert.deepEqual(toggled([at()], B), [B]);
  assert.deepEqual(toggled([B, A, C], ROW), [ROW, A]);
  assert.deepEqual(toggled([B, A], B), [A]);
  assert.deepEqual(toggled([A], A), [A]);
  assert.deepEqual(toggled([["screens", 1, "root", "col", 1]], A), [A]);
});

test("several boxes are removed or duplicated whatever order they were selected in", () => {
  assert.deepEqual(removeAll(ABC, [A, C]).layout, of({ col: [{ row: [text("b")] }] }));
  const { layout, selection, others } = duplicateAll(ABC, [B, A, C]);
  const row = { row: ["b", "b", "c", "c"].map((words) => text(words)) };
  assert.deepEqual(layout, of({ col: [text("a"), text("a"), row] }));
  assert.deepEqual(
    [selection, ...others],
    [at("col", 1), at("col", 2, "row", 1), at("col", 2, "row", 3)],
  );
});

test("several boxes offer only the properties that they all have", () => {
  const keys = (...paths) => sharedFields(ABC, paths).map((field) => field.key);
  assert.ok(keys(A, B).includes("size") && !keys(A, B).includes("variants"));
  assert.ok(keys(A, ROW).includes("pad") && !keys(A, ROW).includes("size"));
});

test("a pasted box takes the layout's theme, and brings the names that it lacks", () => {
  const box = { cell: { text: "a", color: "$accent", bg: "$plum/40" } };
  const source = of(box, { theme: { colours: { accent: "red", plum: "plum", spare: "tan" } } });
  const target = of({ col: [] }, { theme: { colours: { accent: "blue" } } });
  const { theme } = paste(target, at(), clip(source, box)).layout;
  assert.deepEqual(theme.colours, { accent: "blue", plum: "plum" });
});

test("an overlay is held by its nearest anchor, and stays where it was put", () => {
  const size = { width: 20, height: 10 };
  for (const [x, y, anchor] of [
    [5, 70, "bottom-left"],
    [45, 40, "center"],
    [75, -3, "top-right"],
  ]) {
    const placement = placementOf({ x, y, ...size });
    assert.equal(placement.anchor, anchor);
    assert.deepEqual(areaOf(placement, size), { x, y, ...size });
  }
});

test("close to an anchor or to its margin, an overlay snaps", () => {
  const placement = placementOf({ x: 77.5, y: 45.6, width: 20, height: 10 }, { x: 1, y: 1 });
  assert.deepEqual(placement, { anchor: "right", offsetX: -2, offsetY: undefined });
});

test("with no free corner, an overlay covers anything rather than the clock", () => {
  const clock = { x: 0, y: 0, width: 100, height: 12, importance: 1000 };
  const rest = { x: 0, y: 25, width: 100, height: 75, importance: 1 };
  const { placement } = freestPlace({ width: 10, height: 10 }, [clock, rest]);
  assert.equal(placement.anchor, "bottom-right");
});

test("wrapping an overlay keeps its placement and its link, and unwrapping gives them back", () => {
  const placement = { overlay: true, anchor: "top", offsetY: 4, width: 20 };
  const { layout } = wrap(of({ col: [text("a", { ...placement, part: "Tag" })] }), A, "row");
  const row = [text("a", { weight: 1 })];
  assert.deepEqual(boxAt(layout, A), { ...placement, part: "Tag", row });
  assert.deepEqual(boxAt(unwrap(layout, A).layout, A), text("a", placement));
});
