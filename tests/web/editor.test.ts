import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import Ajv from "ajv/dist/2020.js";
import { add } from "../../web/pages/editor/model/adding.ts";
import * as boxes from "../../web/pages/editor/model/boxes.ts";
import { clausesOf, formatClauses } from "../../web/pages/editor/model/clauses.ts";
import { clip, paste, pasteStyle } from "../../web/pages/editor/model/clipboard.ts";
import {
  borderOf,
  gradientOf,
  joinGradient,
  joinSides,
  sidesOf,
} from "../../web/pages/editor/model/css-values.ts";
import { boxFields, fieldsAt, screenFields } from "../../web/pages/editor/model/fields.ts";
import * as steps from "../../web/pages/editor/model/history.ts";
import { asKind, CELL_KINDS, KINDS, labelOf, newBox } from "../../web/pages/editor/model/kinds.ts";
import { LIMITS, pastLimit } from "../../web/pages/editor/model/limits.ts";
import {
  boxAt,
  childrenOf,
  getIn,
  ownerOf,
  screenIndex,
  setIn,
  walkLayout,
} from "../../web/pages/editor/model/paths.ts";
import {
  addScreen,
  duplicateScreen,
  moveScreen,
  removeScreen,
} from "../../web/pages/editor/model/screens.ts";
import {
  renameElement,
  renameStyle,
  styleFromCell,
} from "../../web/pages/editor/model/styles-and-elements.ts";

const read = (path) => JSON.parse(readFileSync(path, "utf8"));
const SCHEMA = read("docs/gntimer.schema.json");
const READY_MADE = read("builtins/screens.json").screens;
const validate = new Ajv.default({ strict: false }).compile(SCHEMA);
const ROOT = ["screens", 0, "root"];

const text = (words, node = {}) => ({ cell: { text: words }, ...node });
const of = (root, rest = {}) => ({ screens: [{ root }], ...rest });
const at = (...path) => [...ROOT, ...path];
const sketch = (node) =>
  "cell" in node
    ? labelOf(node)
    : `${"row" in node ? "row" : "col"}(${childrenOf(node).map(sketch).join(" ")})`;
const drawn = ({ layout }) => sketch(layout.screens[0].root);
const weights = (layout) => childrenOf(layout.screens[0].root).map((child) => child.weight);

const ABC = of({
  col: [
    text("a", { weight: 2 }),
    { row: [text("b", { weight: 30 }), text("c", { weight: 10 })], weight: 4 },
  ],
});

test("moving a box finds its place even when taking it out shifts the paths", () => {
  const moved = boxes.move(ABC, at("col", 0), { into: at("col", 1), index: 1 });
  assert.equal(drawn(moved), "col(row(b a c))");
  assert.deepEqual(boxAt(moved.layout, moved.selection), text("a", { weight: 20 }));
  const split = { split: at("col", 1, "row", 1), direction: "col", first: true };
  assert.equal(drawn(boxes.move(ABC, at("col", 0), split)), "col(row(b col(a c)))");
});

test("a box does not move into itself, or to where it is", () => {
  assert.equal(boxes.move(ABC, at("col", 1), { into: at("col", 1), index: 0 }).layout, ABC);
  assert.equal(boxes.move(ABC, at("col", 0), { into: ROOT, index: 1 }).layout, ABC);
});

test("unwrapping shares out the container's weight, and undoes wrapping", () => {
  assert.deepEqual(weights(boxes.unwrap(ABC, at("col", 1)).layout), [2, 3, 1]);
  const wrapped = boxes.wrap(ABC, at("col", 0), "row");
  assert.equal(drawn(wrapped), "col(row(a) row(b c))");
  assert.deepEqual(boxes.unwrap(wrapped.layout, at("col", 0)).layout, ABC);
});

test("a boundary moves between two boxes, and gives a hugging one the weight of its size", () => {
  const row = (...given) => of({ row: given.map((weight) => text("x", weight && { weight })) });
  const moved = (layout, share, sizes) =>
    weights(boxes.moveBoundary(layout, ROOT, [0, 1], share, sizes));
  assert.deepEqual(moved(row(1, 3, 5), 0.5, [100, 300, 500]), [2, 2, 5]);
  assert.deepEqual(moved(row(0, 3, 5), 0.5, [100, 300, 500]), [2, 2, 5]);
  assert.deepEqual(moved(row(40, 40, 16), 0.8, [400, 400, 160]), [50, 12.5, 12.5]);
});

