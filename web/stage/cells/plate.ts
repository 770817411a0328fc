/** What to put behind a logo, so that it can be read on a layout of any colour. */

export interface Plate {
  colour: string;
  /** False for a photograph, which has no background of its own to extend. */
  margin: boolean;
}

type Pixel = [red: number, green: number, blue: number, alpha: number];

const SIDE = 64;
const LIGHT = "#fff";
const DARK = "#14181d";
const CLEAR_BELOW = 48;
const ALIKE_WITHIN = 24;
/** Ink lighter than this is lost on the light plate, and ink darker than `DIM` on the dark one. */
const PALE = 185;
const DIM = 90;

const known = new Map<string, Plate>();

export function plateFor(picture: HTMLImageElement): Plate {
  const plate = known.get(picture.src) ?? plateOf(pixelsOf(picture), SIDE);
  known.set(picture.src, plate);
  return plate;
}

/** `data` holds red, green, blue and alpha for each pixel of a square. */
export function plateOf(data: ArrayLike<number>, side: number): Plate {
  const pixel = (x: number, y: number) =>
    [0, 1, 2, 3].map((part) => data[(y * side + x) * 4 + part] ?? 0) as Pixel;
  const inside = (at: number) => at >= 0 && at < side;
  const clear = (x: number, y: number) =>
    !inside(x) || !inside(y) || (data[(y * side + x) * 4 + 3] ?? 0) < CLEAR_BELOW;

  // Only the ink that touches the plate has to stand out from it.
  const outline: Pixel[] = [];
  let opaque = true;
  for (let y = 0; y < side; y++) {
    for (let x = 0; x < side; x++) {
      if (clear(x, y)) opaque = false;
      else if (clear(x - 1, y) || clear(x + 1, y) || clear(x, y - 1) || clear(x, y + 1))
        outline.push(pixel(x, y));
    }
  }
  if (opaque) return extended(outline);
  const lightness = outline.map(([red, green, blue]) => 0.21 * red + 0.72 * green + 0.07 * blue);
  const pale = lightness.filter((one) => one > PALE).length;
  const dim = lightness.filter((one) => one < DIM).length;
  return { colour: pale > dim ? DARK : LIGHT, margin: true };
}

/** The picture's own background, if most of its edge is of one colour. */
function extended(edge: Pixel[]): Plate {
  const median = [0, 1, 2].map(
    (part) => edge.map((one) => one[part] ?? 0).sort((a, b) => a - b)[edge.length >> 1] ?? 0,
  );
  const alike = edge.filter((one) =>
    median.every((value, part) => Math.abs(value - (one[part] ?? 0)) < ALIKE_WITHIN),
  );
  const plain = alike.length > edge.length * 0.6;
  return { colour: plain ? `rgb(${median})` : DARK, margin: plain };
}

function pixelsOf(picture: HTMLImageElement): ArrayLike<number> {
  const canvas = Object.assign(document.createElement("canvas"), { width: SIDE, height: SIDE });
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  context.drawImage(picture, 0, 0, SIDE, SIDE);
  return context.getImageData(0, 0, SIDE, SIDE).data;
}
