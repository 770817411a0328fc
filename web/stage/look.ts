import { type Moment, ownValue } from "./moment.ts";
import type { Cell } from "./types.ts";

export const DEFAULT_SIZE = 2.4;

const AMBER = "#fbbf24";
const RED = "#ef4444";
const RED_SECONDS = 30;

/**
 * A cell's current look. In rising priority: shared style, cell, first matching variant, clock
 * colours.
 */
export type Look = Cell & { pulses: boolean };

/** Gives the same object for as long as the look is the same, so callers can compare with `===`. */
export function lookReader(cell: Cell): (moment: Moment) => Look {
  let known: unknown[] = [];
  let look: Look;
  return (moment) => {
    const variants = cell.variants ?? [];
    const index = variants.findIndex((variant) => moment.holds(variant.when));
    const warning = cell.clockColors ? warningColour(moment) : undefined;
    const pulses = Boolean(cell.clockColors) && !moment.clock.going;
    const { styles, panelColours: panels = true } = moment.scene.design.layout;
    const shared = cell.style ? ownValue(styles, cell.style) : undefined;
    const inputs = [index, warning, pulses, panels, shared];
    if (inputs.every((input, at) => input === known[at])) return look;
    known = inputs;

    const { text = cell.text, color, bg, bold, opacity } = variants[index] ?? {};
    look = {
      ...cell,
      text,
      size: cell.size ?? shared?.size,
      pad: cell.pad ?? shared?.pad,
      align: cell.align ?? shared?.align,
      spacing: cell.spacing ?? shared?.spacing,
      font: cell.font ?? shared?.font,
      // The format's flags can only be switched on.
      fit: cell.fit || shared?.fit,
      bold: bold || cell.bold || shared?.bold,
      color: warning ?? color ?? cell.color ?? shared?.color,
      bg: bg ?? (panels ? (cell.bg ?? shared?.bg) : undefined),
      opacity: opacity ?? cell.opacity ?? shared?.opacity,
      pulses,
    };
    return look;
  };
}

function warningColour({ clock, scene }: Moment): string | undefined {
  if (clock.secondsLeft <= RED_SECONDS) return RED;
  return clock.secondsLeft <= scene.snapshot.warningSeconds ? AMBER : undefined;
}