test("a new box suits the design that it joins, and leaves it most of its room", () => {
  const added = (layout, kind) => {
    const change = add(layout, boxes.placeFor(layout, ROOT), newBox(kind));
    return boxAt(change.layout, change.selection);
  };
  const col = [text("header"), text("clock", { weight: 3 }), text("footer")];
  const designed = of({ col }, { styles: { body: { size: 4 } } });
  assert.deepEqual(added(designed, "text"), { cell: { text: "New text", style: "body" } });
  assert.deepEqual(added(designed, "qr"), { cell: { size: 6, qr: "display" }, weight: 1 });
  assert.deepEqual(added(ABC, "text"), { cell: { size: 6, text: "New text" }, weight: 3 });
  assert.equal(added(of({ col }), "text").weight, undefined);
  assert.equal(added(of({ col: [newBox("logo")] }), "text").weight, 1);
});

test("a new screen with a condition goes before those with none, under a free name", () => {
  let layout = { screens: [{ name: "Main", root: { col: [] } }] };
  const rest = { name: "Break", when: "onBreak", root: { col: [] } };
  for (const screen of [rest, { name: "Blank", root: { col: [] } }, rest])
    layout = addScreen(layout, screen).layout;
  assert.equal(layout.screens.map((screen) => screen.name).join(), "Break,Break 2,Main,Blank");
});

test("a box pasted into another layout keeps its look without changing that layout's own", () => {
  const node = { cell: { text: "<who>", style: "big", elStyles: { who: { scale: 2 } } } };
  const source = of(node, {
    styles: { big: { size: 9 }, unused: {} },
    customElements: { who: "Ana" },
  });
  const target = of({ col: [] }, { styles: { big: { size: 2 } }, customElements: { who: "Bo" } });
  const once = paste(target, ROOT, clip(source, node)).layout;
  const { styles, customElements, screens } = paste(once, ROOT, clip(source, node)).layout;
  assert.deepEqual(styles, { big: { size: 2 }, big1: { size: 9 } });
  assert.deepEqual(customElements, { who: "Bo", who1: "Ana" });
  assert.deepEqual(screens[0].root.col[1].cell, {
    text: "<who1>",
    style: "big1",
    elStyles: { who1: { scale: 2 } },
  });
});

test("a pasted style brings the look and leaves the words, weight and condition", () => {
  const source = { cell: { text: "a", color: "red" }, radius: "1vh", weight: 9 };
  const target = of({ cell: { text: "b", size: 5, when: "paused" }, weight: 2 });
  assert.deepEqual(
    pasteStyle(target, ROOT, clip(of(source), source)).layout,
    of({ cell: { text: "b", color: "red", when: "paused" }, radius: "1vh", weight: 2 }),
  );
});

test("CSS values come apart and go back together", () => {
  for (const padding of ["1vh", "1vh 2vw", "1vh 2vw 0", "0 calc(1vh / 2) 3px 4px"])
    assert.equal(joinSides(sidesOf(padding)), padding);
  for (const gradient of [
    "linear-gradient(red, rgba(0, 0, 0, 0.5) 80%)",
    "radial-gradient(circle at 5% 3%, #123, #456, red)",
  ]) {
    assert.equal(joinGradient(gradientOf(gradient)), gradient);
  }
  assert.deepEqual(borderOf("dashed rgba(1, 2, 3, 0.4) 2px"), {
    width: "2px",
    style: "dashed",
    colour: "rgba(1, 2, 3, 0.4)",
  });
});

test("dropdowns take a flat condition and refuse a nested one", () => {
  const flat = ["or", ["not", "mobile"], ["<=", "players.left", 10], "paused"];
  assert.equal(formatClauses(clausesOf(flat)), "not mobile or players.left <= 10 or paused");
  assert.equal(clausesOf(["and", flat, "running"]), undefined);
});

test("a problem's place leads to its box", () => {
  assert.deepEqual(
    ownerOf(ABC, "screens[0].root.col[1].row[0].cell.variants[2].when"),
    at("col", 1, "row", 0),
  );
  assert.deepEqual(
    [ownerOf(ABC, "screens[0].when"), ownerOf(ABC, "screens[3]")],
    [["screens", 0], undefined],
  );
});

test("a gesture is one step, and cancelling it leaves no trace", () => {
  const before = steps.undo(steps.record(steps.begin("a"), "b"));
  const dragging = ["c", "d", "e"].reduce(
    (history, to) => steps.record(history, to, "drag"),
    before,
  );
  assert.deepEqual(steps.cancelGesture(dragging), before);
  assert.deepEqual(steps.record(steps.endGesture(dragging), "f", "drag").past, ["a", "e"]);
});

