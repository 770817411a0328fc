/**
 * The one way in which Feltcast puts anything of its own beside a layout: the whole picture glides
 * aside, as on television. It is only scaled, so no text is fitted again.
 */

/** However much is shown at once, the game keeps this share of the height. */
const SMALLEST = 0.2;

/** Leaves so many pixels clear above and below `picture`. Its class `makes-room` gives the glide. */
export function makeRoom(picture: HTMLElement, above: number, below: number): void {
  const scale = (above || below) && Math.max(SMALLEST, 1 - (above + below) / picture.offsetHeight);
  const transform = scale ? `translateY(${above}px) scale(${scale})` : "";
  if (picture.style.transform !== transform) picture.style.transform = transform;
}
