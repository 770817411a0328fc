import type { Screen } from "./types.ts";

/**
 * Rotation goes by the server's time, so every screen in the room turns together. A card is never
 * chosen.
 */
export function chooseScreen(
  all: readonly Screen[],
  holds: (condition: unknown) => boolean,
  now: number,
): Screen | undefined {
  const screens = all.filter((screen) => !screen.overlay);
  const matching = screens.filter((screen) => holds(screen.when));
  const first = matching[0];
  if (!first) return screens[screens.length - 1];
  if (!first.cycle) return first;

  const total = matching.reduce((sum, screen) => sum + (screen.cycle ?? 0), 0);
  let second = Math.floor(now / 1000) % total;
  return matching.find((screen) => {
    second -= screen.cycle ?? 0;
    return second < 0;
  });
}
