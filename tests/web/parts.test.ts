import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { add, addByTap } from "../../web/pages/editor/model/adding.ts";
import * as boxes from "../../web/pages/editor/model/boxes.ts";
import { clip, paste } from "../../web/pages/editor/model/clipboard.ts";
import { dressed, putOnEveryScreen } from "../../web/pages/editor/model/every-screen.ts";
import { labelOf, newBox } from "../../web/pages/editor/model/kinds.ts";
import {
  canMakePart,
  detach,
  keepLinked,
  makePart,
  partsOf,
  renamePart,
} from "../../web/pages/editor/model/parts.ts";
import { boxAt, childrenOf, setIn, walkLayout } from "../../web/pages/editor/model/paths.ts";
import { themeUsedBy, withThemeOf } from "../../web/pages/editor/model/roles.ts";
import { duplicateScreen } from "../../web/pages/editor/model/screens.ts";

const BLOCKS = JSON.parse(readFileSync("builtins/blocks.json", "utf8"));

const text = (words, node = {}) => ({ cell: { text: words }, ...node });
const header = (...words) => ({ part: "H", row: words.map((one) => text(one, { weight: 1 })) });
const footer = () => text("f", { part: "F" });
const of = (...roots) => ({ screens: roots.map((root) => ({ root })) });
const on = (screen, ...path) => ["screens", screen, "root", ...path];
const sketch = (node) =>
  (node.part ? `${node.part}:` : "") +
  ("cell" in node
    ? labelOf(node)
    : `${"row" in node ? "row" : "col"}(${childrenOf(node).map(sketch).join(" ")})`);
const drawn = (layout) => layout.screens.map(({ root }) => childrenOf(root).map(sketch).join(" "));
/** As the editor applies a change. */
const applied = (before, { layout, selection }) => keepLinked(before, layout, selection[1]);
const put = (before, path, value) =>
  applied(before, { layout: setIn(before, path, value), selection: path });

const TWO = of(
  { col: [header("a", "b"), text("x")] },
  { col: [header("a", "b"), text("y"), footer()] },
);

test("an edit of any copy reaches the others, which keep their weights and unchanged boxes", () => {
  const weighted = put(TWO, on(0, "col", 0, "weight"), 3);
  assert.equal(weighted.screens[1], TWO.screens[1]);
  const edited = put(weighted, on(1, "col", 0, "row", 1, "cell", "text"), "c");
  assert.deepEqual(drawn(edited), ["H:row(a c) x", "H:row(a c) y F:f"]);
  assert.deepEqual(
    partsOf(edited)
      .get("H")
      .map(({ node }) => node.weight),
    [3, undefined],
  );
  assert.equal(boxAt(edited, on(0, "col", 0, "row", 0)), boxAt(TWO, on(0, "col", 0, "row", 0)));
});

test("every step of a drag inside a part holds, though each starts from the first layout", () => {
  let now = TWO;
  for (const share of [0.6, 0.7, 0.7, 0.5, 0.8]) {
    const layout = boxes.moveBoundary(TWO, on(1, "col", 0), [0, 1], share, [100, 100]);
    now = applied(now, { layout, selection: on(1) });
    for (const { node } of partsOf(now).get("H")) assert.equal(node.row[0].weight, share * 2);
  }
});

test("a copy that is pasted after the part has changed catches up", () => {
  const stale = clip(TWO, boxAt(TWO, on(0, "col", 0)));
  const edited = put(TWO, on(0, "col", 0, "row", 0, "cell", "text"), "new");
  const pasted = applied(edited, paste(edited, on(0, "col", 1), stale));
  assert.deepEqual(drawn(pasted), ["H:row(new b) x H:row(new b)", "H:row(new b) y F:f"]);
});

test("going back to a save that has more copies of a part brings back that save", () => {
  const now = of({ col: [header("now")] });
  const saved = structuredClone(TWO);
  assert.deepEqual(keepLinked(now, saved, 0), TWO);
});

test("duplicating, moving, wrapping or deleting a whole copy changes no other", () => {
  const path = on(1, "col", 0);
  const changes = [
    [boxes.duplicate(TWO, path), "H:row(a b) H:row(a b) y F:f"],
    [boxes.shift(TWO, path, 1), "y H:row(a b) F:f"],
    [boxes.wrap(TWO, path, "col"), "col(H:row(a b)) y F:f"],
    [boxes.unwrap(TWO, path), "a b y F:f"],
    [boxes.remove(TWO, path), "y F:f"],
  ];
  for (const [change, expected] of changes) {
    const after = applied(TWO, change);
    assert.equal(after.screens[0], TWO.screens[0]);
    assert.equal(drawn(after)[1], expected);
  }
  assert.equal(partsOf(applied(TWO, duplicateScreen(TWO, 0))).get("H").length, 3);
});

