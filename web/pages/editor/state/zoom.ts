/** How large the preview is drawn. The canvas pans by scrolling. */

import { computed, signal } from "@preact/signals";
import { find } from "../../../ui/dom.ts";
import type { Spot } from "../pointer.ts";
import { DEVICES, device } from "./preview.ts";

const SMALLEST = 0.1;
const LARGEST = 4;
const STEP = 1.25;
/** How much of the canvas a box fills when it is zoomed to. */
const FILL = 0.8;

/** Pixels of the page to one of the device. Undefined fits the preview to the canvas. */
export const zoom = signal<number | undefined>(undefined);
/** The width of the preview on the page. */
export const drawnWidth = signal(0);
export const scale = computed(() => zoom.value ?? drawnWidth.value / DEVICES[device.value].width);

const canvas = () => find(".canvas");

function centreOf(rect: DOMRect): Spot {
  return { x: rect.x + rect.width / 2, y: rect.y + rect.height / 2 };
}

export function panBy(right: number, down: number): void {
  canvas().scrollBy(right, down);
}

/** The page is changed here and not by Preact, because the canvas must be scrolled at once. */
function resize(to: number | undefined): void {
  zoom.value = to;
  canvas().classList.toggle("zoomed", to !== undefined);
  canvas().style.setProperty("--zoom", String(to ?? ""));
}

export const zoomToFit = () => resize(undefined);

/** The point of the preview that is at `from` ends up at `to`. */
export function zoomTo(
  wanted: number,
  from = centreOf(canvas().getBoundingClientRect()),
  to = from,
): void {
  const before = find(".device").getBoundingClientRect();
  resize(Math.min(LARGEST, Math.max(SMALLEST, wanted)));
  const after = find(".device").getBoundingClientRect();
  const growth = after.width / before.width;
  panBy(
    after.x + (from.x - before.x) * growth - to.x,
    after.y + (from.y - before.y) * growth - to.y,
  );
}

export const zoomIn = () => zoomTo(scale.peek() * STEP);
export const zoomOut = () => zoomTo(scale.peek() / STEP);

export function zoomToRect(rect: DOMRect): void {
  const room = canvas().getBoundingClientRect();
  const growth = FILL * Math.min(room.width / rect.width, room.height / rect.height);
  zoomTo(scale.peek() * growth, centreOf(rect), centreOf(room));
}

/** Pans to `rect` if none of it is in sight. */
export function bringIntoView(rect: DOMRect): void {
  const room = canvas().getBoundingClientRect();
  const beside = rect.right < room.left || rect.left > room.right;
  if (!beside && rect.bottom > room.top && rect.top < room.bottom) return;
  panBy(centreOf(rect).x - centreOf(room).x, centreOf(rect).y - centreOf(room).y);
}
