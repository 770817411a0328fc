/** The linked part that the selection is in. */

import { computed } from "@preact/signals";
import { partAround, screensWith } from "../model/parts.ts";
import { layout, selection } from "./document.ts";

export const selectedPart = computed(() => {
  const part = partAround(layout.value, selection.value);
  return part && { ...part, screens: screensWith(layout.value, part.name).size };
});
