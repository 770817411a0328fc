/** The bars above and below the canvas: which state, device and game, and the rehearsal. */

import { effect, signal } from "@preact/signals";
import {
  Coffee,
  Eye,
  EyeOff,
  type IconNode,
  Pause,
  Play,
  Radio,
  Smartphone,
  Tablet,
  Tv,
} from "lucide";
import { STATES } from "../../../parts/layouts/states.ts";
import type { Device } from "../../../stage/types.ts";
import { Pills } from "../../../ui/fields.tsx";
import { Icon, IconButton } from "../../../ui/icon.tsx";
import { triggerLabel } from "../panels/triggers.tsx";
import { gameId } from "../state/game.ts";
import { rehearsing, sideTab } from "../state/panels.ts";
import {
  changePreview,
  DEVICES,
  device,
  goTo,
  moment,
  type Point,
  point,
  previews,
  showsHidden,
  usesGame,
} from "../state/preview.ts";
import {
  allowSound,
  marks,
  openTrigger,
  perform,
  rehearseBetween,
  triggers,
} from "../state/triggers.ts";

/** A whole night plays in this long. */
const REHEARSAL_MS = 45_000;
const REHEARSAL_TICK_MS = 100;

function toggleLive(): void {
  const live = !usesGame.value;
  changePreview({ usesGame: live, point: live ? "live" : "running" });
}

const DEVICE_ICONS: [Device, IconNode][] = [
  ["desktop", Tv],
  ["tablet", Tablet],
  ["mobile", Smartphone],
];

/** It shows its icon in place of its name where the bar is short of room. */
function Switch(props: { label: string; icon: IconNode; on: boolean; press(): void }) {
  const { label, icon, on, press } = props;
  return (
    <button type="button" aria-label={label} title={label} aria-pressed={on} onClick={press}>
      <Icon of={icon} />
      <span>{label}</span>
    </button>
  );
}

export function PreviewBar() {
  const states = Object.entries(STATES) as [Point, string][];
  return (
    <div class="preview-bar">
      <Pills<Point>
        label="Preview state"
        options={usesGame.value ? [["live", "Now"], ...states] : states}
        value={point.value}
        save={goTo}
      />
      <div>
        <fieldset class="pills" aria-label="Preview device">
          {DEVICE_ICONS.map(([id, icon]) => (
            <Switch
              key={id}
              label={DEVICES[id].label}
              icon={icon}
              on={id === device.value}
              press={() => changePreview({ device: id })}
            />
          ))}
        </fieldset>
        {gameId && (
          <fieldset class="pills" aria-label="Preview data">
            <Switch label="Live game" icon={Radio} on={usesGame.value} press={toggleLive} />
          </fieldset>
        )}
      </div>
    </div>
  );
}

export function ShowHidden() {
  return (
    <IconButton
      of={showsHidden.value ? Eye : EyeOff}
      label="Show hidden and empty boxes"
      aria-pressed={showsHidden.value}
      onClick={() => {
        showsHidden.value = !showsHidden.value;
      }}
    />
  );
}

const playing = signal(false);
const nightMs = () => previews.value?.structure.rows.reduce((sum, row) => sum + row.ms, 0) ?? 0;

effect(() => {
  if (!playing.value) return;
  const whole = nightMs();
  if (!whole) return;
  const timer = setInterval(() => {
    const now = point.peek();
    if (typeof now !== "number" || now >= whole) {
      playing.value = false;
      return;
    }
    const next = Math.min(whole, now + Math.round((whole * REHEARSAL_TICK_MS) / REHEARSAL_MS));
    goTo(next);
    rehearseBetween(now, next);
  }, REHEARSAL_TICK_MS);
  return () => clearInterval(timer);
});

function playOrPause(): void {
  const at = point.value;
  if (!playing.value && (typeof at !== "number" || at >= nightMs())) goTo(-1);
  if (marks.value.length) void allowSound();
  rehearsing.value = true; // so that it can still be paused after the Triggers tab is left
  playing.value = !playing.value;
}

function endRehearsal(): void {
  rehearsing.value = false;
  playing.value = false;
  if (typeof point.value === "number") goTo(usesGame.value ? "live" : "running");
}

export function RehearseButton() {
  return (
    <button
      type="button"
      class="button rehearse"
      title="Play a whole night in under a minute"
      aria-pressed={rehearsing.value}
      onClick={rehearsing.value ? endRehearsal : playOrPause}
    >
      Rehearse
    </button>
  );
}

/** It also shows beside the triggers, since it marks where each of them fires. */
export function Rehearsal() {
  if (!rehearsing.value && sideTab.value !== "triggers") return null;
  const rows = previews.value?.structure.rows ?? [];
  const length = nightMs();
  const at = typeof point.value === "number" ? point.value : undefined;
  return (
    <section class="strip rehearsal" aria-label="Rehearsal">
      <IconButton
        of={playing.value ? Pause : Play}
        label={playing.value ? "Pause the rehearsal" : "Play the rehearsal"}
        class="button square"
        onClick={playOrPause}
      />
      <Caption />
      <div class="timeline">
        {rows.map((row, index) => (
          <span key={index} class={row.isBreak ? "rest" : ""} style={{ flex: row.ms }}>
            {row.isBreak ? <Icon of={Coffee} /> : row.number}
          </span>
        ))}
        <Firings length={length} />
        {at !== undefined && <i style={{ left: `${(100 * Math.max(0, at)) / length}%` }} />}
        <input
          type="range"
          aria-label="Point in the night"
          min={-1}
          max={length / 60_000}
          value={at === undefined || at < 0 ? -1 : at / 60_000}
          onInput={(event) => goTo(Math.max(-1, event.currentTarget.valueAsNumber * 60_000))}
        />
      </div>
    </section>
  );
}

function Firings({ length }: { length: number }) {
  return marks.value.map(({ trigger, cue }, index) => (
    <button
      key={index}
      type="button"
      class={`firing ${trigger === openTrigger.value ? "chosen" : ""}`}
      tabIndex={-1}
      title={`Trigger ${trigger + 1}: ${triggerLabel(triggers.peek()?.[trigger] ?? {})}`}
      style={{ left: `${(100 * cue.at) / length}%` }}
      onClick={() => {
        goTo(cue.at);
        void allowSound().then(() => perform(cue));
      }}
    />
  ));
}

function captionLines(): [string, string] {
  const now = typeof point.value === "number" && moment.value;
  if (!now) return ["Rehearse the night", "Play, or drag along it"];
  const left = now.text("players.left");
  const stage = now.fact("gameOver")
    ? "Game over"
    : now.fact("preGame")
      ? "Before the start"
      : `${now.text("round.orBreak")} · ${now.text("clock")} left`;
  return [stage, `${left} ${left === "1" ? "player" : "players"}`];
}

function Caption() {
  const [first, second] = captionLines();
  return (
    <p>
      <b class="clipped">{first}</b> <span class="muted clipped">{second}</span>
    </p>
  );
}
