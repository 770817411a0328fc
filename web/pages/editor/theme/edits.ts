/** Pure edits to the names of a theme, and to the values that refer to them. */

import { type Group, labelOf, roleOf } from "../../../parts/theme/names.ts";
import type { Layout } from "../../../stage/types.ts";
import { kindOf, WRITTEN } from "../model/kinds.ts";
import { getIn, type Path, setIn, walkLayout } from "../model/paths.ts";

export const MAX_NAMES = 100;
export const REFERENCE = /\$([\w-]+)(?:\/(\d+))?/g;

/** The keys whose values can refer to each group. A cell's text can hold a `$` too. */
const KEYS: Record<Group, string[]> = {
  colours: ["color", "bg", "gradient", "border", "shadow", "textShadow", "outline"],
  fonts: ["font"],
};
/** `clockColors` uses these without naming them. */
const CLOCK_COLOURS = ["warning", "alert"];

/** Returns the same object where nothing changed, so that those boxes are not drawn again. */
function mapped<T>(holder: T, keys: string[], change: (value: string) => string, key = ""): T {
  if (typeof holder === "string") return keys.includes(key) ? (change(holder) as T) : holder;
  if (typeof holder !== "object" || holder === null) return holder;
  let result = holder;
  for (const [step, old] of Object.entries(holder)) {
    const inner = mapped(old, keys, change, Array.isArray(holder) ? key : step);
    if (inner !== old) result = setIn(result, [step], inner);
  }
  return result;
}

function withValues(layout: Layout, group: Group, change: (value: string) => string): Layout {
  const { screens, styles } = layout;
  return { ...layout, ...mapped({ screens, ...(styles && { styles }) }, KEYS[group], change) };
}

function countClocks(layout: Layout): number {
  let clocks = 0;
  walkLayout(layout, (node) => {
    if ("cell" in node && node.cell.clockColors) clocks += 1;
  });
  return clocks;
}

export function countUses(layout: Layout, group: Group): Map<string, number> {
  const clocks = group === "colours" ? countClocks(layout) : 0;
  const counts = new Map(CLOCK_COLOURS.map((name) => [name, clocks]));
  withValues(layout, group, (value) => {
    for (const [, name = ""] of value.matchAll(REFERENCE)) {
      counts.set(name, (counts.get(name) ?? 0) + 1);
    }
    return value;
  });
  return counts;
}

/** Renaming or deleting such a colour would change the clock, which finds it by its name. */
export function isClockColour(layout: Layout, group: Group, name: string): boolean {
  return group === "colours" && CLOCK_COLOURS.includes(name) && countClocks(layout) > 0;
}

/** "Club blue" is stored as `clubBlue`. Throws if the words make no name, or one that is taken. */
export function nameFrom(typed: string, taken: string[], current: string): string {
  if (typed.trim() === labelOf(current)) return current;
  const name = typed
    .normalize("NFD")
    .replace(/\p{M}|^\s*\$?|\s+$/gu, "")
    .replace(/^./, (first) => first.toLowerCase())
    .replace(/\s+(.)/g, (_, first) => first.toUpperCase())
    .replace(/^quietText(?=\d*$)/, "quiet");
  if (!/^[a-z][\w-]{0,39}$/.test(name)) {
    throw new Error(
      "Start with a letter, and use up to 40 letters from A to Z, digits and spaces.",
    );
  }
  if (name !== current && taken.includes(name)) throw new Error("That name is taken.");
  return name;
}

/** A palette makes `accentBlinds` the same as `accent`, and while they are alike it stays so. */
export function changed(layout: Layout, group: Group, name: string, to: string): Layout {
  const values = Object.entries(layout.theme?.[group] ?? {});
  const from = getIn(layout, ["theme", group, name]);
  const alike = values.filter(([other, value]) => roleOf(group, other) === name && value === from);
  const names = [name, ...alike.map(([other]) => other)];
  return names.reduce((all, one) => setIn(all, ["theme", group, one], to), layout);
}

/** The name keeps its place in the theme. */
export function renamed(layout: Layout, group: Group, from: string, to: string): Layout {
  const names = layout.theme?.[group] ?? {};
  if (!Object.hasOwn(names, from) || Object.hasOwn(names, to)) return layout;
  const entries = Object.entries(names).map(([name, value]) => [name === from ? to : name, value]);
  const followed = withValues(layout, group, (value) =>
    value.replace(REFERENCE, (whole, name) => (name === from ? whole.replace(from, to) : whole)),
  );
  return setIn(followed, ["theme", group], Object.fromEntries(entries));
}

/** Each use keeps the value. `spell` gives it for a reference such as `$accent/40`. */
export function deleted(
  layout: Layout,
  group: Group,
  name: string,
  spell: (reference: string) => string,
): Layout {
  const kept = withValues(layout, group, (value) =>
    value.replace(REFERENCE, (whole, used) => (used === name ? spell(whole) : whole)),
  );
  return setIn(kept, ["theme", group, name], undefined);
}

/** The cells, or their shared styles, that write text in each device's own standard font. */
export function withoutFont(layout: Layout): Path[] {
  const paths = new Map<string, Path>();
  walkLayout(layout, (node, path) => {
    if (!("cell" in node)) return;
    const { font, style = "", text, variants } = node.cell;
    const shared = getIn<{ font?: string }>(layout, ["styles", style]);
    const kind = kindOf(node);
    const isBlank = kind === "text" && !text && !variants?.some((variant) => variant.text);
    if (font || shared?.font || isBlank || !WRITTEN.includes(kind)) return;
    const holder = shared ? ["styles", style] : [...path, "cell"];
    paths.set(holder.join(), holder);
  });
  return [...paths.values()];
}

export function withFont(layout: Layout, font: string): Layout {
  return withoutFont(layout).reduce((all, path) => setIn(all, [...path, "font"], font), layout);
}
