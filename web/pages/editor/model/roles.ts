/** Taking a box to a layout whose theme may lack the names that the box uses. */

import { roleOf } from "../../../parts/theme/names.ts";
import type { Layout, Theme } from "../../../stage/types.ts";
import { getIn, setIn } from "./paths.ts";

type Name = [group: keyof Theme, name: string];

/** Under these keys `$20` is money. */
const WORDS = new Set(["text", "name", "part", "when", "customElements"]);

/** The theme's names that are used anywhere inside `value`. */
export function namesIn(value: unknown, key = ""): Name[] {
  if (typeof value === "string") {
    const group = key === "font" ? "fonts" : "colours";
    return [...value.matchAll(/\$([\w-]+)/g)].map(([, name = ""]) => [group, name]);
  }
  // A shared style may be called `text`, and is an object.
  return Object.entries(value ?? {}).flatMap(([inner, item]) =>
    WORDS.has(inner) && key !== "styles" ? [] : namesIn(item, inner),
  );
}

const valueIn = (layout: Layout, [group, name]: Name) => getIn(layout, ["theme", group, name]);
const leaderOf = ([group, name]: Name): Name => [group, roleOf(group, name) ?? name];

/** The clipping, with as much of the layout's theme as it uses. */
export function themeUsedBy(layout: Layout, clipping: Layout): Layout {
  return namesIn(clipping)
    .flatMap((name) => [name, leaderOf(name)])
    .reduce((themed, name) => setIn(themed, ["theme", ...name], valueIn(layout, name)), clipping);
}

/**
 * The layout, with the names that a clipping uses and it lacks. As under a new palette, `accent2`
 * follows `accent` if this layout's accent is not the one that it was chosen beside.
 */
export function withThemeOf(layout: Layout, clipping: Layout): Layout {
  return namesIn(clipping).reduce((themed, name) => {
    if (valueIn(themed, name)) return themed;
    const ours = valueIn(layout, leaderOf(name));
    const follows = ours && ours !== valueIn(clipping, leaderOf(name));
    return setIn(themed, ["theme", ...name], follows ? ours : valueIn(clipping, name));
  }, layout);
}