test("wrapping a linked overlay leaves it an overlay on every screen", () => {
  const logo = () => text("l", { part: "L", overlay: true, anchor: "top" });
  const before = of({ col: [logo()] }, { col: [logo()] });
  const after = applied(before, boxes.wrap(before, on(0, "col", 0), "row"));
  for (const { root } of after.screens)
    assert.deepEqual([root.col[0].overlay, root.col[0].anchor], [true, "top"]);
});

test("a box that moves into or out of a part does so on every screen, and stays selected", () => {
  const into = boxes.move(TWO, on(1, "col", 1), { into: on(1, "col", 0), index: 1 });
  assert.deepEqual(drawn(applied(TWO, into)), ["H:row(a y b) x", "H:row(a y b) F:f"]);
  assert.equal(labelOf(boxAt(applied(TWO, into), into.selection)), "y");
  const out = boxes.move(TWO, on(1, "col", 0, "row", 0), { into: on(1), index: 2 });
  assert.deepEqual(drawn(applied(TWO, out)), ["H:row(b) x", "H:row(b) y a F:f"]);
});

test("a part that is put inside a part loses its own link", () => {
  const nested = boxes.move(TWO, on(1, "col", 2), { into: on(1, "col", 0), index: 2 });
  assert.deepEqual(drawn(applied(TWO, nested)), ["H:row(a b f) x", "H:row(a b f) y"]);
  const inItself = paste(TWO, on(0, "col", 0), clip(TWO, boxAt(TWO, on(0, "col", 0))));
  assert.equal(drawn(applied(TWO, inItself))[1], "H:row(a b row(a b)) y F:f");
  const around = boxes.wrap(TWO, on(0, "col", 0), "col").layout;
  for (const path of [on(0), on(0, "col", 0), on(0, "col", 0, "col", 0, "row", 0)])
    assert.equal(canMakePart(around, path), false);
});

test("copies that differ in a file stay so until one of them is edited", () => {
  const odd = of({ col: [header("a")] }, { col: [header("b")] });
  assert.deepEqual(drawn(put(odd, on(0, "col", 0, "weight"), 2)), ["H:row(a)", "H:row(b)"]);
  assert.deepEqual(drawn(keepLinked(odd, structuredClone(odd), 0)), ["H:row(a)", "H:row(b)"]);
  assert.equal(drawn(applied(odd, duplicateScreen(odd, 0)))[2], "H:row(b)");
  assert.deepEqual(drawn(put(odd, on(1, "col", 0, "row", 0), text("c"))), ["H:row(c)", "H:row(c)"]);
});

test("a part is made under a free name, renamed everywhere, and detached in one place", () => {
  const named = setIn(TWO, on(0, "col", 1, "name"), "H");
  assert.equal(boxAt(makePart(named, on(0, "col", 1)).layout, on(0, "col", 1)).part, "H 2");
  assert.equal(renamePart(TWO, "H", "F"), TWO);
  const renamed = keepLinked(TWO, renamePart(TWO, "H", "Top"), 0);
  assert.deepEqual(drawn(renamed), ["Top:row(a b) x", "Top:row(a b) y F:f"]);
  const detached = applied(TWO, detach(TWO, on(1, "col", 0, "row", 0)));
  const edited = put(detached, on(1, "col", 0, "row", 0), text("own"));
  assert.deepEqual(drawn(edited), ["H:row(a b) x", "row(own b) y F:f"]);
});

test("a box goes on every screen at the edge where it is, whatever their outermost box", () => {
  const body = { weight: 1, row: [text("m", { weight: 2 }), text("side", { weight: 1 })] };
  const layout = of(
    { col: [text("top"), body, text("end"), text("logo", { overlay: true })] },
    { col: [header("a"), text("y", { weight: 1 }), footer()] },
    text("z", { bg: "red" }),
  );
  const spread = (...path) => applied(layout, putOnEveryScreen(layout, on(0, "col", ...path)));
  assert.deepEqual(drawn(spread(0)).slice(1), ["H:row(a) top:top y F:f", "top:top z"]);
  assert.deepEqual(drawn(spread(2)).slice(1), ["H:row(a) y end:end F:f", "z end:end"]);
  assert.deepEqual(drawn(spread(3)).slice(1), ["H:row(a) y F:f logo:logo", "z logo:logo"]);
  assert.equal(drawn(spread(1, "row", 1))[1], "H:row(a) row(y col(side:side)) F:f");
  assert.equal(spread(0).screens[2].root.bg, "red");
  const once = spread(0);
  assert.equal(putOnEveryScreen(once, on(0, "col", 0)).layout, once);
});

