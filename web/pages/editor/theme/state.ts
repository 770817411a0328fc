/** The theme of the layout being edited, and the changes to it that the server works out. */

import { computed } from "@preact/signals";
import { call } from "../../../api/client.ts";
import type { Palette } from "../../../api/generated/wire.ts";
import { colourOf, hexAndAlpha } from "../../../parts/theme/colours.ts";
import { ROLES } from "../../../parts/theme/names.ts";
import { restyled } from "../../../parts/theme/palettes.tsx";
import type { Layout } from "../../../stage/types.ts";
import { getIn } from "../model/paths.ts";
import { edit, layout } from "../state/document.ts";
import { REFERENCE } from "./edits.ts";

export const TIMEOUT_MS = 20_000;

export const theme = computed(() => layout.value.theme);

export const themeColour = (name: string) => getIn<string>(theme.value, ["colours", name]);

/** A CSS value with the theme's colours filled in. An unknown name stays, and so is invalid. */
export function shownColour(value: string): string {
  return value.replace(REFERENCE, (whole, name, percent) => {
    const colour = themeColour(name);
    if (!colour || !percent) return colour ?? whole;
    const { hex, alpha } = hexAndAlpha(colour);
    return colourOf(hex, (alpha * percent) / 100);
  });
}

/** A role of the theme where the layout has it, so that what a control adds follows a palette. */
export const roleOr = (role: string, colour: string) => (themeColour(role) ? `$${role}` : colour);

/** Starts again if the host edits while the server is working, so that their edit is not lost. */
async function editLater(change: (layout: Layout) => Promise<Layout>): Promise<void> {
  for (;;) {
    const before = layout.peek();
    const after = await change(before);
    if (before !== layout.peek()) continue;
    if (JSON.stringify(after) !== JSON.stringify(before)) edit({ layout: after });
    return;
  }
}

async function gathered(loose: Layout): Promise<Layout> {
  const options = { body: { layout: { ...loose } }, timeoutMs: TIMEOUT_MS };
  return (await call("POST /api/v1/themes/gather", options)).layout as unknown as Layout;
}

export const gather = () => editLater(gathered);

/** A palette would miss most of a layout that lacks the roles, so such a one is gathered first. */
export function applyPalette(palette: Palette): Promise<void> {
  return editLater(async (before) => {
    const themed = ROLES.colours.every(themeColour) ? before : await gathered(before);
    return { ...themed, theme: await restyled(themed.theme, palette) };
  });
}
