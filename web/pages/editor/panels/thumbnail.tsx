/** Small live pictures of screens. They are drawn when in view, and only while the host pauses. */

import { computed, effect } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Moment } from "../../../stage/moment.ts";
import { Stage } from "../../../stage/stage.ts";
import type { Device, Screen } from "../../../stage/types.ts";
import { design } from "../state/conditions.ts";
import { layout } from "../state/document.ts";
import {
  DEVICES,
  everyPoint,
  frameAt,
  momentOf,
  previews,
  screenChosenAt,
} from "../state/preview.ts";

/** Longer than the gap between two keystrokes. */
const PAUSE_MS = 300;

interface Picture {
  host: HTMLElement;
  screen(): Screen | undefined;
  drawn?: { on: Device; stage: Stage };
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
function occasionFor(screen: Screen): { on: Device; at: Moment } | undefined {
  const index = layout.peek().screens.indexOf(screen);
  const fitting = occasions.peek().filter(({ at }) => at.holds(screen.when));
  return (
    fitting.find(({ at }) => screenChosenAt(at) === index) ?? fitting[0] ?? occasions.peek()[0]
  );
}

function draw(picture: Picture): void {
  picture.stale = false;
  const screen = picture.screen();
  const occasion = screen && occasionFor(screen);
  if (!occasion) return;
  const { on, at } = occasion;
  if (picture.drawn?.on !== on) {
    const stage = new Stage(picture.host, { device: on, virtualSize: DEVICES[on] });
    picture.drawn = { on, stage };
  }
  picture.drawn.stage.draw(at.scene, at.now, { screen });
}

/** One picture to a task, so that a tap or a key never waits for more than one. */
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

/** `screen` is asked for at each drawing, so an edit need not render this again. */
export function Thumbnail({ screen }: { screen(): Screen | undefined }) {
  const element = useRef<HTMLDivElement>(null);
  const latest = useRef(screen);
  latest.current = screen;
  useLayoutEffect(() => {
    const host = element.current;
    if (!host) return;
    pictures.set(host, { host, screen: () => latest.current(), inView: false, stale: true });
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