test("a ready-made screen takes the background, margins and parts of the screen with most", () => {
  const root = { ...TWO.screens[1].root, bg: "blue", pad: "1vh" };
  const layout = { screens: [{ bg: { color: "red" }, root }, TWO.screens[0]] };
  const ready = { root: { pad: "9vh", col: [text("its", { part: "Header" }), text("body")] } };
  const screen = dressed(layout, ready);
  assert.deepEqual(drawn({ screens: [screen] }), ["H:row(a b) body F:f"]);
  assert.deepEqual([screen.bg, screen.root.bg, screen.root.pad], [{ color: "red" }, "blue", "1vh"]);
  assert.deepEqual(dressed(of({ col: [text("x")] }), ready), ready);
});

test("a new box goes between the header and the footer of a blank screen", () => {
  const layout = { screens: [dressed(TWO, { root: { col: [] } })] };
  const added = add(layout, boxes.placeFor(layout, on(0)), newBox("seats"));
  assert.deepEqual(drawn(added.layout), ["H:row(a b) col(Seat map) F:f"]);
});

function tapped(names, screen = {}) {
  let change = { layout: { screens: [{ root: { col: [] }, ...screen }] }, selection: on(0) };
  for (const name of names.split(", ")) {
    const { box, edge } = BLOCKS.find((block) => block.name === name);
    change = addByTap(change.layout, change.selection, box, edge);
    assert.equal(boxAt(change.layout, change.selection).name, box.name);
  }
  const seen = new Set();
  walkLayout(change.layout, (node) => assert.ok(!seen.has(node) && seen.add(node)));
  const outline = (node) =>
    /^(Body|Centre|Side|undefined)$/.test(node.name)
      ? `${node.name ?? ""}(${childrenOf(node).map(outline).join(" ")})`
      : node.name;
  return change.layout.screens[0].root.col.map(outline).join(" ");
}

test("tapped blocks make the same screen in any order", () => {
  const orders = (names) =>
    names.length
      ? names.flatMap((one, at) => orders(names.toSpliced(at, 1)).map((rest) => [one, ...rest]))
      : [[]];
  for (const order of orders(["Header", "Clock", "Blinds", "Prizes", "Figures", "Footer"])) {
    const centre = order.filter((name) => name === "Clock" || name === "Blinds").join(" ");
    assert.equal(tapped(order.join(", ")), `Header Body(Centre(${centre}) Prizes) Figures Footer`);
  }
});

test("blocks at one side are stacked, and a screen for phones has no sides", () => {
  assert.equal(
    tapped("Prizes, Prize pool, Clock, QR code, Next break, Blinds"),
    "Body(Side(Prize pool Next break) Centre(Clock Blinds) Side(Prizes QR code))",
  );
  assert.equal(tapped("Clock, Prizes", { when: "mobile" }), "Centre(Clock Prizes)");
});

test("a row that the host adds takes the blocks that are tapped next", () => {
  assert.equal(
    tapped("Header, Row, Prize pool, Prizes, Footer"),
    "Header Centre((Prize pool Prizes)) Footer",
  );
});

test("a box brings the theme's names that its new layout lacks, and money is not a name", () => {
  const box = {
    border: "1px solid $rim/40",
    cell: { text: "$prize", color: "$accent2", font: "$fancy" },
  };
  const colours = { accent: "gold", accent2: "red", rim: "grey", prize: "green" };
  const source = { ...of(box), theme: { colours, fonts: { fancy: "rye" } } };
  const clipping = themeUsedBy(source, of(box));
  const into = (own) => withThemeOf({ ...of(text("x")), theme: { colours: own } }, clipping).theme;
  assert.deepEqual(into({}), { colours: { rim: "grey", accent2: "red" }, fonts: { fancy: "rye" } });
  assert.deepEqual(into({ accent: "gold", rim: "blue" }).colours, {
    accent: "gold",
    rim: "blue",
    accent2: "red",
  });
  assert.equal(into({ accent: "navy" }).colours.accent2, "navy");
});
