/** The names in a theme, as a host reads them. */

import type { Theme } from "../../stage/types.ts";

export type Group = keyof Theme;

/** What a palette sets, in the order in which it is listed. */
export const ROLES: Record<Group, string[]> = {
  colours: ["background", "panel", "text", "quiet", "accent", "warning", "alert"],
  fonts: ["figures", "labels"],
};

/** The role that a name follows under a palette: `accent` for `accent2` and for `accentBlinds`. */
export function roleOf(group: Group, name: string): string | undefined {
  return ROLES[group].find((role) => new RegExp(`^${role}(?![a-z])`).test(name));
}

/** `accent2` is "Accent 2", and `panelBreak` is "Panel break". */
export function labelOf(name: string): string {
  const words = name
    .replace(/^quiet(?=\d*$)/, "quiet text")
    .replace(/([a-z])([A-Z\d])/g, (_, last, first) => `${last} ${first.toLowerCase()}`);
  return words.replace(/^./, (first) => first.toUpperCase());
}

/** A group's names and values: the roles first, and then the rest in the theme's order. */
export function entriesOf(theme: Theme | undefined, group: Group): [string, string][] {
  const entries = Object.entries(theme?.[group] ?? {}) as [string, string][];
  const roles = ROLES[group].map((role) => entries.find(([name]) => name === role));
  const others = entries.filter(([name]) => !ROLES[group].includes(name));
  return [...roles.filter((entry) => entry !== undefined), ...others];
}

export function withValue(theme: Theme | undefined, group: Group, name: string, value?: string) {
  const values: Record<string, string | undefined> = { ...theme?.[group], [name]: value };
  if (value === undefined) delete values[name];
  return { ...theme, [group]: values } as Theme;
}
