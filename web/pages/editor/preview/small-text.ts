/** Finds text that is too small to read once the night's largest values are in it. */

import type { Moment, Spelling } from "../../../stage/moment.ts";
import { Stage } from "../../../stage/stage.ts";
import type { Device } from "../../../stage/types.ts";
import { el } from "../../../ui/dom.ts";
import { sleep } from "../../../ui/time.ts";
import { labelOf } from "../model/kinds.ts";
import { boxAt, type Path, type Problem, rootPath, screenPath } from "../model/paths.ts";
import { screenLabel } from "../model/screens.ts";
import { boot } from "../state/boot.ts";
import { layout } from "../state/document.ts";
import { DEVICES, everyPoint, frameAt, momentOf, screenChosenAt } from "../state/preview.ts";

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

/** Each screen is tried on the largest device that shows it, at the last point that it shows. */
export async function smallText(stop: AbortSignal): Promise<Problem[]> {
  const frames = everyPoint().flatMap((point) => frameAt(point) ?? []);
  const devices = Object.keys(DEVICES) as Device[];
  const nights = devices.map((on) => ({ on, night: frames.map((frame) => momentOf(frame, on)) }));
  const checked = layout.peek();
  const found: Problem[] = [];

  for (const [index, screen] of checked.screens.entries()) {
    const showing = nights
      .map(({ on, night }) => ({ on, moments: night.filter((at) => screenChosenAt(at) === index) }))
      .find(({ moments }) => moments.length);
    const last =
      showing?.moments.findLast((at) => !at.scene.snapshot.over) ?? showing?.moments.at(-1);
    if (!showing || !last) continue;

    const snapshot = { ...last.scene.snapshot, values: longestValues(showing.moments) };
    const stage = stageFor(index, showing.on);
    stage.draw({ ...last.scene, snapshot }, last.now, { screen });
    await document.fonts.ready;
    await sleep(0); // lets the next keystroke in
    if (stop.aborted) return [];

    const small = stage
      .textSizes()
      .filter(({ element, px }) => px < READABLE_PX[showing.on] && element.style.opacity !== "0")
      .filter(({ element }) => element.textContent?.trim());
    const where = `Screen “${screenLabel(screen, index)}”:`;
    const on = showing.on === "desktop" ? "TV" : DEVICES[showing.on].label.toLowerCase();
    for (const { element, px } of small.slice(0, MAX_PER_SCREEN)) {
      const path = pathOf(element, rootPath(screenPath(index)));
      const box = boxAt(checked, path);
      const size = `${Math.round(px)} px on a ${on}`;
      const message = `${where} “${box && labelOf(box)}” is too small to read at the night’s largest values (${size}). Give it more room or a larger size.`;
      found.push({ message, path });
    }
    if (small.length > MAX_PER_SCREEN) {
      const message = `${where} ${small.length - MAX_PER_SCREEN} more texts are too small to read.`;
      found.push({ message, path: screenPath(index) });
    }
  }
  return found;
}

function pathOf(element: Element, root: Path): Path {
  const parent = element.parentElement;
  if (!parent?.matches(".stage-box")) return root;
  const direction = parent.matches(".stage-row") ? "row" : "col";
  return [...pathOf(parent, root), direction, [...parent.children].indexOf(element)];
}