/** Every field that the inspector would show, by the schema's definition that it writes into. */
function everyField() {
  const path = at("col", 0);
  const bgImage = "/img/timer_beta/a.png";
  const overlay = { overlay: true, anchor: "top" };
  const cells = KINDS.flatMap((kind) =>
    [{}, { pad: "0", border: "0" }, overlay].map((outer) =>
      asKind(
        { cell: { scroll: "up", bgImage }, ...outer },
        kind,
        kind === "image" ? { image: bgImage } : {},
      ),
    ),
  );
  const ofCells = cells.flatMap((node) => boxFields(ABC, node, path));
  const ofScreen = [{}, { image: bgImage, video: "a" }].flatMap((bg) =>
    screenFields({ screens: [{ bg }] }, ["screens", 0]),
  );
  return {
    Cell: ofCells.filter((field) => field.path.includes("cell")),
    CellNode: ofCells.filter((field) => !field.path.includes("cell")),
    RowNode: [{}, overlay].flatMap((box) => boxFields(ABC, { row: [], bgImage, ...box }, path)),
    ColNode: [{}, overlay].flatMap((box) => boxFields(ABC, { col: [], bgImage, ...box }, path)),
    Screen: ofScreen.filter((field) => field.path.length === 3),
    Background: ofScreen.filter((field) => field.path.length === 4),
    ...Object.fromEntries(
      ["Layout", "Style", "Variant", "ElementStyle", "Trigger", "Action", "Stream"].map((name) => [
        name,
        fieldsAt(name, []),
      ]),
    ),
  };
}

test("the editor can set every key of the schema, and no other", () => {
  const fields = everyField();
  const byStructure = {
    Layout: ["v", "screens", "triggers", "theme", "stream"],
    Theme: ["colours", "fonts"],
    Trigger: ["do"],
    Screen: ["root", "bg"],
    RowNode: ["row", "part"],
    ColNode: ["col", "part"],
    CellNode: ["cell", "part"],
    // `stock` comes with Feltcast's own words, and lapses when they are retyped.
    Cell: [
      "stock",
      ...KINDS.flatMap((kind) => Object.keys(CELL_KINDS[kind].mark ?? { [kind]: true })),
    ],
    Variant: ["stock"],
    Action: ["stock"],
  };
  for (const [name, { properties = {} }] of Object.entries(SCHEMA.$defs)) {
    const settable = new Set([
      ...(fields[name] ?? []).map((field) => field.key),
      ...(byStructure[name] ?? []),
    ]);
    const accounted = [...settable];
    assert.deepEqual([name, accounted.sort()], [name, Object.keys(properties).sort()]);
  }
});

test("the editor's ranges, choices and limits are the schema's", () => {
  for (const [name, fields] of Object.entries(everyField())) {
    for (const { key, control } of fields) {
      const schema = SCHEMA.$defs[name].properties[key];
      if (control.type === "number")
        assert.deepEqual([key, control.min, control.max], [key, schema.minimum, schema.maximum]);
      if (control.type === "choice" && schema.enum) {
        assert.deepEqual(
          control.options.flatMap(([value]) => value ?? []).sort(),
          schema.enum.toSorted(),
        );
      }
    }
  }
  const { Layout, Cell } = SCHEMA.$defs;
  const given = [
    Layout.properties.screens.maxItems,
    Cell.properties.variants.maxItems,
    Cell.properties.text.maxLength,
  ];
  assert.deepEqual([LIMITS.screens, LIMITS.variants, LIMITS.text], given);
});

test("the limits on boxes are the server's", () => {
  const nested = (depth) => (depth ? { col: [nested(depth - 1)] } : text("x"));
  const wide = (cells) => ({ row: Array(cells).fill(text("x")) });
  const past = [nested(16), nested(17), wide(1999), wide(2000)].map((root) =>
    Boolean(pastLimit(of(root))),
  );
  assert.deepEqual(past, [false, true, false, true]);
});

test("actions are limited, but a layout that is past the limit can be edited", () => {
  const acting = (...counts) => ({
    ...of(text("x")),
    triggers: counts.map((count) => ({ do: Array(count).fill({ flash: "screen" }) })),
  });
  const full = Array(25).fill(20);
  assert.equal(pastLimit(acting(...full)), undefined);
  assert.match(pastLimit(acting(21), acting(20)), /trigger holds at most 20 actions/);
  assert.match(pastLimit(acting(...full, 1), acting(...full)), /at most 500 actions/);
  assert.equal(pastLimit(acting(899), acting(900)), undefined);
  assert.match(pastLimit(acting(901), acting(900)), /at most 20 actions/);
});

