import { el } from "../../ui/dom.ts";
import type { Cell } from "../types.ts";
import type { Content } from "./content.ts";
import { payoutsContent, structureContent } from "./lists.ts";
import { placeholderContent, progressContent, qrContent } from "./pictures.ts";
import { textContent } from "./text.ts";

/** The one place that tells the kinds of cell apart. */
export function contentFor(cell: Cell): Content {
  if (cell.image) return placeholderContent("Picture");
  if (cell.video !== undefined) return placeholderContent("Video");
  if (cell.qr) return qrContent();
  if (cell.payouts) return payoutsContent();
  if (cell.structure) return structureContent();
  if (cell.progress) return progressContent();
  if (cell.chips || cell.seats || cell.players) return withoutData();
  return textContent(cell.scroll === "left" && !cell.fit);
}

/** The format has a cell vanish when the game gives it nothing to show. */
function withoutData(): Content {
  return { element: el("div"), kind: "picture", update: () => null };
}
