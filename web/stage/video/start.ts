import type { Moment } from "../moment.ts";
import type { Screen } from "../types.ts";

/**
 * The instant from which a video loops. It is the same on every screen, so they keep in step.
 * On a screen that a trigger shows, or that takes turns, the video starts as that screen arrives.
 */
export function startOf(video: string, moment: Moment): number {
  const { now, scene } = moment;
  const { screens } = scene.design.layout;
  // It plays on from one of these to the next, so a screen that joins late must not start it afresh.
  if (screens.filter(({ bg }) => bg?.video === video).length > 1) return 0;
  const shows = (screen: Screen) => JSON.stringify(screen).includes(JSON.stringify(video));
  const called = [moment.calledUp(true), moment.calledUp(false)].find(
    (one) => one && shows(one.screen),
  );
  if (called) return called.at;

  const matching = screens.filter((screen) => !screen.overlay && moment.holds(screen.when));
  const turns = matching[0]?.cycle ? matching.filter((screen) => screen.cycle) : [];
  if (turns.every(shows) || !turns.some(shows)) return 0;
  const msOf = (some: Screen[]) => some.reduce((sum, { cycle = 0 }) => sum + cycle * 1000, 0);
  return now - (now % msOf(turns)) + msOf(turns.slice(0, turns.findIndex(shows)));
}
