/** Edits to the list of screens. */

import type { Layout, Screen } from "../../../stage/types.ts";
import { type Change, screenPath, setIn } from "./paths.ts";

export const screenLabel = (screen: Screen, index: number) => screen.name || `Screen ${index + 1}`;

const isUnconditional = (screen: Screen) =>
  screen.when === undefined || screen.when === "" || screen.when === "always";

function freeName(layout: Layout, wanted = "Screen"): string {
  const taken = new Set(layout.screens.map((screen) => screen.name));
  let name = wanted;
  for (let number = 2; taken.has(name); number++) name = `${wanted} ${number}`;
  return name;
}

/**
 * It takes the background of `like`. Screens with no condition go to the end, where they hide
 * nothing. One for phones goes first, and one for the game's end before those for its middle.
 */
export function addScreen(layout: Layout, readyMade: Screen, like: Screen | undefined): Change {
  let screen: Screen = { ...structuredClone(readyMade), name: freeName(layout, readyMade.name) };
  screen = setIn(setIn(screen, ["bg"], like?.bg), ["root", "bg"], like?.root.bg);
  const conditional = layout.screens.filter((other) => !isUnconditional(other));
  const ordered = [...conditional, ...layout.screens.filter(isUnconditional)];
  let index = isUnconditional(screen) ? ordered.length : conditional.length;
  if (screen.when === "mobile") index = 0;
  if (screen.when === "gameOver") index = /mobile/.test(String(ordered[0]?.when)) ? 1 : 0;
  const screens = ordered.toSpliced(index, 0, screen);
  return { layout: { ...layout, screens }, selection: screenPath(index) };
}

/** A first picture replaces the outermost box's background, which would hide it. */
export function withPicture(layout: Layout, index: number, image: string): Layout {
  const path = screenPath(index);
  const changed = setIn(layout, [...path, "bg", "image"], image);
  const covered = !layout.screens[index]?.bg?.image && layout.panelColours !== false;
  return covered ? setIn(changed, [...path, "root", "bg"], undefined) : changed;
}

export function duplicateScreen(layout: Layout, index: number): Change {
  const original = layout.screens[index];
  if (!original) return { layout, selection: screenPath(0) };
  const copy = { ...structuredClone(original), name: freeName(layout, original.name) };
  const screens = layout.screens.toSpliced(index + 1, 0, copy);
  return { layout: { ...layout, screens }, selection: screenPath(index + 1) };
}

/** The only remaining screen cannot be removed. */
export function removeScreen(layout: Layout, index: number): Change {
  if (layout.screens.length < 2) return { layout, selection: screenPath(0) };
  const changed = setIn(layout, screenPath(index), undefined);
  return { layout: changed, selection: screenPath(Math.min(index, changed.screens.length - 1)) };
}

/** `to` is the screen's index after the move. */
export function moveScreen(layout: Layout, from: number, to: number): Change {
  const screen = layout.screens[from];
  if (!screen || !layout.screens[to] || from === to) return { layout, selection: screenPath(from) };
  const screens = layout.screens.toSpliced(from, 1).toSpliced(to, 0, screen);
  return { layout: { ...layout, screens }, selection: screenPath(to) };
}
