/**
 * Sizing text to its box.
 *
 * Boxes that hug their text pass space to one another, so cells are fitted together, and always
 * from their full size: the result depends on what is shown, not on what was shown before.
 * Every round reads all its cells and then writes them all, and so costs the browser one layout.
 * Sizes are read through `client…` and `offset…`, which a preview's scaling does not affect.
 */

import { type Face, inkPadding } from "./ink.ts";

const SMALLEST_PX = 8;
const FILL = 0.92;
const SHRINK = 0.95;
const SEARCH_ROUNDS = 5;
const MENDING_ROUNDS = 4;
const SPREADING_ROUNDS = 4;

interface Size {
  width: number;
  height: number;
}

/** One cell's text, and the size that it has been given. */
export class Fitter {
  /** `fill` grows too; `shrink` only shrinks; `width` leaves the height to scrolling. */
  mode: "fill" | "shrink" | "width" = "shrink";
  basePx = 16;
  face: Face | undefined;
  scale = 1;
  /** Set when the text or its look has changed. */
  stale = true;
  /** Its box is the same size whatever is in it. */
  anchored = false;
  claimed: Partial<Size> | undefined;
  /** The box inside the cell's padding. */
  private readonly frame: HTMLElement;
  private readonly track: HTMLElement;
  private fittedTo: Size = { width: 0, height: 0 };

  constructor(frame: HTMLElement, track: HTMLElement) {
    this.frame = frame;
    this.track = track;
  }

  /** In whole pixels, because a browser prepares a face anew for every size that it meets. */
  resize(scale: number): void {
    const { basePx } = this;
    const px = Math.max(Math.min(basePx, SMALLEST_PX), Math.floor(scale * basePx + 0.01));
    this.scale = scale === 1 ? 1 : px / basePx;
    const size = this.scale === 1 ? "" : `${px}px`;
    if (this.frame.style.fontSize !== size) this.frame.style.fontSize = size;
  }

  reset(): void {
    this.setCramped(false);
    this.resize(1);
    this.claim(undefined);
    const padding =
      this.mode === "fill" && this.face ? inkPadding(this.track.textContent, this.face) : "";
    if (padding || this.track.style.padding) this.track.style.padding = padding;
  }

  /**
   * Go on asking for the room that the text needed when it did not fit. Smaller text would ask
   * for less, be given less by a crowded parent, and have to shrink again, without end.
   */
  claim(room: Partial<Size> | undefined): void {
    if (!room && !this.claimed) return;
    this.claimed = room;
    const px = (length: number | undefined) => (length ? `${length}px` : "");
    this.frame.style.width = px(room?.width);
    this.frame.parentElement?.style.setProperty("--claimed", px(room?.height));
  }

  /** While it is unwrapped, `text` is the width that it would like. */
  setUnwrapped(unwrapped: boolean): void {
    this.track.style.width = unwrapped ? "max-content" : "";
  }

  setCramped(cramped: boolean): void {
    this.frame.classList.toggle("stage-cramped", cramped);
  }

  settle(): void {
    this.fittedTo = this.box;
    this.stale = false;
  }

  get boxHasChanged(): boolean {
    const { box, fittedTo } = this;
    return box.width !== fittedTo.width || box.height !== fittedTo.height;
  }

  get box(): Size {
    const { frame, mode } = this;
    return { width: frame.clientWidth, height: mode === "width" ? Infinity : frame.clientHeight };
  }

  get text(): Size {
    return { width: this.track.offsetWidth || 1, height: this.track.offsetHeight || 1 };
  }

  /** Sizes come rounded, so one pixel over may be none. */
  fits(box = this.box): boolean {
    const { text } = this;
    return text.width <= box.width + 1 && text.height <= box.height + 1;
  }

  get hasTooManyLines(): boolean {
    const { height } = this.text;
    return height > this.box.height + 1 && height > 2 * this.basePx;
  }

  /** The scale at which the text, as it is wrapped now, would just fit. */
  get tightest(): number {
    const { box, text } = this;
    return this.scale * Math.min(box.width / text.width, box.height / text.height);
  }

