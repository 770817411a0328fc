/** Where the seats go round a table, in a box of any shape. */

import type { Size } from "../fitter.ts";

/** In ems: a photo with a name under it. */
export const SEAT = { width: 6.8, height: 4.8, photo: 3.2 };

const LONGEST_SHAPE = 2.7;
const LEAST_SHAPE = 1.35;
const LEAST_EMS_ACROSS = 8;
const SMALLEST_EM = 4;

export interface Point {
  x: number;
  y: number;
}

export interface Racetrack {
  em: number;
  table: Size;
  /** From the table's centre. The first is at the bottom, and the rest go clockwise. */
  seats: Point[];
}

/** As large as `largestEm`, or as the box allows with no seat on another. */
export function racetrack(box: Size, count: number, largestEm: number): Racetrack {
  for (let em = largestEm; ; em *= 0.95) {
    const table = tableIn(box.width - SEAT.width * em, box.height - SEAT.height * em);
    const seats = Array.from({ length: count }, (_, seat) => around(table, seat / count));
    const collide = (a: Point, b: Point) =>
      a !== b && Math.abs(a.x - b.x) < SEAT.width * em && Math.abs(a.y - b.y) < SEAT.height * em;
    const roomy = Math.min(table.width, table.height) >= LEAST_EMS_ACROSS * em;
    const clear = !seats.some((a) => seats.some((b) => collide(a, b)));
    if (em <= SMALLEST_EM || (roomy && clear)) return { em, table, seats };
  }
}

function tableIn(across: number, down: number): Size {
  const [width, height] = [Math.max(1, across), Math.max(1, down)];
  const upright = height > width * 1.1;
  const short = Math.min(width, height, (upright ? height : width) / LEAST_SHAPE);
  const long = Math.min(upright ? height : width, short * LONGEST_SHAPE);
  return upright ? { width: short, height: long } : { width: long, height: short };
}

/** The point at a given share of the way round the rail. The right half mirrors the left. */
function around(table: Size, share: number): Point {
  if (share > 0.5) {
    const { x, y } = around(table, 1 - share);
    return { x: -x, y };
  }
  const radius = Math.min(table.width, table.height) / 2;
  const [flat, side] = [table.width / 2 - radius, table.height - 2 * radius];
  const bend = (Math.PI * radius) / 2;
  let left = 2 * share * (2 * flat + 2 * bend + side);
  const take = (length: number) => {
    const taken = Math.min(left, length);
    left -= taken;
    return taken;
  };
  const [out = 0, lower = 0, up = 0, upper = 0, back = 0] = [flat, bend, side, bend, flat].map(
    take,
  );
  const angle = (lower + upper) / radius;
  return { x: back - out - radius * Math.sin(angle), y: side / 2 - up + radius * Math.cos(angle) };
}
