/** The Cash-Up page, which totals a stack from its chip counts. */

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { CashUpBoot } from "../../../api/generated/wire.ts";
import { keepPage } from "../../../live/keeping.ts";
import { money } from "../../../ui/amounts.ts";
import { Button } from "../../../ui/components.tsx";
import { useRejected } from "../../../ui/fields.tsx";
import { remember, remembered } from "../../../ui/memory.ts";
import { toast } from "../../../ui/toast.ts";
import { _, pgettext } from "../../../words/index.ts";
import { ChipCounter, type Counts, totalOf } from "./counter.tsx";
import { SetPicker } from "./set-picker.tsx";
import { labelled } from "./sets.ts";

// Chips carry no currency. Thousandths are the smallest part of any.
const PARTS = 1000;
const { write: withDecimals } = money({
  locale: navigator.language,
  currency: "",
  minorUnits: 100,
});
const write = (parts: number) =>
  parts % 10 ? (parts / PARTS).toLocaleString(navigator.language) : withDecimals(parts / 10);

/** The count that was under way when the page was last open. */
function recallCounts(): Counts {
  try {
    const counts = Object.entries(JSON.parse(remembered("chip-counts") ?? "{}"));
    return Object.fromEntries(counts.filter(([, count]) => Number.isInteger(count))) as Counts;
  } catch {
    return {};
  }
}

export function CashUpPage({ boot }: { boot: CashUpBoot }) {
  const sets = labelled(boot.chipSets);
  const [wanted, setWanted] = useState(remembered("chip-set") ?? "");
  const [counts, setCounts] = useState(recallCounts);
  const [stacksCounted, setStacksCounted] = useState(0);
  const counter = useRef<HTMLDivElement>(null);
  const rejected = useRejected(counter);
  const label = sets.has(wanted) ? wanted : ([...sets.keys()][0] ?? "");
  const chips = (sets.get(label)?.chips ?? []).map(({ value, colour }) => ({
    value: Math.round(value * PARTS),
    colour,
  }));
  useEffect(keepPage, []);
  useLayoutEffect(() => void remember("chip-counts", JSON.stringify(counts)), [counts]);

  function choose(chosen: string): void {
    remember("chip-set", chosen);
    setWanted(chosen);
  }

  function replaceCounts(replacement: Counts): void {
    setCounts(replacement);
    setStacksCounted((count) => count + 1); // new fields, so that a mistyped count goes too
  }

  function clear(): void {
    replaceCounts({});
    const total = totalOf(chips, counts);
    const undo = () => {
      replaceCounts(counts);
      toast(_("The count is back"));
    };
    if (total)
      toast(_("Cleared a count of {amount}", { amount: write(total) }), {
        label: _("Undo"),
        act: undo,
      });
  }

  return (
    <div class="stack slim">
      <h1>{pgettext("name of the page that totals a stack of chips", "Cash-Up")}</h1>
      <div class="pinned">
        <div class="card spread highlight">
          <div>
            <p class="label">{_("Total")}</p>
            <output class="figure large" aria-label={_("Total")}>
              {rejected ? "–" : write(totalOf(chips, counts))}
            </output>
          </div>
          <Button act={clear}>{pgettext("button: empty the count", "Clear")}</Button>
        </div>
      </div>
      <div class="card">
        <SetPicker sets={sets} value={label} choose={choose} />
        <ChipCounter
          key={stacksCounted}
          area={counter}
          chips={chips}
          counts={counts}
          change={setCounts}
          write={write}
        />
      </div>
    </div>
  );
}