  /** A box that hugs its text has no room to fill, so in that direction the size stays. */
  get filling(): number {
    const { box } = this;
    // Unrounded, since the error in measuring small text would be magnified with it.
    const { width, height } = getComputedStyle(this.track);
    const text = { width: Number.parseFloat(width) || 1, height: Number.parseFloat(height) || 1 };
    const growth = (room: number, used: number) =>
      Math.abs(room - used) <= 1 ? 1 : (FILL * room) / used;
    return this.scale * Math.min(growth(box.width, text.width), growth(box.height, text.height));
  }
}

/** `suspects` gives the cells whose text or box may have changed, as the boxes stand when asked. */
export function fit(suspects: () => Fitter[]): void {
  const involved = new Set<Fitter>();
  for (let round = 1; ; round++) {
    const others = suspects().filter((cell) => !involved.has(cell));
    const disturbed = others.filter((cell) => cell.stale || cell.boxHasChanged);
    if (!disturbed.length) break;
    for (const cell of round < SPREADING_ROUNDS ? disturbed : others) involved.add(cell);
    fitTogether(Array.from(involved));
  }
  for (const cell of involved) cell.settle();
}

function fitTogether(cells: Fitter[]): void {
  for (const cell of cells) cell.reset();
  claimRoom(cells.filter((cell) => !cell.anchored && !cell.fits()));
  const changing = cells.filter((cell) => cell.mode === "fill" || !cell.fits());
  const wrapped = changing.filter((cell) => cell.mode !== "fill" && cell.hasTooManyLines);
  const simple = changing.filter((cell) => cell.mode === "fill" || !cell.hasTooManyLines);
  resizeAll(simple, (cell) => (cell.mode === "fill" ? cell.filling : cell.tightest * SHRINK));
  shrinkToLargest(wrapped);
  // Again if any box hugs, because that will have moved the others.
  if (changing.some((cell) => !cell.anchored)) {
    resizeAll(
      cells.filter((cell) => cell.mode === "fill"),
      (cell) => cell.filling,
    );
  }

  let tooLarge = cells.filter((cell) => !cell.fits());
  for (let round = 0; round < MENDING_ROUNDS && tooLarge.length; round++) {
    claimRoom(tooLarge.filter((cell) => !cell.anchored && !cell.claimed));
    resizeAll(tooLarge, (cell) => cell.tightest * SHRINK);
    tooLarge = cells.filter((cell) => !cell.fits());
  }
  for (const cell of tooLarge) cell.setCramped(true);
}

function claimRoom(cells: Fitter[]): void {
  const heights = cells.map(({ box, text }) => (text.height > box.height + 1 ? text.height : 0));
  for (const cell of cells) cell.setUnwrapped(true);
  const widths = cells.map(({ box, text }) => (text.width > box.width + 1 ? text.width : 0));
  cells.forEach((cell, index) => {
    cell.setUnwrapped(false);
    cell.claim({ width: widths[index], height: heights[index] });
  });
}

/** Smaller text wraps onto fewer lines, so the best size has to be searched for. */
function shrinkToLargest(cells: Fitter[]): void {
  const searches = cells.map((cell) => {
    return {
      cell,
      box: cell.box,
      fitting: Math.max(cell.tightest, SMALLEST_PX / cell.basePx),
      failing: 1,
    };
  });
  for (let round = 0; round < SEARCH_ROUNDS; round++) {
    const open = searches.filter(
      ({ cell, fitting, failing }) => (failing - fitting) * cell.basePx > 2,
    );
    for (const { cell, fitting, failing } of open) cell.resize((fitting + failing) / 2);
    for (const search of open) {
      search[search.cell.fits(search.box) ? "fitting" : "failing"] = search.cell.scale;
    }
  }
  for (const { cell, fitting } of searches) cell.resize(Math.min(1, fitting) * SHRINK);
}

function resizeAll(cells: Fitter[], scaleOf: (cell: Fitter) => number): void {
  const scales = cells.map(scaleOf);
  cells.forEach((cell, index) => {
    cell.resize(scales[index] ?? 1);
  });
}
