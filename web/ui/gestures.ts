/**
 * The events that allow a page to play media. `touchstart` and a touch's `pointerdown` do not
 * count.
 */
export const GESTURES = ["click", "touchend", "keydown"];
