/** JSON in the browser's storage, kept apart for each user. */

import { remember, remembered } from "../../../ui/memory.ts";
import { boot } from "./boot.ts";

const named = (key: string) => `feltcast.${boot.user}.${key}`;

export function recall<T>(key: string): T | undefined {
  try {
    return JSON.parse(remembered(`${boot.user}.${key}`) ?? "") as T;
  } catch {
    return undefined;
  }
}

export const keep = (key: string, value: unknown) =>
  remember(`${boot.user}.${key}`, JSON.stringify(value));

export function keysUnder(prefix: string): string[] {
  try {
    const ours = Object.keys(localStorage).filter((key) => key.startsWith(named(prefix)));
    return ours.map((key) => key.slice(named("").length));
  } catch {
    return [];
  }
}
