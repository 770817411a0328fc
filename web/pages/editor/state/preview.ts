/** What the preview simulates: which game, at what point of its night, on what kind of screen. */

import { batch, computed, effect, signal } from "@preact/signals";
import { call, Refused } from "../../../api/client.ts";
import type { Previews } from "../../../api/generated/wire.ts";
import {
  conditionsShowing,
  type Frame,
  frameOf,
  knockoutCard,
  STATES,
  type State,
} from "../../../parts/layouts/states.ts";
import { holds } from "../../../stage/conditions.ts";
import { Moment } from "../../../stage/moment.ts";
import { chooseScreen } from "../../../stage/screens.ts";
import type { Device, Screen } from "../../../stage/types.ts";
import { toastFailure } from "../../../ui/toast.ts";
import { rootPath, screenPath } from "../model/paths.ts";
import { boot } from "./boot.ts";
import { design } from "./conditions.ts";
import { layout, select, shownIndex, shownScreen } from "./document.ts";
import { gameId, liveMoment } from "./game.ts";
import { RETRY_MS } from "./retry.ts";

export const DEVICES: Record<Device, { label: string; width: number; height: number }> = {
  desktop: { label: "TV", width: 1920, height: 1080 },
  tablet: { label: "Tablet", width: 1024, height: 768 },
  mobile: { label: "Phone", width: 390, height: 844 },
};

/** A state, the game as it really is now, or a number of milliseconds into the rehearsal. */
export type Point = State | "live" | number;

export const point = signal<Point>("running");
export const device = signal<Device>("desktop");
export const usesGame = signal(false);
export const showsHidden = signal(false);
export const previews = signal<Previews | undefined>(undefined);

/** The rehearsal starts now, so that the time of day in it is believable. */
const nightStarts = Date.now();

export function frameAt(at: Point): Frame | undefined {
  if (at === "live") {
    const live = liveMoment.value;
    return live && { game: live.scene, now: live.now };
  }
  const all = previews.value;
  if (!all) return undefined;
  const link = (usesGame.value && boot.game?.link) || all.link;
  if (typeof at === "string") return frameOf({ ...all, link }, at);
  const step = all.night.findLast((candidate) => candidate.at <= at);
  if (!step) return undefined;
  const { clock } = step.snapshot;
  const sinceMs = clock.sinceMs === null ? null : clock.sinceMs + nightStarts;
  const snapshot = { ...step.snapshot, clock: { ...clock, sinceMs } };
  return { game: { ...step, structure: all.structure, snapshot, link }, now: nightStarts + at };
}

export function momentOf({ game, now }: Frame, on: Device): Moment {
  const { width, height } = DEVICES[on];
  const { aspect } = design.value.layout;
  const drawn = Math.min(width, height * (aspect ?? Infinity));
  const viewer = { device: on, width: drawn, height: aspect ? drawn / aspect : height };
  return new Moment({ ...game, design: design.value }, now, viewer);
}

const frame = computed(() => frameAt(point.value));
export const moment = computed(() => frame.value && momentOf(frame.value, device.value));

/** The screen that a real display would choose. */
function screenChosenAt(at: Moment): number {
  const { screens } = at.scene.design.layout;
  const chosen = chooseScreen(screens, (when) => at.holds(when), at.now);
  return chosen ? screens.indexOf(chosen) : 0;
}

/** Whether a trigger could fire at this moment. No moment is an event, so some stand in for one. */
export function couldFire(when: unknown, at: Moment): boolean {
  const tree = at.scene.design.conditions[JSON.stringify(when)];
  const events: Record<string, unknown> = {
    playerEliminated: at.scene.snapshot === previews.peek()?.states.knockout?.snapshot,
    levelChange: at.fact("running"),
    timeUp: at.fact("running"),
  };
  return tree !== undefined && holds(tree, (name) => Boolean(events[name]) || at.fact(name));
}

/** Whether a display would show the screen. A card that no trigger shows is drawn at a knockout. */
export function showsAt(screen: Screen, at: Moment): boolean {
  const within = at.scene.design.layout;
  if (!screen.overlay) return within.screens[screenChosenAt(at)] === screen;
  const conditions = conditionsShowing(within, screen);
  return conditions.length
    ? conditions.some((when) => couldFire(when, at))
    : at.scene.snapshot === previews.peek()?.states.knockout?.snapshot;
}

export const chosenIndex = computed(() => moment.value && screenChosenAt(moment.value));

/** What the host last asked for. Selecting a screen that cannot show then leaves it for a while. */
let asked = { point: point.peek(), device: device.peek() };

/** Changes what the preview simulates, and selects the screen that a display would then show. */
export function changePreview(to: { point?: Point; device?: Device; usesGame?: boolean }): void {
  batch(() => {
    point.value = to.point ?? point.peek();
    device.value = to.device ?? device.peek();
    usesGame.value = to.usesGame ?? usesGame.peek();
    asked = { point: to.point ?? asked.point, device: to.device ?? asked.device };
    if (to.point === undefined && shownScreen.peek()?.overlay) return; // a card suits any device
    const card = to.point === "knockout" && knockoutCard(layout.peek());
    const index = card ? layout.peek().screens.indexOf(card) : chosenIndex.value;
    if (index !== undefined && index !== shownIndex.peek()) select(rootPath(screenPath(index)));
  });
}

export const goTo = (to: Point) => changePreview({ point: to });

/** Every state, then every step of the rehearsal. */
export function everyPoint(): Point[] {
  const states = Object.keys(STATES) as Point[];
  return ["running", ...states, ...(previews.value?.night.map((step) => step.at) ?? [])];
}

/**
 * Finds a device and a point of the night at which the selected screen shows, and previews that.
 */
export function previewSelectedScreen(): void {
  const screen = design.peek().layout.screens[shownIndex.peek()];
  if (!screen) return;
  for (const on of [asked.device, ...(Object.keys(DEVICES) as Device[])]) {
    for (const at of [asked.point, ...everyPoint()]) {
      const candidate = frameAt(at);
      if (!candidate || !showsAt(screen, momentOf(candidate, on))) continue;
      batch(() => {
        device.value = on;
        point.value = at;
      });
      return;
    }
  }
}

const gameVersion = computed(() => usesGame.value && liveMoment.value?.scene.snapshot.version);

effect(() => {
  const game = gameVersion.value === false ? undefined : gameId;
  let wanted = true;
  function show(answer: Previews): void {
    if (!wanted) return;
    const first = !previews.peek();
    previews.value = answer;
    if (first) previewSelectedScreen();
  }
  function failed(error: unknown): void {
    toastFailure(error);
    if (!(error instanceof Refused)) setTimeout(() => wanted && ask(), RETRY_MS);
  }
  function ask(): void {
    call("GET /api/v1/previews", { query: { game }, timeoutMs: 20_000 }).then(show, failed);
  }
  ask();
  return () => {
    wanted = false;
  };
});
