/** Converting between a CSS colour and what a colour input and an opacity slider hold. */

import { channelsOf } from "../../stage/css.ts";

export function hexAndAlpha(colour: string): { hex: string; alpha: number } {
  const [red = 0, green = 0, blue = 0, alpha = 1] = channelsOf(colour);
  const hex = [red, green, blue].map((part) => Math.round(part).toString(16).padStart(2, "0"));
  return { hex: `#${hex.join("")}`, alpha };
}

export function colourOf(hex: string, alpha: number): string {
  const parts = [1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16));
  return alpha >= 1 ? hex : `rgba(${parts.join(",")},${Number(alpha.toFixed(3))})`;
}

/** A typed colour as a theme stores it, or undefined if it is not one. */
export function readColour(typed: string): string | undefined {
  const text = typed.trim().replace(/^[\da-f]{6}$/i, "#$&");
  const relative = /^(currentcolor|inherit|initial|unset|revert)|var\(/i.test(text);
  if (relative || !/^(#|rgb|hsl|[a-z]+$)/i.test(text) || !CSS.supports("color", text)) return;
  const { hex, alpha } = hexAndAlpha(text);
  return colourOf(hex, alpha);
}
