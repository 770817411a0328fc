/** A count for each chip. Values are whole numbers of the smallest unit, so totals are exact. */

import type { RefObject } from "preact";
import type { CashChip } from "../../../api/generated/wire.ts";
import { chipDisc } from "../../../stage/cells/chips.ts";
import { number, optional } from "../../../ui/amounts.ts";
import { RawDom } from "../../../ui/components.tsx";
import { enterMovesOn, Input } from "../../../ui/fields.tsx";
import { _ } from "../../../words/index.ts";

/** Counts, keyed by chip value. */
export type Counts = Record<number, number>;

const COUNT = optional(number(navigator.language, 0, 0, 100_000));

export const totalOf = (chips: CashChip[], counts: Counts) =>
  chips.reduce((sum, { value }) => sum + value * (counts[value] ?? 0), 0);

export function ChipCounter(props: {
  chips: CashChip[];
  counts: Counts;
  change(update: (counts: Counts) => Counts): void;
  write(value: number): string;
  /** Set to the element that holds the fields. */
  area: RefObject<HTMLDivElement>;
}) {
  const { chips, counts, change, write } = props;
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the keys come from the fields inside
    <div ref={props.area} class="chip-rows" onKeyDown={enterMovesOn}>
      {chips.map(({ value, colour }, index) => (
        <div key={`${value}${colour}`} class="chip-count">
          <RawDom class="disc" make={() => chipDisc({ colour, photo: null })} />
          <b>{write(value)}</b>
          <Input
            bare
            eager
            label={_("Chips of {value}", { value: write(value) })}
            placeholder="0"
            codec={COUNT}
            enterkeyhint={index < chips.length - 1 ? "next" : "done"}
            value={counts[value] || null}
            save={(count) => change((old) => ({ ...old, [value]: count ?? 0 }))}
          />
          <span class="muted subtotal">{write(value * (counts[value] ?? 0))}</span>
        </div>
      ))}
    </div>
  );
}
