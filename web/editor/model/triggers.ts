/** Edits to triggers, and to the things that they name. */

import type { Action } from "../../generated/layout.ts";
import type { Layout } from "../../stage/types.ts";
import { type Path, setIn } from "./paths.ts";
import { type Field, fieldsAt } from "./properties.ts";

export const ACTION_KINDS = {
  sound: "Play sound",
  takeover: "Show screen",
  flash: "Flash",
  announce: "Announce",
};

export type ActionKind = keyof typeof ACTION_KINDS;

export function newAction(kind: ActionKind, layout: Layout): Action {
  const takeover = layout.screens.find((screen) => screen.name)?.name ?? "";
  const usual = { sound: "preset:chime", takeover, flash: "screen", announce: "" };
  return { [kind]: usual[kind] };
}

/** An action from a file may do several things. */
export function actionFields(action: Action, path: Path): Field[] {
  return fieldsAt("Action", path).filter(
    ({ key }) => (key === "seconds" ? "takeover" : key) in action,
  );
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

/** Triggers follow, unless the name was also an earlier screen's, which is the one they show. */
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
