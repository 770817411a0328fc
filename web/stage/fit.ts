/**
 * Sizing text to its box.
 *
 * Boxes that hug their text pass space to one another, so cells are fitted together, and always
 * from their full size: the result depends on what is shown, not on what was shown before.
 * Every round reads all its cells and then writes them all, and so costs the browser one layout.
 */

import { type Fitter, isWithin, SHRINK, type Size, SMALLEST_PX } from "./fitter.ts";

const SEARCH_ROUNDS = 5;
const CLOSE_ENOUGH = 0.08;
const CORRECTION_ROUNDS = 4;
const SPREADING_ROUNDS = 4;

interface Measured {
  cell: Fitter;
  text: Size;
  box: Size;
}

const measure = (cell: Fitter): Measured => ({ cell, text: cell.text, box: cell.box });

/** `cellsToFit` gives the cells whose text or box may have changed, as the boxes stand when asked. */
export function fit(cellsToFit: () => Fitter[], everything: boolean): void {
  const involved = new Set<Fitter>();
  for (let round = 1; ; round++) {
    const others = cellsToFit().filter((cell) => !involved.has(cell));
    const disturbed = others.filter((cell) => everything || cell.stale || cell.boxHasChanged);
    if (!disturbed.length) break;
    for (const cell of round < SPREADING_ROUNDS ? disturbed : others) involved.add(cell);

    const cells = Array.from(involved);
    const isKnown = (cell: Fitter) => cell.rigid && cell.anchored && !cell.stale && !everything;
    const known = cells.filter(isKnown);
    fitTogether(cells.filter((cell) => !isKnown(cell)));
    fitByArithmetic(known);
  }
  for (const cell of involved) cell.settle();
}

function fitTogether(cells: Fitter[]): void {
  for (const cell of cells) cell.reset();
  claimRoom(cells.filter((cell) => !cell.anchored && !cell.fits));

  const measured = cells.map(measure);
  for (const { cell, text, box } of measured) {
    const unbreakable = text.width > box.width + 1 && text.height < 2 * cell.basePx;
    if (cell.mode === "fill" || unbreakable) cell.rigid = text;
  }
  const hasTooManyLines = ({ cell, text, box }: Measured) =>
    !cell.rigid && text.height > box.height + 1 && text.height > 2 * cell.basePx;
  rescale(measured.filter((one) => !hasTooManyLines(one)));
  shrinkToLargest(measured.filter(hasTooManyLines));
  // Again if any box is sized by its text, because resizing that text has moved the others.
  if (cells.some((cell) => !cell.anchored)) {
    rescale(cells.filter((cell) => cell.mode === "fill").map(measure));
  }

  let tooLarge = cells.filter((cell) => !cell.fits);
  for (let round = 0; round < CORRECTION_ROUNDS && tooLarge.length; round++) {
    claimRoom(tooLarge.filter((cell) => !cell.anchored && !cell.claimed));
    rescale(tooLarge.map(measure));
    tooLarge = cells.filter((cell) => !cell.fits);
  }
  for (const cell of tooLarge) cell.setCramped(true);
}

/** Where only the box has changed, text that cannot wrap need not be measured again. */
function fitByArithmetic(cells: Fitter[]): void {
  for (const { cell, box } of cells.map((cell) => ({ cell, box: cell.box }))) {
    const text = cell.rigid ?? box;
    cell.resize(cell.growth(text, box));
    const drawn = { width: text.width * cell.scale, height: text.height * cell.scale };
    cell.setCramped(!isWithin(drawn, box));
  }
}

function rescale(measured: Measured[]): void {
  for (const { cell, text, box } of measured) cell.resize(cell.scale * cell.growth(text, box));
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
function shrinkToLargest(measured: Measured[]): void {
  const searches = measured.map(({ cell, text, box }) => {
    const fitting = Math.max(cell.growth(text, box), SMALLEST_PX / cell.basePx);
    return { cell, box, fitting: Math.min(1, fitting), failing: 1 };
  });
  for (let round = 0; round < SEARCH_ROUNDS; round++) {
    const open = searches.filter(({ cell, fitting, failing }) => {
      return failing - fitting > Math.max(failing * CLOSE_ENOUGH, 2 / cell.basePx);
    });
    for (const { cell, fitting, failing } of open) cell.resize((fitting + failing) / 2);
    for (const search of open) {
      search[isWithin(search.cell.text, search.box) ? "fitting" : "failing"] = search.cell.scale;
    }
  }
  for (const { cell, fitting } of searches) cell.resize(fitting * SHRINK);
}
