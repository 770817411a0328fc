/** Zooming and panning: the control for the top bar, its actions, and the gestures on the canvas. */

import { Focus, Maximize, Scan, ZoomIn, ZoomOut } from "lucide";
import { openItems } from "../panels/popup.tsx";
import { type Drag, type Spot, spotOf } from "../pointer.ts";
import type { Action } from "../state/actions.ts";
import { selection } from "../state/document.ts";
import {
  panBy,
  scale,
  zoom,
  zoomIn,
  zoomOut,
  zoomTo,
  zoomToFit,
  zoomToRect,
} from "../state/zoom.ts";
import { rectAt } from "./geometry.ts";

/** A wheel's notch reports far more than a trackpad's pinch does. */
const LARGEST_WHEEL_STEP = 22;

function zoomToSelection(): void {
  const rect = rectAt(selection.peek());
  if (rect) zoomToRect(rect);
}

export const ZOOMING: Action[] = [
  { label: "Zoom in", icon: ZoomIn, keys: "+", run: zoomIn },
  { label: "Zoom out", icon: ZoomOut, keys: "-", run: zoomOut },
  { label: "Fit", icon: Maximize, keys: "0", run: zoomToFit },
  { label: "Actual size", icon: Scan, keys: "1", run: () => zoomTo(1) },
  { label: "Zoom to the selection", icon: Focus, keys: "2", run: zoomToSelection },
].map((action) => ({ ...action, applies: () => true }));

export function Zoom() {
  const words = `${zoom.value ? "" : "Fit · "}${Math.round(scale.value * 100)}%`;
  return (
    <button
      type="button"
      class="button quiet zoom"
      aria-label={`Zoom: ${words}`}
      aria-haspopup="menu"
      onClick={(event) => openItems("Zoom", event.currentTarget, ZOOMING)}
    >
      {words}
    </button>
  );
}

/** A pinch on a trackpad also arrives as the wheel with Ctrl. */
export function zoomByWheel(event: WheelEvent): void {
  if (!event.ctrlKey && !event.metaKey) return;
  event.preventDefault();
  const step = Math.max(-LARGEST_WHEEL_STEP, Math.min(LARGEST_WHEEL_STEP, event.deltaY));
  zoomTo(scale.peek() * Math.exp(-step / 100), spotOf(event));
}

export function panning(from: Spot): Drag {
  let last = from;
  return {
    move(to) {
      panBy(last.x - to.x, last.y - to.y);
      last = to;
    },
    end() {},
  };
}

const fingers = new Map<number, Spot>();

function pinchNow(): { middle: Spot; spread: number } | undefined {
  const [a, b] = fingers.values();
  if (!a || !b) return undefined;
  const middle = { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
  return { middle, spread: Math.hypot(a.x - b.x, a.y - b.y) || 1 };
}

/** Follows a finger until it lifts. While there are two, they zoom and pan. */
export function followFinger(down: PointerEvent): void {
  if (down.pointerType !== "touch") return;
  if (down.isPrimary) fingers.clear();
  fingers.set(down.pointerId, spotOf(down));
  const listening = new AbortController();

  function move(event: PointerEvent): void {
    if (event.pointerId !== down.pointerId) return;
    const before = pinchNow();
    fingers.set(event.pointerId, spotOf(event));
    const after = pinchNow();
    if (!before || !after) return;
    zoomTo((scale.peek() * after.spread) / before.spread, before.middle, after.middle);
  }

  function lift(event: PointerEvent): void {
    if (event.pointerId !== down.pointerId) return;
    fingers.delete(event.pointerId);
    listening.abort();
  }

  const options = { signal: listening.signal, capture: true };
  addEventListener("pointermove", move, options);
  addEventListener("pointerup", lift, options);
  addEventListener("pointercancel", lift, options);
}
