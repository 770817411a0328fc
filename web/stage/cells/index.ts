import type { Cell } from "../types.ts";
import { chipsContent } from "./chips.ts";
import type { Content } from "./content.ts";
import { payoutsContent, structureContent } from "./lists.ts";
import { onDemand } from "./loading.ts";
import { imageContent, logoContent, progressContent, qrContent } from "./pictures.ts";
import { textContent } from "./text.ts";

/**
 * Kinds of content, by the layout key that marks each. The first match wins, and a cell with none
 * is text.
 */
const CONTENTS = {
  image: imageContent,
  video: onDemand("video"),
  qr: qrContent,
  payouts: payoutsContent,
  structure: structureContent,
  progress: progressContent,
  chips: chipsContent,
  seats: onDemand("seats"),
  players: onDemand("players"),
  seatList: onDemand("seatList"),
  leaders: onDemand("leaders"),
  standings: onDemand("standings"),
  logo: logoContent,
  face: onDemand("face"),
  slides: onDemand("slides"),
};

export type Mark = keyof typeof CONTENTS;
export const MARKS = Object.keys(CONTENTS) as Mark[];

export const markOf = (cell: Cell) => MARKS.find((mark) => cell[mark] || cell[mark] === "");

export function contentFor(cell: Cell): Content {
  const mark = markOf(cell);
  return mark ? CONTENTS[mark](cell) : textContent(cell.scroll === "left" && !cell.fit);
}
