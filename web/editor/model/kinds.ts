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
} satisfies Record<string, CellKind>;

/** Kinds that a file may hold, and that are kept but not drawn. */
const UNDRAWN = {
  image: "Picture",
  video: "Video",
  chips: "Chip legend",
  seats: "Seat map",
  players: "Player list",
};

export type Kind = keyof typeof CELL_KINDS;
export type BoxKind = Kind | keyof typeof UNDRAWN | "row" | "col";

export const KINDS = Object.keys(CELL_KINDS) as Kind[];
const MARKS = [...Object.keys(UNDRAWN), "qr", "payouts", "structure", "progress"] as const;

export function kindOf(node: LayoutNode): BoxKind {
  if (!("cell" in node)) return "row" in node ? "row" : "col";
  const cell: Record<string, unknown> = { ...node.cell };
  return (MARKS.find((mark) => cell[mark] !== undefined && cell[mark] !== false) ??
    "text") as BoxKind;
}

export function kindLabel(kind: BoxKind): string {
  if (kind === "row" || kind === "col") return kind === "row" ? "Row" : "Column";
  return kind in UNDRAWN ? UNDRAWN[kind as keyof typeof UNDRAWN] : CELL_KINDS[kind as Kind].label;
}

export function labelOf(node: LayoutNode): string {
  const kind = kindOf(node);
  const text = "cell" in node && kind === "text" && (node.cell.text?.trim() || "Empty text");
  return node.name || (text || kindLabel(kind)).replace(/\s+/g, " ").slice(0, 60);
}

/** The text stays in the cell, so that changing back loses nothing. */
export function asKind(node: CellNode, kind: Kind): CellNode {
  const { mark, suits }: CellKind = CELL_KINDS[kind];
  const leaving = new Set<string>([...MARKS, ...(node.cell.progress ? ["size"] : [])]);
  const rest = Object.entries(node.cell).filter(([key]) => !leaving.has(key));
  const start = { size: 6, ...(kind === "text" && { text: "New text" }) };
  return { ...node, cell: { ...start, ...Object.fromEntries(rest), ...suits, ...mark } };
}

export function newBox(kind: Kind | "row" | "col"): LayoutNode {
  if (kind === "row") return { row: [], weight: 1 };
  if (kind === "col") return { col: [], weight: 1 };
  return asKind(kind === "progress" ? { cell: {} } : { cell: {}, weight: 1 }, kind);
}
