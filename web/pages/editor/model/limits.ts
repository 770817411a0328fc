import type { Layout, LayoutNode } from "../../../stage/types.ts";
import { childrenOf } from "./paths.ts";

/** The server's limits, checked here too so that a draft can always be saved. */
export const LIMITS = {
  screens: 30,
  triggers: 50,
  triggerActions: 20,
  layoutActions: 500,
  boxes: 2000,
  depth: 16,
  variants: 24,
  text: 2000,
  weight: 50,
};

/** Says which limit an edit of `earlier` exceeds, if any. */
export function pastLimit(layout: Layout, earlier?: Layout): string | undefined {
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
  if (deepest > LIMITS.depth) return `Boxes nest at most ${LIMITS.depth} deep.`;

  // A stored layout may already exceed these two limits. It can be edited, but cannot grow.
  const now = countActions(layout);
  const before = countActions(earlier);
  if (now.most > Math.max(LIMITS.triggerActions, before.most))
    return `A trigger holds at most ${LIMITS.triggerActions} actions.`;
  if (now.total > Math.max(LIMITS.layoutActions, before.total))
    return `A layout holds at most ${LIMITS.layoutActions} actions in all.`;
  return undefined;
}

function countActions(layout: Layout | undefined): { most: number; total: number } {
  const counts = (layout?.triggers ?? []).map((trigger) => trigger.do?.length ?? 0);
  return { most: Math.max(0, ...counts), total: counts.reduce((sum, count) => sum + count, 0) };
}