function randomEditor(seed) {
  let state = seed;
  const random = () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
  const pick = (list) => list[Math.floor(random() * list.length)];
  const samples = {
    picture: () => "/img/timer_beta/a.png",
    pictures: () => ["/img/timer_beta/a.png"],
    number: ({ min, max, step }) => (step < 1 ? min + random() * (max - min) : pick([min, max])),
    choice: ({ options }) => pick(options)[0],
    flag: () => random() < 0.5,
    font: () => "rye",
    anchor: () => pick(["top-left", "center"]),
    shape: () => 0.5625,
    twoColours: () => ["red", "blue"],
    variants: () => [{ when: "paused", text: "<own>" }],
    elementStyles: () => ({ own: { bold: false } }),
    styles: () => ({ label: { size: 3 } }),
    customElements: () => ({ own: "Ours" }),
    style: () => "label",
  };

  return (layout) => {
    const paths = [];
    walkLayout(layout, (_, path) => paths.push(path));
    const path = pick(paths);
    const node = boxAt(layout, path);
    const index = screenIndex(path);
    const other = pick(paths.filter((candidate) => screenIndex(candidate) === index));
    const direction = pick(["row", "col"]);
    const place =
      random() < 0.5
        ? boxes.placeFor(layout, other)
        : { split: other, direction, first: random() < 0.5 };
    const clipping = clip(layout, boxAt(layout, pick(paths)));
    const here = (changed) => ({ layout: changed, selection: path });
    const setOne = () => {
      const field = pick([
        ...boxFields(layout, node, path),
        ...screenFields(layout, path.slice(0, 2)),
        ...fieldsAt("Layout", []),
      ]);
      const value =
        samples[field.control.type]?.(field.control) ?? (field.control.options ? undefined : "1vh");
      return here(setIn(layout, field.path, random() < 0.25 ? undefined : value));
    };
    const sizes = childrenOf(node).map(() => Math.floor(random() * 900));
    return pick([
      ...[setOne, setOne, setOne],
      () => add(layout, place, newBox(pick([...KINDS, "row", "col"]))),
      () => boxes.move(layout, path, place),
      () => boxes.shift(layout, path, pick([-1, 1])),
      () => boxes.wrap(layout, path, direction),
      ...[boxes.unwrap, boxes.swapDirection, boxes.duplicate, boxes.remove].map(
        (edit) => () => edit(layout, path),
      ),
      () =>
        here(
          sizes.length > 1
            ? boxes.moveBoundary(layout, path, [0, 1], random() * 2 - 0.5, sizes)
            : layout,
        ),
      () => here("cell" in node ? setIn(layout, path, asKind(node, pick(KINDS))) : layout),
      () => paste(layout, path, clipping),
      () => pasteStyle(layout, path, clipping),
      () => here(styleFromCell(layout, path)),
      () => here(renameStyle(layout, "label", pick([undefined, "renamed"]))),
      () => here(renameElement(layout, "own", "mine")),
      () => addScreen(layout, pick(READY_MADE)),
      () => pick([duplicateScreen, removeScreen, removeScreen])(layout, index),
      () => moveScreen(layout, index, Math.floor(random() * layout.screens.length)),
    ])();
  };
}

function frozen(value) {
  if (value instanceof Object && !Object.isFrozen(value))
    Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

test("after random edits a layout is valid, and undo gives back the original exactly", () => {
  const starts = [
    of({ col: [] }),
    ABC,
    read("builtins/layouts/minimalist.gntimer.json").layout,
    read("builtins/layouts/default.gntimer.json").layout,
  ];
  for (let seed = 1; seed <= 120; seed++) {
    const original = frozen(starts[seed % starts.length]);
    const editAtRandom = randomEditor(seed * 7919);
    let history = steps.begin(original);
    for (let count = 0; count < 40; count++) {
      const { layout, selection } = editAtRandom(history.present);
      if (pastLimit(layout)) continue;
      const saved = JSON.parse(JSON.stringify(layout));
      assert.ok(
        validate({ gnTimerLayout: 1, layout: saved }),
        `seed ${seed}: ${JSON.stringify(validate.errors?.[0])}`,
      );
      assert.deepEqual(saved, layout);
      assert.ok(getIn(layout, selection), `seed ${seed} selects nothing`);
      // The renderer tells boxes apart by identity, so no object may stand in two places.
      const nodes = [];
      walkLayout(layout, (node) => nodes.push(node));
      assert.equal(new Set(nodes).size, nodes.length);
      history = steps.record(history, frozen(layout));
    }
    const last = history.present;
    while (history.past.length) history = steps.undo(history);
    assert.equal(history.present, original);
    while (history.future.length) history = steps.redo(history);
    assert.equal(history.present, last);
  }
});
