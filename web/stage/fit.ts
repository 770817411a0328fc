/**
 * Sizing text to its box.
 *
 * Boxes that hug their text pass space to one another, so a whole screen is fitted at once,
 * always from the same start: the result depends on what is shown, not on what was shown before.
 * Every round reads all its cells and then writes them all, and so costs the browser one layout.
 * Sizes are read through `client…` and `offset…`, which a preview's scaling does not affect.
 */

const SMALLEST_PX = 8;
const FILL = 0.92;
const SHRINK = 0.95;
const SEARCH_ROUNDS = 5;
const MENDING_ROUNDS = 4;

export interface Fitting {
  /** The box inside the cell's padding. */
  frame: HTMLElement;
  text: HTMLElement;
  /** `fill` grows too; `shrink` only shrinks; `width` leaves the height to scrolling. */
  mode: "fill" | "shrink" | "width";
  basePx: number;
}

interface Size {
  width: number;
  height: number;
}

class Trial {
  readonly cell: Fitting;
  readonly floor: number;
  scale = 1;

  constructor(cell: Fitting) {
    this.cell = cell;
    this.floor = Math.min(1, SMALLEST_PX / cell.basePx);
    cell.frame.classList.remove("stage-cramped");
    this.resize(1);
  }

  resize(scale: number): void {
    this.scale = Math.max(this.floor, scale);
    const size = this.scale === 1 ? "" : `${this.scale.toFixed(4)}em`;
    if (this.cell.frame.style.fontSize !== size) this.cell.frame.style.fontSize = size;
  }

  get box(): Size {
    const { frame, mode } = this.cell;
    return { width: frame.clientWidth, height: mode === "width" ? Infinity : frame.clientHeight };
  }

  get text(): Size {
    return { width: this.cell.text.offsetWidth || 1, height: this.cell.text.offsetHeight || 1 };
  }

  /** Sizes come rounded, so one pixel over may be none. */
  fits(box = this.box): boolean {
    const { text } = this;
    return text.width <= box.width + 1 && text.height <= box.height + 1;
  }

  /** The scale at which the text, as it is wrapped now, would just fit. */
  get tightest(): number {
    const { box, text } = this;
    return this.scale * Math.min(box.width / text.width, box.height / text.height);
  }

  /** A box that hugs its text has no room to fill, so in that direction the size stays. */
  get filling(): number {
    const { box, text } = this;
    const growth = (room: number, used: number) =>
      Math.abs(room - used) <= 1 ? 1 : (FILL * room) / used;
    return this.scale * Math.min(growth(box.width, text.width), growth(box.height, text.height));
  }
}

export function fit(cells: readonly Fitting[]): void {
  const trials = cells.map((cell) => new Trial(cell));
  const filling = trials.filter((trial) => trial.cell.mode === "fill");
  shrinkToLargest(trials.filter((trial) => trial.cell.mode !== "fill" && !trial.fits()));
  // Twice, because the first measures small text, whose rounding is then magnified.
  resizeAll(filling, (trial) => trial.filling);
  resizeAll(filling, (trial) => trial.filling);

  let tooLarge = trials.filter((trial) => !trial.fits());
  for (let round = 0; round < MENDING_ROUNDS && tooLarge.length; round++) {
    resizeAll(tooLarge, (trial) => trial.tightest * SHRINK);
    tooLarge = trials.filter((trial) => !trial.fits());
  }
  for (const { cell } of tooLarge) cell.frame.classList.add("stage-cramped");
}

/** Smaller text wraps onto fewer lines, so the best size has to be searched for. */
function shrinkToLargest(trials: Trial[]): void {
  const searches = trials.map((trial) => {
    return { trial, box: trial.box, fitting: trial.tightest, failing: 1 };
  });
  for (let round = 0; round < SEARCH_ROUNDS && searches.length; round++) {
    for (const { trial, fitting, failing } of searches) trial.resize((fitting + failing) / 2);
    for (const search of searches) {
      search[search.trial.fits(search.box) ? "fitting" : "failing"] = search.trial.scale;
    }
  }
  for (const { trial, fitting } of searches) trial.resize(fitting * SHRINK);
}

function resizeAll(trials: Trial[], scaleOf: (trial: Trial) => number): void {
  const scales = trials.map(scaleOf);
  trials.forEach((trial, index) => {
    trial.resize(scales[index] ?? 1);
  });
}
