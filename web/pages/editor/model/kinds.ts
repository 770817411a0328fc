/** The kinds of box: all that the editor needs to know of each. */

import {
  Armchair,
  ArrowDownAZ,
  ChartBarDecreasing,
  CircleDot,
  CircleUser,
  Columns3,
  GalleryHorizontal,
  type IconNode,
  Image,
  ListOrdered,
  Medal,
  Minus,
  QrCode,
  Rows3,
  Shield,
  Trophy,
  Type,
  Users,
  Video,
} from "lucide";
import { MARKS, type Mark, markOf } from "../../../stage/cells/index.ts";
import type { Cell, CellNode, LayoutNode } from "../../../stage/types.ts";

interface Named {
  label: string;
  icon: IconNode;
  /** The keyboard shortcut that adds a box of this kind. */
  letter?: string;
}

interface CellKind extends Named {
  /** What makes a cell this kind, unless that is the kind's own name set to true. */
  mark?: Cell;
  /** Values that replace the cell's own when it is converted to this kind. */
  suits?: Cell;
  /** Lines have a font, and can also scroll or fill the box. Labels have only the font. */
  words?: "lines" | "labels";
  /** A new box of this kind has no weight. */
  hugs?: true;
}

export type Kind = Mark | "text";
export type BoxKind = Kind | "row" | "col";

export const CELL_KINDS: Record<Kind, CellKind> = {
  text: { label: "Text", icon: Type, letter: "T", mark: {}, words: "lines" },
  payouts: { label: "Payout table", icon: Trophy, letter: "P", words: "lines" },
  qr: { label: "QR code", icon: QrCode, letter: "Q", mark: { qr: "display" } },
  progress: {
    label: "Progress bar",
    icon: Minus,
    letter: "B",
    suits: { size: 1.2 },
    hugs: true,
  },
  structure: { label: "Structure", icon: ListOrdered, letter: "S", words: "lines" },
  image: { label: "Picture", icon: Image, letter: "I", mark: {} },
  video: { label: "Video", icon: Video, letter: "V", mark: { video: "" } },
  logo: {
    label: "Club logo",
    icon: Shield,
    letter: "G",
    suits: { size: 12 },
    hugs: true,
  },
  slides: {
    label: "Slideshow",
    icon: GalleryHorizontal,
    letter: "W",
    suits: { size: 10 },
    hugs: true,
  },
  chips: {
    label: "Chip legend",
    icon: CircleDot,
    letter: "H",
    suits: { size: 4 },
    words: "labels",
    hugs: true,
  },
  seats: {
    label: "Seat map",
    icon: Armchair,
    letter: "E",
    suits: { size: 3 },
    words: "labels",
  },
  players: {
    label: "Player list",
    icon: Users,
    letter: "L",
    suits: { size: 3.6, playersLayout: "grid", scroll: "up" },
    words: "lines",
  },
  leaders: {
    label: "Chip leaders",
    icon: ChartBarDecreasing,
    suits: { size: 3.2 },
    words: "lines",
  },
  standings: {
    label: "Standings",
    icon: Medal,
    suits: { size: 3.4 },
    words: "lines",
  },
  face: {
    label: "Player’s photo",
    icon: CircleUser,
    letter: "F",
    mark: { face: "lastOut" },
    suits: { size: 12 },
    hugs: true,
  },
  seatList: {
    label: "Seat list",
    icon: ArrowDownAZ,
    letter: "A",
    suits: { size: 3.6, scroll: "up" },
    words: "lines",
  },
};

export const BOX_KINDS: Record<BoxKind, Named> = {
  ...CELL_KINDS,
  row: { label: "Row", icon: Columns3, letter: "R" },
  col: { label: "Column", icon: Rows3, letter: "C" },
};

export const KINDS = Object.keys(CELL_KINDS) as Kind[];
export const WRITTEN: BoxKind[] = KINDS.filter((kind) => CELL_KINDS[kind].words);
export const SCROLLED: BoxKind[] = KINDS.filter((kind) => CELL_KINDS[kind].words === "lines");

export function kindOf(node: LayoutNode): BoxKind {
  if ("cell" in node) return markOf(node.cell) ?? "text";
  return "row" in node ? "row" : "col";
}

export const kindLabel = (kind: BoxKind) => BOX_KINDS[kind].label;

export function labelOf(node: LayoutNode): string {
  const kind = kindOf(node);
  const text = "cell" in node && kind === "text" && (node.cell.text?.trim() || "Empty text");
  return node.name || (text || kindLabel(kind)).replace(/\s+/g, " ").slice(0, 60);
}

/** The text stays in the cell, so that changing back loses nothing. A picture needs its `image`. */
export function asKind(node: CellNode, kind: Kind, given?: Cell): CellNode {
  const { mark = { [kind]: true }, suits } = CELL_KINDS[kind];
  const leaving = new Set<string>([...MARKS, ...(node.cell.progress ? ["size"] : [])]);
  const rest = Object.entries(node.cell).filter(([key]) => !leaving.has(key));
  const start = { size: 6, ...(kind === "text" && { text: "New text" }) };
  return { ...node, cell: { ...start, ...Object.fromEntries(rest), ...suits, ...mark, ...given } };
}

export function newBox(kind: Kind | "row" | "col", given?: Cell): LayoutNode {
  if (kind === "row") return { row: [], weight: 1 };
  if (kind === "col") return { col: [], weight: 1 };
  return asKind(CELL_KINDS[kind].hugs ? { cell: {} } : { cell: {}, weight: 1 }, kind, given);
}
