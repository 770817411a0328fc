/** What lets a page play. `touchstart` and a touch's `pointerdown` do not count. */
export const GESTURES = ["click", "touchend", "keydown"];
