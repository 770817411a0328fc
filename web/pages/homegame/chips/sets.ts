/** Chip sets: those that the server knows, and those remembered in this browser. */

import { signal } from "@preact/signals";
import type { CashChip, SavedChips } from "../../../api/generated/wire.ts";
import { remember, remembered } from "../../../ui/memory.ts";
import { _, pgettext } from "../../../words/index.ts";

const KEY = "chip-sets";

export const ownSets = signal(recall());

function recall(): SavedChips[] {
  try {
    const sets: SavedChips[] = JSON.parse(remembered(KEY) ?? "[]");
    return sets.filter(({ name, chips }) => name && chips.every((c) => c.value > 0 && c.colour));
  } catch {
    return [];
  }
}

/** Saves a set in this browser. A set with no chips is deleted. */
export function keep(set: SavedChips): void {
  const others = recall().filter(({ name }) => name !== set.name);
  ownSets.value = set.chips.length ? [...others, set] : others;
  remember(KEY, JSON.stringify(ownSets.value));
}

/** The chip sets, keyed by a unique label. */
export function labelled(known: SavedChips[]): Map<string, SavedChips> {
  const sets = new Map<string, SavedChips>();
  for (const set of [...ownSets.value, ...known]) {
    let label = set.name;
    for (let n = 2; sets.has(label); n++) label = `${set.name} (${n})`;
    sets.set(label, set);
  }
  return sets;
}

const BUILT_IN = new Map([
  ["Small stakes", pgettext("a chip set", "Small stakes")],
  ["Tournament", pgettext("a chip set", "Tournament")],
  ["Home case", pgettext("a chip set", "Home case")],
]);

/** Each label with what is shown for it. Only the built-in sets' names are translated. */
export const optionsOf = (sets: Map<string, SavedChips>) =>
  [...sets].map(([label, set]): [string, string] => [
    label,
    (!ownSets.value.includes(set) && BUILT_IN.get(label)) || label,
  ]);

/** As whole minor units. Throws if the currency cannot pay for one of the chips. */
export function inMinorUnits({ name, chips }: SavedChips, minorUnits: number): CashChip[] {
  return chips.map(({ value, colour }) => {
    const minor = Math.round(value * minorUnits);
    if (minor / minorUnits !== value) {
      throw new Error(
        _("{name} has a chip of {value}, which this currency cannot pay exactly.", { name, value }),
      );
    }
    return { value: minor, colour };
  });
}
