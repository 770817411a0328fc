import assert from "node:assert/strict";
import { test } from "node:test";
import { add } from "../../web/pages/editor/model/adding.ts";
import { clip, paste } from "../../web/pages/editor/model/clipboard.ts";
import { newBox } from "../../web/pages/editor/model/kinds.ts";
import { boxAt } from "../../web/pages/editor/model/paths.ts";
import {
  changed,
  countUses,
  deleted,
  nameFrom,
  renamed,
  withFont,
} from "../../web/pages/editor/theme/edits.ts";
import { labelOf, roleOf } from "../../web/parts/theme/names.ts";

const ROOT = ["screens", 0, "root"];

/** `use` stands in every place that can hold a colour, and `$gold2` and money stand beside it. */
const using = (use, colours) => ({
  theme: { colours },
  styles: { text: { color: use, textShadow: `0 0 1vh ${use}` } },
  screens: [
    {
      bg: { gradient: [use, "$gold2"] },
      root: {
        bg: `linear-gradient(${use},$gold2)`,
        border: `1px solid ${use}`,
        shadow: `0 0 1vh ${use}`,
        cell: {
          text: "$gold",
          outline: `1px ${use}`,
          elStyles: { clock: { color: use } },
          variants: [{ when: "paused", text: "$gold", bg: use }],
        },
      },
    },
  ],
});
const GOLDEN = using("$gold/40", { gold: "#ffd700", gold2: "tan" });

test("uses are counted wherever a colour can stand, and not in a text", () => {
  const counts = countUses(GOLDEN, "colours");
  assert.deepEqual([counts.get("gold"), counts.get("gold2")], [9, 2]);
});

test("a renamed colour keeps its uses, their opacity and its place in the theme", () => {
  const layout = renamed(GOLDEN, "colours", "gold", "brass");
  assert.deepEqual(layout, using("$brass/40", { brass: "#ffd700", gold2: "tan" }));
  assert.deepEqual(Object.keys(layout.theme.colours), ["brass", "gold2"]);
  assert.equal(renamed(GOLDEN, "colours", "gold", "gold2"), GOLDEN);
});

test("what used a deleted colour keeps its value", () => {
  const layout = deleted(GOLDEN, "colours", "gold", (use) => use.replace("$gold", "was"));
  assert.deepEqual(layout, using("was/40", { gold2: "tan" }));
});

test("a font and a colour may share a name", () => {
  const both = (font) => ({
    theme: { colours: { club: "red" }, fonts: { [font]: "rye" } },
    screens: [{ root: { cell: { color: "$club", font: `$${font}` } } }],
  });
  assert.deepEqual(renamed(both("club"), "fonts", "club", "title"), both("title"));
});

test("only boxes with words and no font are given one", () => {
  const others = [{ bgImage: "/img/timer_beta/wood.jpg" }, { qr: "display" }, { font: "rye" }];
  const of = (...cells) => ({ screens: [{ root: { col: cells.map((cell) => ({ cell })) } }] });
  const font = "$labels";
  assert.deepEqual(
    withFont(of({ text: "a" }, { payouts: true }, ...others), font),
    of({ text: "a", font }, { payouts: true, font }, ...others),
  );
});

test("a name is typed as it is shown", () => {
  for (const name of ["clubBlue", "accent2", "quiet", "quiet2", "quietBreak"]) {
    assert.equal(nameFrom(labelOf(name), [], "other"), name);
  }
  assert.equal(nameFrom("  $Grün ", [], "other"), "grun");
  assert.throws(() => nameFrom("Accent", ["accent"], "other"), /taken/);
  assert.throws(() => nameFrom("2nd", [], "other"), /Start with a letter/);
});

test("a name follows the role that is its first word", () => {
  const roles = ["text", "text2", "textPage", "texture"].map((name) => roleOf("colours", name));
  assert.deepEqual(roles, ["text", "text", "text", undefined]);
});

test("a role takes along the names that follow it and have its value", () => {
  const colours = { accent: "gold", accentBlinds: "gold", accentAnte: "tan", warning: "gold" };
  const after = (name) => changed(using("red", colours), "colours", name, "pink").theme.colours;
  assert.deepEqual(after("accent"), { ...colours, accent: "pink", accentBlinds: "pink" });
  assert.deepEqual(after("accentBlinds"), { ...colours, accentBlinds: "pink" });
});

test("a pasted box takes the colours of its new layout, even under names that are new there", () => {
  const box = { cell: { text: "$prize", color: "$accentBlinds", bg: "$ink" } };
  const dark = { accent: "gold", accentBlinds: "ivory", ink: "tan", prize: "red" };
  const source = { theme: { colours: dark }, screens: [{ root: box }] };
  const light = { theme: { colours: { accent: "navy" } }, screens: [{ root: { col: [] } }] };
  const { colours } = paste(light, ROOT, clip(source, box)).layout.theme;
  assert.deepEqual(colours, { accent: "navy", accentBlinds: "navy", ink: "tan" });
});

test("a new box is in the theme's colours, if there is a theme", () => {
  const added = (kind, theme) => {
    const blank = { theme, screens: [{ root: { col: [] } }] };
    const { layout, selection } = add(blank, { into: ROOT, index: 0 }, newBox(kind));
    const { color, font } = boxAt(layout, selection).cell;
    return [color, font];
  };
  const theme = { colours: { text: "navy", accent: "red" }, fonts: { labels: "rye" } };
  assert.deepEqual(added("text", theme), ["$text", "$labels"]);
  assert.deepEqual(added("progress", theme), ["$accent", undefined]);
  assert.deepEqual(added("qr", theme), [undefined, undefined]);
  assert.deepEqual(added("text"), [undefined, undefined]);
});
