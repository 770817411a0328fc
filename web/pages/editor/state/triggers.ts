/** Triggers in the preview: trying one, and their firings in the rehearsal. */

import { computed, effect, signal } from "@preact/signals";
import type { Delivery, Inputs } from "../../../api/client.ts";
import { call, resolve } from "../../../api/client.ts";
import type { Cue, Marks } from "../../../api/generated/wire.ts";
import { STATES } from "../../../parts/layouts/states.ts";
import { CuePlayer } from "../../../sound/cue-player.ts";
import { type Playing, Speaker } from "../../../sound/speaker.ts";
import { toastFailure } from "../../../ui/toast.ts";
import { drawn } from "../preview/geometry.ts";
import { boot } from "./boot.ts";
import { layout } from "./document.ts";
import { gameId } from "./game.ts";
import { sideTab } from "./panels.ts";
import {
  couldFire,
  device,
  everyPoint,
  frameAt,
  momentOf,
  type Point,
  point,
  previews,
  usesGame,
} from "./preview.ts";

const DEBOUNCE_MS = 400;
/** The rehearsal is hundreds of times faster than a night. */
const REHEARSED_TAKEOVER_MS = 1200;
/** Of any more cards, the earliest are skipped, or they would fall far behind the rehearsal. */
const MOST_WAITING = 2;

interface Takeover {
  name: string;
  ms: number;
  at: Point | undefined;
}

export const triggers = computed(() => layout.value.triggers);
const customElements = computed(() => layout.value.customElements);

/** The trigger whose settings are showing. */
export const openTrigger = signal<number | undefined>(undefined);
/** The screen that a trigger has put in the preview. */
export const takenOverBy = signal<(Takeover & { turn: number }) | undefined>(undefined);
/** When each trigger fires in the rehearsal. Undefined until the server has answered. */
export const rehearsed = signal<Marks | undefined>(undefined);
export const marks = computed(() => {
  const all = rehearsed.value?.marks ?? [];
  return all.filter(({ cue }) => (cue.device ?? device.value) === device.value);
});

const speaker = new Speaker();
const notices = () => drawn.peek()?.stage.notices;
export const cuePlayer = new CuePlayer(speaker, notices, () =>
  boot.voice ? resolve("GET /api/v1/speech", {}).url : "",
);
let sounding: Playing[] = [];
let timer: number | undefined;
let waiting: Takeover[] = [];
let turns = 0;

export function showTrigger(index: number): void {
  sideTab.value = "triggers";
  openTrigger.value = index;
}

/** Call this during a click, because browsers allow sound only then. */
export function allowSound(): Promise<unknown> {
  speaker.volume = 1;
  return speaker.started();
}

export function listenTo(sound: string): void {
  void allowSound().then(() => perform({ id: "", at: 0, do: [{ sound }] }));
}

/**
 * The point at which to test a trigger. On a break, a level change would say "Blinds up: On Break".
 */
function pointFor(when: unknown): Point {
  const shown = point.peek();
  const holdsAt = (at: Point) => {
    const frame = frameAt(at);
    return frame && couldFire(when, momentOf(frame, device.peek()));
  };
  // A rehearsal or live point was chosen on purpose, so it stays if no other suits.
  return [shown, ...everyPoint()].find(holdsAt) ?? (shown in STATES ? "running" : shown);
}

export async function test(index: number): Promise<void> {
  const allowed = allowSound();
  try {
    const options = previewRequest();
    const body = { ...options.body, point: pointFor(triggers.peek()?.[index]?.when) };
    const { cues } = await call("POST /api/v1/previews/cues", { ...options, body });
    await allowed;
    endTakeover();
    if (cues[index]) perform(cues[index], body.point);
  } catch (error) {
    toastFailure(error);
  }
}

/** A line is skipped while another is being said, or the voice would fall minutes behind. */
export function rehearseBetween(from: number, to: number): void {
  for (const { cue } of marks.peek().filter(({ cue }) => from < cue.at && cue.at <= to)) {
    const effects = cue.do.map((one) => (cuePlayer.isSpeaking ? { ...one, speech: "" } : one));
    perform({ ...cue, do: effects }, cue.at, REHEARSED_TAKEOVER_MS);
  }
}

/** A card shows the values of `at`. */
export function perform(cue: Cue, at?: Point, takeoverMs?: number): void {
  if (cue.do.some(({ sound }) => sound)) {
    for (const playing of sounding) playing.stop();
    sounding = cuePlayer.startSounds(cue);
  }
  cuePlayer.follow(cue);
  for (const { takeover } of cue.do) {
    const screen = layout.peek().screens.find(({ name }) => name && name === takeover?.screen);
    if (!takeover || !screen) continue;
    const shown = { name: takeover.screen, ms: takeoverMs ?? takeover.untilMs - cue.at, at };
    if (!screen.overlay || !takenOverBy.peek()) takeOver(shown);
    else waiting = [...waiting, shown].slice(-MOST_WAITING);
  }
}

function takeOver(shown: Takeover | undefined): void {
  clearTimeout(timer);
  takenOverBy.value = shown && { ...shown, turn: ++turns };
  if (shown) timer = setTimeout(() => takeOver(waiting.shift()), shown.ms);
}

export function endTakeover(): void {
  waiting = [];
  takeOver(undefined);
}

function previewRequest(): Inputs<"POST /api/v1/previews/marks"> & Delivery {
  return {
    body: { triggers: triggers.peek() ?? [], customElements: customElements.peek() },
    query: { game: usesGame.peek() ? gameId : undefined },
    timeoutMs: 20_000,
  };
}

effect(() => {
  void customElements.value;
  rehearsed.value = triggers.value?.length ? undefined : { marks: [], silent: [] };
  if (!previews.value || !triggers.value?.length) return;
  let wanted = true;
  const asking = setTimeout(async () => {
    const answer = await call("POST /api/v1/previews/marks", previewRequest()).catch(
      () => undefined,
    ); // the problems list says why
    if (wanted) rehearsed.value = answer;
  }, DEBOUNCE_MS);
  return () => {
    wanted = false;
    clearTimeout(asking);
  };
});
