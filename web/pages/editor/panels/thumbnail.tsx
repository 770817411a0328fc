/** Small live pictures of screens. They are drawn when in view, and only while the host pauses. */

import { computed, effect } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { conditionsShowing } from "../../../parts/layouts/states.ts";
import type { Moment } from "../../../stage/moment.ts";
import { Stage } from "../../../stage/stage.ts";
import type { Device, Layout, Screen } from "../../../stage/types.ts";
import { countBoxes, firstBoxes } from "../model/slices.ts";
import { design } from "../state/conditions.ts";
import { layout } from "../state/document.ts";
import {
  couldFire,
  DEVICES,
  everyPoint,
  frameAt,
  momentOf,
  previews,
  showsAt,
} from "../state/preview.ts";

/** Longer than the gap between two keystrokes. */
const PAUSE_MS = 300;

/** How many more boxes of a screen are drawn in each task. */
const SLICE = 120;

/** Both are asked for at each drawing, so an edit need not render the thumbnail again. */
interface Props {
  screen(): Screen | undefined;
  /** The layout whose theme and styles it has, if that is not the open one. */
  layout?(): Layout;
}

interface Picture {
  host: HTMLElement;
  props: { current: Props };
  /** `look` is what would make the stage measure every box again if it changed. */
  drawn?: { look: string; stage: Stage; boxes: number };
  inView: boolean;
  stale: boolean;
}

const pictures = new Map<Element, Picture>();
let timer: number | undefined;
let quietAt = 0;

/** Every point of the night on every device, the TV first. */
const occasions = computed(() => {
  const frames = everyPoint().flatMap((point) => frameAt(point) ?? []);
  const devices = Object.keys(DEVICES) as Device[];
  return devices.flatMap((on) => frames.map((frame) => ({ on, at: momentOf(frame, on) })));
});

/** When a display would show the screen, or failing that, when its condition holds. */
function occasionFor(screen: Screen, within: Layout): { on: Device; at: Moment } | undefined {
  const fires = (at: Moment) => conditionsShowing(within, screen).some((w) => couldFire(w, at));
  const all = occasions.peek();
  const fitting = all.filter(({ at }) => screen.overlay || at.holds(screen.when));
  return (
    (screen.overlay ? all.find(({ at }) => fires(at)) : undefined) ??
    fitting.find(({ at }) => showsAt(screen, at)) ??
    fitting[0] ??
    all[0]
  );
}

function draw(picture: Picture): void {
  picture.stale = false;
  const { host, props } = picture;
  const screen = props.current.screen();
  const within = props.current.layout?.() ?? layout.peek();
  const occasion = screen && occasionFor(screen, within);
  if (!occasion) return;
  const { on, at } = occasion;
  const look = JSON.stringify([
    on,
    host.clientWidth,
    within.aspect,
    within.theme?.fonts,
    within.styles,
  ]);
  if (picture.drawn?.look !== look) {
    const stage = new Stage(host, { device: on, virtualSize: DEVICES[on] });
    picture.drawn = { look, stage, boxes: 0 };
  }
  const { drawn } = picture;
  const root = firstBoxes(screen.root, drawn.boxes + SLICE);
  drawn.boxes = Math.min(drawn.boxes + SLICE, countBoxes(screen.root));
  picture.stale = root !== screen.root;
  const scene = { ...at.scene, design: { ...at.scene.design, layout: within } };
  drawn.stage.draw(scene, at.now, { screen: picture.stale ? { ...screen, root } : screen });
}

/** One slice to a task, so that a tap or a key never waits for more than one. */
function drawSoon(): void {
  clearTimeout(timer);
  timer = setTimeout(() => {
    const next = [...pictures.values()].find(({ inView, stale }) => inView && stale);
    if (!next) return;
    draw(next);
    drawSoon();
  }, quietAt - performance.now());
}

function holdOff(): void {
  quietAt = performance.now() + PAUSE_MS;
  drawSoon();
}

effect(() => {
  void design.value;
  void previews.value;
  for (const picture of pictures.values()) picture.stale = true;
  holdOff();
});
addEventListener("keydown", holdOff, true);
addEventListener("pointerdown", holdOff, true);

const sight = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries) {
    const picture = pictures.get(target);
    if (picture) picture.inView = isIntersecting;
  }
  drawSoon();
});

const size = new ResizeObserver((entries) => {
  for (const { target } of entries) {
    const picture = pictures.get(target);
    if (picture) picture.stale = true;
  }
  drawSoon();
});

export function Thumbnail(given: Props) {
  const element = useRef<HTMLDivElement>(null);
  const props = useRef(given);
  props.current = given;
  useLayoutEffect(() => {
    const host = element.current;
    if (!host) return;
    pictures.set(host, { host, props, inView: false, stale: true });
    sight.observe(host);
    size.observe(host);
    return () => {
      pictures.delete(host);
      sight.unobserve(host);
      size.unobserve(host);
    };
  }, []);
  return <div ref={element} class="thumbnail" aria-hidden="true" />;
}
