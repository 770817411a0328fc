/** The browser's storage, which throws when it is blocked or full. */

import { boot } from "./boot.ts";

const named = (key: string) => `feltcast.${boot.user}.${key}`;

export function recall<T>(key: string): T | undefined {
  try {
    return JSON.parse(localStorage.getItem(named(key)) ?? "") as T;
  } catch {
    return undefined;
  }
}

/** `undefined` forgets. False if it could not be kept. */
export function keep(key: string, value: unknown): boolean {
  try {
    if (value === undefined) localStorage.removeItem(named(key));
    else localStorage.setItem(named(key), JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

export function keysUnder(prefix: string): string[] {
  try {
    const ours = Object.keys(localStorage).filter((key) => key.startsWith(named(prefix)));
    return ours.map((key) => key.slice(named("").length));
  } catch {
    return [];
  }
}
