/** The names that the renderer uses. The shapes come from Python, by scripts/generate.py. */

import type { Layout } from "../api/generated/layout.ts";
import type * as Wire from "../api/generated/wire.ts";
import type { Tree } from "./conditions.ts";

export type {
  Background,
  Cell,
  CellNode,
  ColNode,
  ElementStyle,
  FontId,
  Layout,
  Node as LayoutNode,
  RowNode,
  Screen,
  Style,
  Theme,
} from "../api/generated/layout.ts";
export type { ClockState, QrCode } from "../api/generated/wire.ts";

export type Value = string | Wire.Duration | Wire.Countdown | Wire.Reading;
export type Device = "mobile" | "tablet" | "desktop";

export interface Design extends Omit<Wire.Design, "layout" | "conditions"> {
  layout: Layout;
  /** Keyed by each condition's JSON. */
  conditions: Record<string, Tree>;
}

/** Everything a screen knows. It is enough to draw the rest of the night unaided. */
export interface Scene {
  design: Design;
  structure: Wire.Structure;
  prizes: Wire.Prizes;
  roster: Wire.Roster;
  snapshot: Wire.Snapshot;
  /** A preview has none. */
  cues?: Wire.Cues;
  tv?: Wire.Tv;
  /** Null if phones cannot reach the server, and undefined while it is being fetched. */
  link: Wire.JoinLink | null | undefined;
}

/** What a page gives a stage that is to play videos. Any other stage draws only their places. */
export interface Playback {
  /** False on a phone, until someone asks for video. */
  wanted: boolean;
  /** With no other screen to keep in step with, every video starts from its beginning. */
  alone?: boolean;
  /** The time by which videos keep in step. */
  now(): number;
  /** The screen's own sound, whose volume videos follow. Without it they are silent. */
  sound?: {
    speaker: { volume: number; isAudible: boolean };
    isBusy: boolean;
    noteVideo(): void;
  };
}
