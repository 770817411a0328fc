import type { Layout, LayoutNode } from "../../stage/types.ts";
import { childrenOf } from "./paths.ts";

/** The server's limits, met here first so that a draft can always be saved. */
export const LIMITS = {
  screens: 30,
  triggers: 50,
  boxes: 2000,
  depth: 16,
  variants: 24,
  text: 2000,
  weight: 50,
};

/** The limit that a layout is past, as a sentence. */
export function pastLimit(layout: Layout): string | undefined {
  let boxes = 0;
  let deepest = 0;
  const count = (node: LayoutNode, depth: number) => {
    boxes += 1;
    deepest = Math.max(deepest, depth);
    for (const child of childrenOf(node)) count(child, depth + 1);
  };
  for (const screen of layout.screens) count(screen.root, 0);

  if (layout.screens.length > LIMITS.screens)
    return `A layout holds at most ${LIMITS.screens} screens.`;
  if (boxes > LIMITS.boxes)
    return `A layout holds at most ${LIMITS.boxes.toLocaleString("en")} boxes.`;
  return deepest > LIMITS.depth ? `Boxes nest at most ${LIMITS.depth} deep.` : undefined;
}
