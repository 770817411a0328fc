/** A large screen a slice at a time, so that drawing it need not hold up the page. */

import type { LayoutNode } from "../../../stage/types.ts";
import { childrenOf } from "./paths.ts";

export const countBoxes = (node: LayoutNode): number =>
  childrenOf(node).reduce((sum, child) => sum + countBoxes(child), 1);

/**
 * The first `count` boxes of `root`. Each later one is left empty but keeps its room, so that what
 * is drawn already stays where it is. A box that is whole is the same object as before.
 */
export function firstBoxes(root: LayoutNode, count: number): LayoutNode {
  let left = count;
  function cut(node: LayoutNode): LayoutNode {
    if (left-- <= 0) return { weight: node.weight, overlay: node.overlay, col: [] };
    const whole = childrenOf(node);
    const children = whole.map(cut);
    if (children.every((child, index) => child === whole[index])) return node;
    return { ...node, ["row" in node ? "row" : "col"]: children };
  }
  return cut(root);
}
