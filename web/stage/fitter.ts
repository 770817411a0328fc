import { type Face, inkPadding } from "./ink.ts";

export const SMALLEST_PX = 8;
export const SHRINK = 0.95;
const FILL = 0.92;

export interface Size {
  width: number;
  height: number;
}

/** Measured sizes are rounded, so one pixel of overflow is allowed. */
export function isWithin(text: Size, box: Size): boolean {
  return text.width <= box.width + 1 && text.height <= box.height + 1;
}

/**
 * One cell's text, and the size that it has been given.
 * Sizes are read in ways that a preview's scaling does not affect.
 */
export class Fitter {
  /** `fill` grows too; `shrink` only shrinks; `width` leaves the height to scrolling. */
  mode: "fill" | "shrink" | "width" = "shrink";
  basePx = 16;
  face: Face | undefined;
  scale = 1;
  /** Set when the text or its look has changed. */
  stale = true;
  /** The cell's box is the same size whatever it holds. */
  anchored = false;
  /** The text's full size, if it is known to be the same in any box because it cannot wrap. */
  rigid: Size | undefined;
  claimed: Partial<Size> | undefined;
  /** The box inside the cell's padding. */
  private readonly frame: HTMLElement;
  private readonly track: HTMLElement;
  private fittedTo: Size = { width: 0, height: 0 };

  constructor(frame: HTMLElement, track: HTMLElement) {
    this.frame = frame;
    this.track = track;
  }

  get box(): Size {
    const { frame, mode } = this;
    return { width: frame.clientWidth, height: mode === "width" ? Infinity : frame.clientHeight };
  }

  get text(): Size {
    if (this.mode !== "fill") {
      return { width: this.track.offsetWidth || 1, height: this.track.offsetHeight || 1 };
    }
    // Unrounded, since the error in measuring small text would be magnified with it.
    const { width, height } = getComputedStyle(this.track);
    return { width: Number.parseFloat(width) || 1, height: Number.parseFloat(height) || 1 };
  }

  get fits(): boolean {
    return isWithin(this.text, this.box);
  }

  get boxHasChanged(): boolean {
    const { box, fittedTo } = this;
    return box.width !== fittedTo.width || box.height !== fittedTo.height;
  }

  /** By how much `text` should be scaled in `box`, if scaling does not change how it wraps. */
  growth(text: Size, box: Size): number {
    if (this.mode !== "fill") {
      const tightest = Math.min(box.width / text.width, box.height / text.height);
      return isWithin(text, box) ? 1 : tightest * SHRINK;
    }
    // A box that hugs its text has no room to fill, so in that direction the size stays.
    const along = (room: number, used: number) =>
      !this.anchored && Math.abs(room - used) <= 1 ? 1 : (FILL * room) / used;
    return Math.min(along(box.width, text.width), along(box.height, text.height));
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
    const { track, mode, face } = this;
    this.rigid = undefined;
    this.setCramped(false);
    this.resize(1);
    this.claim(undefined);
    const padding = mode === "fill" && face ? inkPadding(track.textContent, face) : "";
    if (padding || track.style.padding) track.style.padding = padding;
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

  /** While the cell is unwrapped, `text` gives its width on one line. */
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
}
