/** Edits to the list of screens. */

import type { Trigger } from "../../../api/generated/layout.ts";
import type { Layout, Screen } from "../../../stage/types.ts";
import { type Change, type Path, screenPath, setIn } from "./paths.ts";

export const screenLabel = (screen: Screen, index: number) => screen.name || `Screen ${index + 1}`;

const isUnconditional = (screen: Screen) =>
  !screen.overlay && (screen.when === undefined || screen.when === "" || screen.when === "always");

/** The screen that shows for most of a night, and so the one that a layout opens on. */
export function mainScreen({ screens }: Layout): Path {
  const usual = screens.findIndex(isUnconditional);
  const last = screens.findLastIndex(({ overlay }) => !overlay);
  return screenPath(usual < 0 ? Math.max(last, 0) : usual);
}

function freeName(layout: Layout, wanted = "Screen"): string {
  const taken = new Set(layout.screens.map((screen) => screen.name));
  let name = wanted;
  for (let number = 2; taken.has(name); number++) name = `${wanted} ${number}`;
  return name;
}

/**
 * A screen with a condition goes before those with none, which would hide it. Cards go last, and
 * come with the triggers that show them.
 */
export function addScreen(layout: Layout, readyMade: Screen, triggers: Trigger[] = []): Change {
  const screen = { ...structuredClone(readyMade), name: freeName(layout, readyMade.name) };
  const fallback = isUnconditional(screen) ? -1 : layout.screens.findIndex(isUnconditional);
  const end = layout.screens.findLastIndex(({ overlay }) => !overlay) + 1;
  const index = screen.overlay ? layout.screens.length : fallback < 0 ? end : fallback;
  const added = { ...layout, screens: layout.screens.toSpliced(index, 0, screen) };
  for (const trigger of triggers) {
    const actions = trigger.do?.map((action) => ({ ...action, takeover: screen.name }));
    added.triggers = [...(added.triggers ?? []), { ...trigger, do: actions }];
  }
  return { layout: added, selection: screenPath(index) };
}

/** Puts the screens in the server's order, with its conditions. The selection follows its screen. */
export function reorderScreens(
  { layout, selection }: Change,
  order: { was: number; when?: unknown }[],
): Change {
  const screens = order.flatMap(({ was, when }) => {
    const screen = layout.screens[was];
    if (!screen) return [];
    return typeof when === "string" && !screen.overlay ? setIn(screen, ["when"], when) : screen;
  });
  if (screens.every((screen, at) => screen === layout.screens[at])) return { layout, selection };
  const index = order.findIndex(({ was }) => was === selection[1]);
  return { layout: { ...layout, screens }, selection: selection.with(1, index) };
}

export function duplicateScreen(layout: Layout, index: number): Change {
  const original = layout.screens[index];
  if (!original) return { layout, selection: screenPath(0) };
  const copy = { ...structuredClone(original), name: freeName(layout, original.name) };
  const screens = layout.screens.toSpliced(index + 1, 0, copy);
  return { layout: { ...layout, screens }, selection: screenPath(index + 1) };
}

/** The layout without the actions that show a card, nor the triggers that did nothing else. */
function withoutActionsFor(layout: Layout, { name, overlay }: Screen): Layout {
  if (!overlay || !name || layout.screens.some((other) => other.name === name)) return layout;
  const triggers = layout.triggers?.flatMap((trigger) => {
    if (!trigger.do?.some(({ takeover }) => takeover === name)) return trigger;
    const actions = trigger.do.flatMap((action) => {
      const { takeover, seconds, ...rest } = action;
      return takeover !== name ? action : Object.keys(rest).length ? rest : [];
    });
    return actions.length ? { ...trigger, do: actions } : [];
  });
  return setIn(layout, ["triggers"], triggers?.length ? triggers : undefined);
}

/** The only remaining screen cannot be removed. */
export function removeScreen(layout: Layout, index: number): Change {
  const screen = layout.screens[index];
  if (!screen || layout.screens.length < 2) return { layout, selection: screenPath(0) };
  const changed = withoutActionsFor(setIn(layout, screenPath(index), undefined), screen);
  return { layout: changed, selection: screenPath(Math.min(index, changed.screens.length - 1)) };
}

/** `to` is the screen's index after the move. */
export function moveScreen(layout: Layout, from: number, to: number): Change {
  const screen = layout.screens[from];
  if (!screen || !layout.screens[to] || from === to) return { layout, selection: screenPath(from) };
  const screens = layout.screens.toSpliced(from, 1).toSpliced(to, 0, screen);
  return { layout: { ...layout, screens }, selection: screenPath(to) };
}
