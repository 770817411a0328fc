/** The videos that a layout takes from other sites. */

import type { Layout, LayoutNode } from "../../stage/types.ts";

export interface VideoUse {
  address: string;
  /** Of its cell, or of the screen that it lies behind. */
  path: (string | number)[];
}

export const isAddress = (video: string | undefined): video is string =>
  /^https:/i.test(video ?? "");

export function addressesIn({ screens }: Layout): VideoUse[] {
  const found: VideoUse[] = [];
  function search(node: LayoutNode, path: VideoUse["path"]): void {
    if ("cell" in node) {
      if (isAddress(node.cell.video)) found.push({ address: node.cell.video, path });
      return;
    }
    const [key, children] = "row" in node ? ["row", node.row] : ["col", node.col];
    for (const [at, child] of children.entries()) search(child, [...path, key, at]);
  }
  for (const [at, { bg, root }] of screens.entries()) {
    if (isAddress(bg?.video)) found.push({ address: bg.video, path: ["screens", at] });
    search(root, ["screens", at, "root"]);
  }
  return found;
}
