/** Edits to triggers, and to the things that they name. */

import type { Action } from "../../../api/generated/layout.ts";
import { PRESET, tones } from "../../../sound/tones.ts";
import type { Layout } from "../../../stage/types.ts";
import { fieldsAt } from "./fields.ts";
import { type Path, setIn } from "./paths.ts";
import type { Field } from "./property.ts";

interface ActionKind {
  label: string;
  /** What a new action of this kind holds. */
  usual(layout: Layout): string;
  /** The line that describes a collapsed trigger. */
  summary(value: string): string;
}

export const ACTION_KINDS: Record<
  Exclude<keyof Action, "seconds" | "warmup" | "stock">,
  ActionKind
> = {
  sound: {
    label: "Play sound",
    usual: () => `${PRESET}chime`,
    summary: (sound) => tones[sound.replace(PRESET, "")]?.name ?? "Your own sound",
  },
  takeover: {
    label: "Show screen",
    usual: ({ screens }) =>
      (screens.find(({ name, overlay }) => name && overlay) ?? screens.find(({ name }) => name))
        ?.name ?? "",
    summary: (screen) => `Show ${screen}`,
  },
  flash: { label: "Flash", usual: () => "screen", summary: () => "Flash" },
  announce: { label: "Announce", usual: () => "", summary: (line) => `“${line}”` },
};

export function summaryOf(actions: Action[] = []): string {
  const words = actions.flatMap((action) =>
    Object.entries(ACTION_KINDS).map(([key, { summary }]) => {
      const value = action[key as keyof typeof ACTION_KINDS];
      return value && summary(value);
    }),
  );
  return words.filter(Boolean).join(" · ");
}

/** An action from a file may do several things. */
export function actionFields(action: Action, path: Path, withVideo = false): Field[] {
  return fieldsAt("Action", path).filter(({ key }) => {
    if (key === "warmup") return withVideo && "sound" in action;
    return (key === "seconds" ? "takeover" : key) in action;
  });
}

export function mapActions(layout: Layout, change: (action: Action) => Action): Layout {
  let changed = layout;
  layout.triggers?.forEach((trigger, index) => {
    trigger.do?.forEach((action, at) => {
      changed = setIn(changed, ["triggers", index, "do", at], change(action));
    });
  });
  return changed;
}

/**
 * Renames the screen in triggers too, unless an earlier screen has the same name and is the one
 * that they show.
 */
export function renameScreen(layout: Layout, index: number, to: string | undefined): Layout {
  const from = layout.screens[index]?.name;
  const renamed = setIn(layout, ["screens", index, "name"], to);
  if (!from || !to || layout.screens.findIndex(({ name }) => name === from) !== index) {
    return renamed;
  }
  return mapActions(renamed, (action) =>
    action.takeover === from ? { ...action, takeover: to } : action,
  );
}
