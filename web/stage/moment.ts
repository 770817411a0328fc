import { type ClockReading, readClock } from "./clock.ts";
import { holds } from "./conditions.ts";
import type { Device, Scene, Value } from "./types.ts";
import { formatDuration, formatTimeOfDay } from "./values.ts";

const NARROW_PX = 700;

export interface Viewer {
  device: Device;
  width: number;
}

/** A layout's author chooses these keys, and may choose `constructor`. */
export function own<T>(record: Record<string, T | undefined> | undefined, key: string) {
  return record && Object.prototype.hasOwnProperty.call(record, key) ? record[key] : undefined;
}

/** A scene at one instant, on one screen. */
export class Moment {
  readonly scene: Scene;
  readonly now: number;
  readonly clock: ClockReading;
  private readonly here: Record<string, number | boolean>;

  constructor(scene: Scene, now: number, viewer: Viewer = { device: "desktop", width: 1920 }) {
    const { snapshot, structure } = scene;
    const clock = readClock(snapshot.clock, structure.rows, snapshot.over, now);
    this.scene = scene;
    this.now = now;
    this.clock = clock;
    this.here = {
      "clock.seconds": clock.secondsLeft,
      "clock.minutes": Math.floor(clock.secondsLeft / 60),
      running: clock.status === "Running",
      paused: !clock.going && !snapshot.over,
      clockFinished: clock.leftMs === 0,
      narrow: viewer.width < NARROW_PX,
      [viewer.device]: true,
    };
  }

  /** How long until something on the screen can change by itself. */
  get msUntilTick(): number {
    return this.clock.going ? this.clock.leftMs % 1000 || 1000 : 1000 - (this.now % 1000);
  }

  fact(name: string): number | boolean {
    const { snapshot, structure } = this.scene;
    return this.here[name] ?? this.forRow(snapshot.facts[name] ?? structure.facts[name]) ?? false;
  }

  /** An absent condition holds. An invalid one has no tree, and does not. */
  holds(condition: unknown): boolean {
    if (condition === undefined) return true;
    const tree = this.scene.design.conditions[JSON.stringify(condition)];
    return tree !== undefined && holds(tree, (name) => this.fact(name));
  }

  /** The proper name of a built-in element in any spelling; other names are left as they are. */
  nameOf(spelling: string): string {
    return own(this.scene.design.spellings, spelling.toLowerCase()) ?? spelling;
  }

  value(spelling: string): Value {
    const { design, snapshot, structure, prizes } = this.scene;
    const name = this.nameOf(spelling);
    const builtIn =
      own(snapshot.values, name) ?? own(structure.values, name) ?? own(prizes.values, name);
    return this.forRow(builtIn) ?? own(design.layout.customElements, name) ?? `⟨${name}⟩`;
  }

  text(spelling: string): string {
    const value = this.value(spelling);
    if (typeof value === "string") return value;
    if (value.kind === "duration") {
      return formatDuration(value.offset + value.sign * this.clock.secondsLeft);
    }
    const { locale, timeZone } = this.scene.snapshot;
    return value.kind === "status"
      ? this.clock.status
      : formatTimeOfDay(this.now, locale, timeZone);
  }

  private forRow<T>(value: T | T[] | undefined): T | undefined {
    return Array.isArray(value) ? value[this.clock.row] : value;
  }
}
