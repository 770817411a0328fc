/** Wording that the poll, the cash game and Cash-Up share. */

import type { ComponentChildren } from "preact";
import { language, ngettext } from "../../words/index.ts";

/** Fills a translated message's `{name}`s with elements. */
export const withElements = (message: string, elements: Record<string, ComponentChildren>) =>
  message.split(/{(\w+)}/).map((part, index) => (index % 2 ? elements[part] : part));

/** In English, with commas alone. */
export const listed = (names: string[]) =>
  new Intl.ListFormat(language(), { type: "unit", style: "short" }).format(names);

export const votesInBrief = (yes: number, maybe: number, no: number) =>
  [
    ngettext("{count} yes", "{count} yes", yes),
    ngettext("{count} maybe", "{count} maybe", maybe),
    ngettext("{count} no", "{count} no", no),
  ].join(" · ");
