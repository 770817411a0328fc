/** What a box is called beside the canvas. */

import type { Spelling } from "../../../stage/moment.ts";
import { split } from "../../../stage/template.ts";
import type { LayoutNode } from "../../../stage/types.ts";
import { labelOf } from "../model/kinds.ts";
import { moment } from "./preview.ts";

/** A text with no name of its own goes by the words that the preview shows for it. */
export function shownLabel(node: LayoutNode): string {
  const now = moment.value;
  if (!now || !("cell" in node)) return labelOf(node);
  const variant = node.cell.variants?.find(({ when }) => now.holds(when));
  const text = split(variant?.text ?? node.cell.text ?? "")
    .map((piece, at) => (at % 2 ? now.text(piece as Spelling) : piece))
    .join("");
  return labelOf(text.trim() ? { ...node, cell: { ...node.cell, text } } : node);
}
