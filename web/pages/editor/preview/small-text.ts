/** Finds text that is too small to read once the night's largest values are in it. */

import { preloadKinds } from "../../../stage/cells/loading.ts";
import { fontsSettled } from "../../../stage/fonts.ts";
import type { Moment, Spelling } from "../../../stage/moment.ts";
import { Stage } from "../../../stage/stage.ts";
import type { Device, Layout, Screen } from "../../../stage/types.ts";
import { el } from "../../../ui/dom.ts";
import { sleep } from "../../../ui/time.ts";
import { isForPhones } from "../model/every-screen.ts";
import { labelOf } from "../model/kinds.ts";
import { boxAt, type Path, type Problem, rootPath, screenPath } from "../model/paths.ts";
import { screenLabel } from "../model/screens.ts";
import { boot } from "../state/boot.ts";
import { layout } from "../state/document.ts";
import { DEVICES, everyPoint, frameAt, momentOf, showsAt } from "../state/preview.ts";

/** A TV is read from across the room, and a phone from the hand. */
const READABLE_PX: Record<Device, number> = { desktop: 16, tablet: 11, mobile: 10 };
const MAX_PER_SCREEN = 5;

const stages = new Map<string, Stage>();

/**
 * One stage is cached for each screen, so that after an edit only the changed boxes are measured.
 */
function stageFor(index: number, on: Device): Stage {
  const key = `${index} ${on}`;
  const known = stages.get(key);
  if (known) return known;
  const host = el("div", { class: "measuring", attrs: { "aria-hidden": "true" } });
  const stage = new Stage(document.body.appendChild(host), {
    device: on,
    virtualSize: DEVICES[on],
  });
  stages.set(key, stage);
  return stage;
}

function longestValues(night: Moment[]): Record<string, string> {
  const longest = (name: string) =>
    night
      .map((moment) => moment.text(name as Spelling))
      .reduce((a, b) => (b.length >= a.length ? b : a), "");
  return Object.fromEntries(boot.elements.map(({ name }) => [name, longest(name)]));
}

/**
 * Each screen is tried on the largest device that shows it, and on a phone if a phone shows it, at
 * the last point that it shows.
 */
export async function smallText(stop: AbortSignal): Promise<Problem[]> {
  const frames = everyPoint().flatMap((point) => frameAt(point) ?? []);
  const devices = Object.keys(DEVICES) as Device[];
  const nights = devices.map((on) => ({ on, night: frames.map((frame) => momentOf(frame, on)) }));
  const checked = layout.peek();
  const found: Problem[] = [];
  const notForPhones: number[] = [];
  await preloadKinds(checked);

  for (const [index, screen] of checked.screens.entries()) {
    const [largest, ...smaller] = nights
      .map(({ on, night }) => ({ on, moments: night.filter((at) => showsAt(screen, at)), night }))
      .filter(({ moments }) => moments.length);
    if (!largest) continue;
    const small = await tooSmall(index, screen, largest, stop);
    found.push(...problemsOf(checked, index, largest.on, small));
    const phone = smaller.find(({ on }) => on === "mobile");
    const onPhone = phone ? await tooSmall(index, screen, phone, stop) : [];
    // A screen for phones would not mend a card, which covers that too.
    if (screen.overlay) found.push(...problemsOf(checked, index, "mobile", onPhone));
    else if (onPhone.length) notForPhones.push(index);
    if (stop.aborted) return [];
  }
  return [...found, ...phoneProblems(checked, notForPhones)];
}

interface Showing {
  on: Device;
  moments: Moment[];
  night: Moment[];
}

type Sizes = ReturnType<Stage["textSizes"]>;

async function tooSmall(
  index: number,
  screen: Screen,
  { on, moments, night }: Showing,
  stop: AbortSignal,
): Promise<Sizes> {
  const last = moments.findLast((at) => !at.scene.snapshot.over) ?? moments.at(-1);
  if (!last || stop.aborted) return [];
  // A card may name anyone, at any level.
  const values = longestValues(screen.overlay ? night : moments);
  const snapshot = { ...last.scene.snapshot, values };
  const stage = stageFor(index, on);
  stage.draw({ ...last.scene, snapshot }, last.now, { screen });
  await fontsSettled();
  await sleep(0); // lets the next keystroke in
  if (stop.aborted) return [];
  return stage
    .textSizes()
    .filter(({ element, px }) => px < READABLE_PX[on] && element.style.opacity !== "0")
    .filter(({ element }) => element.textContent?.trim());
}

function labelAt(checked: Layout, index: number): string {
  const screen = checked.screens[index];
  return `“${screen && screenLabel(screen, index)}”`;
}

function problemsOf(checked: Layout, index: number, on: Device, small: Sizes): Problem[] {
  const where = `Screen ${labelAt(checked, index)}:`;
  const device = on === "desktop" ? "TV" : DEVICES[on].label.toLowerCase();
  const found = small.slice(0, MAX_PER_SCREEN).map(({ element, px }): Problem => {
    const path = pathOf(element, rootPath(screenPath(index)));
    const box = boxAt(checked, path);
    const size = `${Math.round(px)} px on a ${device}`;
    const message = `${where} “${box && labelOf(box)}” is too small to read at the night’s largest values (${size}). Give it more room or a larger size.`;
    return { message, path };
  });
  if (small.length > MAX_PER_SCREEN) {
    const message = `${where} ${small.length - MAX_PER_SCREEN} more texts are too small to read.`;
    found.push({ message, path: screenPath(index) });
  }
  return found;
}

/** One screen for phones mends them all, so they are one problem. */
function phoneProblems(checked: Layout, indexes: number[]): Problem[] {
  const [first] = indexes;
  if (first === undefined) return [];
  const names = new Intl.ListFormat("en-GB").format(indexes.map((at) => labelAt(checked, at)));
  const hasOwn = checked.screens.some(isForPhones);
  const advice = hasOwn
    ? "Give it more room, or add “and not mobile” to the screen’s condition."
    : "Add the ready-made Phone screen.";
  const message = `On a phone, some text of ${names} is too small to read. ${advice}`;
  return [{ message, path: screenPath(first) }];
}

function pathOf(element: Element, root: Path): Path {
  const parent = element.parentElement;
  if (!parent?.matches(".stage-box")) return root;
  const direction = parent.matches(".stage-row") ? "row" : "col";
  return [...pathOf(parent, root), direction, [...parent.children].indexOf(element)];
}
