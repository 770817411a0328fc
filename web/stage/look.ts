import { type Moment, ownValue } from "./moment.ts";
import type { Cell } from "./types.ts";

export const DEFAULT_SIZE = 2.4;

const AMBER = "var(--colour-warning, #fbbf24)";
const RED = "var(--colour-alert, #ef4444)";
const RED_SECONDS = 30;

/**
 * A cell's current look. In rising priority: shared style, cell, first matching variant, clock
 * colours.
 */
export type Look = Cell & { pulses: boolean };

/** Gives the same object for as long as the look is the same, so callers can compare with `===`. */
export function lookReader(cell: Cell): (moment: Moment, panels: boolean) => Look {
  let known: unknown[] = [];
  let look: Look;
  return (moment, panels) => {
    const variants = cell.variants ?? [];
    const index = variants.findIndex((variant) => moment.holds(variant.when));
    const warning = cell.clockColors ? warningColour(moment) : undefined;
    const pulses = Boolean(cell.clockColors) && !moment.clock.going;
    const { styles, theme } = moment.scene.design.layout;
    const shared = cell.style ? ownValue(styles, cell.style) : undefined;
    const named = cell.font ?? shared?.font;
    const font = named?.[0] === "$" ? ownValue(theme?.fonts, named.slice(1)) : named;
    const inputs = [index, warning, pulses, panels, shared, font];
    if (inputs.every((input, at) => input === known[at])) return look;
    known = inputs;

    const variant = variants[index] ?? {};
    const { text = cell.text, image = cell.image, bgImage = cell.bgImage } = variant;
    const { color, bg, bold, opacity } = variant;
    look = {
      ...cell,
      text,
      image,
      bgImage,
      font,
      size: cell.size ?? shared?.size,
      pad: cell.pad ?? shared?.pad,
      align: cell.align ?? shared?.align,
      spacing: cell.spacing ?? shared?.spacing,
      textShadow: cell.textShadow ?? shared?.textShadow,
      outline: cell.outline ?? shared?.outline,
      italic: cell.italic ?? shared?.italic,
      capitals: cell.capitals ?? shared?.capitals,
      // The format's own flags can only be switched on.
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
