import type {
  Countdown,
  Cue,
  ElementName,
  PlayerOut,
  VariableName,
} from "../api/generated/wire.ts";
import { type ClockReading, readClock } from "./clock.ts";
import { holds } from "./conditions.ts";
import type { Device, Playback, Scene, Screen, Value } from "./types.ts";
import { formatCountdown, formatDuration, formatTimeOfDay, secondsUntil } from "./values.ts";

const NARROW_PX = 700;

/** A name as a layout's author typed it. It may be custom, or unknown, so tsc cannot check it. */
export type Spelling = string & { readonly fromLayout: true };

export interface Viewer {
  device: Device;
  width: number;
  height: number;
  playback?: Playback;
  virtualSize?: object;
}

const A_TV: Viewer = { device: "desktop", width: 1920, height: 1080 };

/**
 * Reads a key without the prototype, because a layout's author may name something `constructor`.
 */
export function ownValue<T>(record: Record<string, T | undefined> | undefined, key: string) {
  return record && Object.prototype.hasOwnProperty.call(record, key) ? record[key] : undefined;
}

export function screenNamed({ design }: Scene, name: string): Screen | undefined {
  return design.layout.screens.find((screen) => screen.name === name);
}

export interface CalledUp {
  screen: Screen;
  at: number;
  player?: PlayerOut;
}

/** The scene as a card sees it, with its own player as the last out. */
export function withPlayer(scene: Scene, { values, facts, faces }: PlayerOut): Scene {
  const { snapshot, roster } = scene;
  return {
    ...scene,
    snapshot: {
      ...snapshot,
      values: { ...snapshot.values, ...values },
      facts: { ...snapshot.facts, ...facts },
    },
    roster: { ...roster, faces },
  };
}

/** A scene at one instant, on one screen. */
export class Moment {
  readonly scene: Scene;
  readonly now: number;
  readonly clock: ClockReading;
  readonly message: string;
  readonly moves: string;
  readonly playback: Playback | undefined;
  /** Set in a preview, which stands for a screen of another size. */
  readonly virtualSize: object | undefined;
  /** Zero or less once the starting time has passed, or if there is none to wait for. */
  private readonly secondsToStart: number;
  private readonly localFacts: Partial<Record<VariableName, number | boolean>>;

  constructor(scene: Scene, now: number, viewer = A_TV) {
    const { snapshot, structure } = scene;
    const clock = readClock(snapshot.clock, structure.rows, snapshot.over, now);
    this.scene = scene;
    this.now = now;
    this.clock = clock;
    this.playback = viewer.playback;
    this.virtualSize = viewer.virtualSize;
    const showing = (notice?: typeof snapshot.message) =>
      notice && now < notice.untilMs ? notice.text : "";
    this.message = showing(snapshot.message);
    this.moves = showing(snapshot.moves);
    const start = snapshot.values["time.toStart"] as string | Countdown | undefined;
    this.secondsToStart =
      typeof start === "object" ? secondsUntil(start, now, snapshot.timeZone) : 0;
    this.localFacts = {
      startAhead: this.secondsToStart > 0,
      hasMessage: this.message + this.moves !== "",
      "clock.seconds": clock.secondsLeft,
      "clock.minutes": Math.floor(clock.secondsLeft / 60),
      running: clock.status === "Running",
      paused: !clock.going && !snapshot.over,
      clockFinished: clock.leftMs === 0,
      narrow: viewer.width < NARROW_PX,
      upright: viewer.height > viewer.width,
      [viewer.device]: true,
    };
  }

  /** How long until something on the screen can change by itself. */
  get msUntilTick(): number {
    const { clock, now } = this;
    let ms = clock.going ? clock.leftMs % 1000 || 1000 : 1000 - (now % 1000);
    for (const { at, do: effects } of this.cues) {
      for (const { takeover } of effects) {
        const next = takeover && (at > now ? at : takeover.untilMs);
        if (next && next > now) ms = Math.min(ms, next - now);
      }
    }
    return ms;
  }

  /** The cues meant for this device, in order. */
  get cues(): Cue[] {
    return this.scene.cues?.cues.filter(({ device }) => !device || this.localFacts[device]) ?? [];
  }

  /** The screen that a trigger has put up, or the card. The latest wins. */
  calledUp(asCard: boolean): CalledUp | undefined {
    let shown: CalledUp | undefined;
    for (const { at, do: effects } of this.cues.filter(({ at }) => at <= this.now)) {
      for (const { takeover } of effects) {
        const screen = takeover && screenNamed(this.scene, takeover.screen);
        if (screen && this.now < takeover.untilMs && Boolean(screen.overlay) === asCard) {
          shown = { screen, at, player: takeover.player };
        }
      }
    }
    return shown;
  }

  fact(name: VariableName): number | boolean {
    const { snapshot, structure } = this.scene;
    return (
      this.localFacts[name] ?? this.forRow(snapshot.facts[name] ?? structure.facts[name]) ?? false
    );
  }

  /** A missing condition is true. An invalid one has no tree, and is false. */
  holds(condition: unknown): boolean {
    if (condition === undefined) return true;
    const tree = this.scene.design.conditions[JSON.stringify(condition)];
    return tree !== undefined && holds(tree, (name) => this.fact(name));
  }

  /** The proper name of a built-in element in any spelling; other names are left as they are. */
  nameOf(spelling: string): string {
    return ownValue(this.scene.design.spellings, spelling.toLowerCase()) ?? spelling;
  }

  value(spelling: ElementName | Spelling): Value {
    const { design, snapshot, structure, prizes } = this.scene;
    const name = this.nameOf(spelling);
    const builtIn =
      ownValue(snapshot.values, name) ??
      ownValue(structure.values, name) ??
      ownValue(prizes.values, name);
    return this.forRow(builtIn) ?? ownValue(design.layout.customElements, name) ?? `⟨${name}⟩`;
  }

  text(spelling: ElementName | Spelling): string {
    const value = this.value(spelling);
    if (typeof value === "string") return value;
    if (value.kind === "duration") {
      return formatDuration(value.offset + value.sign * this.clock.secondsLeft);
    }
    if (value.kind === "countdown") return formatCountdown(this.secondsToStart);
    if (value.kind === "message") return `${this.message}\n${this.moves}`.trim();
    if (value.kind === "link") return this.scene.link?.url ?? "";
    const { locale, timeZone } = this.scene.snapshot;
    return value.kind === "status"
      ? (this.scene.design.statuses[this.clock.status] ?? "")
      : formatTimeOfDay(this.now, locale, timeZone);
  }

  private forRow<T>(value: T | T[] | undefined): T | undefined {
    return Array.isArray(value) ? value[this.clock.row] : value;
  }
}
