import type { Cell } from "../types.ts";
import { chipsContent } from "./chips.ts";
import type { Content } from "./content.ts";
import { payoutsContent, structureContent } from "./lists.ts";
import {
  imageContent,
  logoContent,
  placeholderContent,
  progressContent,
  qrContent,
} from "./pictures.ts";
import { playersContent, seatListContent } from "./players.ts";
import { seatsContent } from "./seats.ts";
import { textContent } from "./text.ts";

/** The one place that tells the kinds of cell apart. */
export function contentFor(cell: Cell): Content {
  if (cell.image) return imageContent(cell);
  if (cell.video !== undefined) return placeholderContent("Video");
  if (cell.qr) return qrContent();
  if (cell.payouts) return payoutsContent();
  if (cell.structure) return structureContent();
  if (cell.progress) return progressContent();
  if (cell.chips) return chipsContent();
  if (cell.seats) return seatsContent();
  if (cell.players) return playersContent(cell);
  if (cell.seatList) return seatListContent();
  if (cell.logo) return logoContent();
  return textContent(cell.scroll === "left" && !cell.fit);
}
