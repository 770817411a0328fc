import type { Cell } from "./types.ts";

const EMS_A_SECOND = {
  up: { slow: 0.4, normal: 0.65, fast: 1.1 },
  left: { slow: 4, normal: 6.5, fast: 10 },
};
const SHORTEST_LOOP_SECONDS = { up: 4, left: 3 };
const LONGEST_LOOP_SECONDS = 180;

const SECONDS_A_LINE = { slow: 6, normal: 5, fast: 4 };

type Glide = keyof typeof EMS_A_SECOND;
/** Where motion is reduced, a ticker stands still and turns from one line of its text to the next. */
export type Direction = Glide | "turn";

export function loopSeconds(direction: Glide, speed: Cell["scrollSpeed"], ems: number): number {
  const seconds = ems / EMS_A_SECOND[direction][speed ?? "normal"];
  return Math.min(LONGEST_LOOP_SECONDS, Math.max(SHORTEST_LOOP_SECONDS[direction], seconds));
}

const heightOf = (element: Element) => Number.parseFloat(getComputedStyle(element).height);

/** Moves a cell's `track` through its `frame`. The browser's compositor does the moving. */
export class Scroller {
  private readonly frame: HTMLElement;
  private readonly track: HTMLElement;
  private seconds = 0;

  constructor(frame: HTMLElement, track: HTMLElement) {
    this.frame = frame;
    this.track = track;
  }

  /** Call once the text has its size. A loop that has not changed is not disturbed. */
  settle(cell: Cell, direction: Direction | undefined, now: number): void {
    const { frame, track } = this;
    const moving = direction === "left" || track.offsetHeight > frame.clientHeight + 1;
    let seconds = 0;
    let timing = "linear";
    if (direction === "turn" && moving) {
      const lines = Math.round(heightOf(track) / heightOf(frame));
      seconds = lines * SECONDS_A_LINE[cell.scrollSpeed ?? "normal"];
      timing = `steps(${lines})`;
    } else if (direction && direction !== "turn" && moving) {
      const distance = direction === "up" ? track.offsetHeight : track.offsetWidth;
      const ems = distance / Number.parseFloat(getComputedStyle(frame).fontSize);
      seconds = Math.round(loopSeconds(direction, cell.scrollSpeed, ems) * 10) / 10;
    }
    if (seconds === this.seconds) return;
    this.seconds = seconds;
    frame.classList.toggle("stage-moving", seconds > 0);
    track.style.animation = "none";
    if (!seconds) return;
    // Timed from the server's clock, so that an offset holds between cells and across screens.
    const into = (now / 1000 + (cell.scrollPhase ?? 0) * seconds) % seconds;
    track.getBoundingClientRect(); // makes the browser notice that the old animation has ended
    track.style.animation = `stage-${direction} ${seconds}s ${timing} ${-into}s infinite`;
  }

  /** A browser restarts the animation of an element that was hidden, so it must be timed again. */
  forget(): void {
    this.seconds = -1;
  }
}
