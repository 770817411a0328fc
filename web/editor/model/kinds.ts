/** The kinds of box, and what each is called. */

import type { Cell, CellNode, LayoutNode } from "../../stage/types.ts";

interface CellKind {
  label: string;
  /** The key that makes a cell this kind. */
  mark: Cell;
  /** What suits it better than whatever the cell had before. */
  suits?: Cell;
}

export const CELL_KINDS = {
  text: { label: "Text", mark: {} },
  payouts: { label: "Payout table", mark: { payouts: true } },
  qr: { label: "QR code", mark: { qr: "display" } },
  progress: { label: "Progress bar", mark: { progress: true }, suits: { size: 1.2 } },
  structure: { label: "Structure", mark: { structure: true } },
  image: { label: "Picture", mark: {} },
  logo: { label: "Club logo", mark: { logo: true }, suits: { size: 12 } },
  chips: { label: "Chip legend", mark: { chips: true }, suits: { size: 4 } },
  seats: { label: "Seat map", mark: { seats: true }, suits: { size: 3 } },
  players: {
    label: "Player list",
    mark: { players: true },
    suits: { size: 3.6, playersLayout: "grid", scroll: "up" },
  },
  seatList: { label: "Seat list", mark: { seatList: true }, suits: { size: 3.6, scroll: "up" } },
} satisfies Record<string, CellKind>;

export type Kind = keyof typeof CELL_KINDS;
/** A file may hold a video, which is kept but not played. */
export type BoxKind = Kind | "video" | "row" | "col";

export const KINDS = Object.keys(CELL_KINDS) as Kind[];
/** In the order in which the renderer looks for them. */
const MARKS = [
  ...["image", "video", "qr", "payouts", "structure"],
  ...["progress", "chips", "seats", "players", "seatList", "logo"],
];

export function kindOf(node: LayoutNode): BoxKind {
  if (!("cell" in node)) return "row" in node ? "row" : "col";
  const cell: Record<string, unknown> = { ...node.cell };
  return (MARKS.find((mark) => cell[mark] !== undefined && cell[mark] !== false) ??
    "text") as BoxKind;
}

export function kindLabel(kind: BoxKind): string {
  if (kind === "row" || kind === "col") return kind === "row" ? "Row" : "Column";
  return kind === "video" ? "Video" : CELL_KINDS[kind].label;
}

export function labelOf(node: LayoutNode): string {
  const kind = kindOf(node);
  const text = "cell" in node && kind === "text" && (node.cell.text?.trim() || "Empty text");
  return node.name || (text || kindLabel(kind)).replace(/\s+/g, " ").slice(0, 60);
}

/** The text stays in the cell, so that changing back loses nothing. A picture needs its `image`. */
export function asKind(node: CellNode, kind: Kind, given?: Cell): CellNode {
  const { mark, suits }: CellKind = CELL_KINDS[kind];
  const leaving = new Set<string>([...MARKS, ...(node.cell.progress ? ["size"] : [])]);
  const rest = Object.entries(node.cell).filter(([key]) => !leaving.has(key));
  const start = { size: 6, ...(kind === "text" && { text: "New text" }) };
  return { ...node, cell: { ...start, ...Object.fromEntries(rest), ...suits, ...mark, ...given } };
}

export function newBox(kind: Kind | "row" | "col", given?: Cell): LayoutNode {
  if (kind === "row") return { row: [], weight: 1 };
  if (kind === "col") return { col: [], weight: 1 };
  const hugs = kind === "progress" || kind === "chips" || kind === "logo";
  return asKind(hugs ? { cell: {} } : { cell: {}, weight: 1 }, kind, given);
}
