/** The editor keeps its drafts in this browser, so the server cannot know what they use. */

import type { MediaItem } from "../../api/generated/wire.ts";
import { remembered, rememberedKeys } from "../../ui/memory.ts";

/** The names of the layouts whose drafts use each item. */
export function draftsUsing(items: MediaItem[]): Map<string, string[]> {
  const drafts = rememberedKeys("")
    .filter((key) => /^\d+\.draft\./.test(key))
    .map((key) => remembered(key) ?? "");
  const namesFor = (ref: string) =>
    drafts.filter((text) => text.includes(ref)).map((text) => String(JSON.parse(text).work.name));
  return new Map(items.map(({ ref }) => [ref, namesFor(ref)]));
}
