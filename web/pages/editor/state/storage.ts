/** JSON in the browser's storage, kept apart for each user. */

import { remember, remembered, rememberedKeys } from "../../../ui/memory.ts";
import { boot } from "./boot.ts";

export function recall<T>(key: string): T | undefined {
  try {
    return JSON.parse(remembered(`${boot.user}.${key}`) ?? "") as T;
  } catch {
    return undefined;
  }
}

export const keep = (key: string, value: unknown) =>
  remember(`${boot.user}.${key}`, JSON.stringify(value));

export const keysUnder = (prefix: string) =>
  rememberedKeys(`${boot.user}.${prefix}`).map((key) => key.slice(`${boot.user}.`.length));
