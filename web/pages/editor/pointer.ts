/** One way to tell a tap, a long press and a drag apart, for mouse, pen and touch alike. */

const DRAG_PX = { mouse: 4, other: 9 };
// iOS never sends `contextmenu`, so a long press is timed here.
const LONG_PRESS_MS = 500;

export interface Spot {
  x: number;
  y: number;
}

export interface Drag {
  move(to: Spot): void;
  /** `kept` is false if Escape was pressed, or if the browser took the gesture over. */
  end(kept: boolean): void;
}

interface Press {
  tap?(event: PointerEvent): void;
  hold?(at: Spot): void;
  drag?(from: Spot): Drag | undefined;
  /** The mouse button, if not the main one. */
  button?: number;
}

export const spotOf = (event: MouseEvent): Spot => ({ x: event.clientX, y: event.clientY });

export function press(down: PointerEvent, { tap, hold, drag, button = 0 }: Press): void {
  if (down.button !== button || !down.isPrimary) return;
  const from = spotOf(down);
  const mouse = down.pointerType === "mouse";
  const listening = new AbortController();
  let moved = false;
  let dragging: Drag | undefined;

  function finish(kept: boolean): void {
    listening.abort();
    clearTimeout(holding);
    document.body.classList.remove("dragging");
    dragging?.end(kept);
  }

  function move(event: PointerEvent): void {
    if (event.pointerId !== down.pointerId) return;
    const to = spotOf(event);
    if (!moved && Math.hypot(to.x - from.x, to.y - from.y) >= DRAG_PX[mouse ? "mouse" : "other"]) {
      moved = true;
      clearTimeout(holding);
      dragging = drag?.(from);
      document.body.classList.toggle("dragging", Boolean(dragging));
    }
    dragging?.move(to);
  }

  function up(event: PointerEvent): void {
    if (event.pointerId !== down.pointerId) return;
    finish(true);
    if (!moved) tap?.(down);
  }

  function key(event: KeyboardEvent): void {
    event.stopPropagation(); // no shortcut may change the layout under a drag
    if (event.key === "Escape") finish(false);
  }

  function longPress(): void {
    finish(false);
    // Lifting the finger must not tap whatever has opened beneath it.
    const swallow = (event: TouchEvent) => event.cancelable && event.preventDefault();
    addEventListener("touchend", swallow, { once: true, capture: true, passive: false });
    hold?.(from);
  }

  const holding = mouse || !hold ? undefined : setTimeout(longPress, LONG_PRESS_MS);
  const options = { signal: listening.signal, capture: true };
  addEventListener("pointermove", move, options);
  addEventListener("pointerup", up, options);
  addEventListener("pointercancel", () => finish(false), options);
  // A second finger makes a pinch.
  addEventListener("pointerdown", () => finish(false), options);
  addEventListener("keydown", key, options);
}
