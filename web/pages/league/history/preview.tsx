/** One file in the importer's preview, where its columns and lines can be corrected. */

import { Importer, openImport } from "../../../parts/import/importer.tsx";
import type { SheetProps } from "../../../ui/components.tsx";
import { Asks } from "./asks.tsx";
import type { Batch, Reading } from "./batch.ts";
import { holdings } from "./words.ts";

const EXAMPLE = "Date, Place, Name, Prize\n2026-04-23, 1, Ana Lee, 120\n2026-04-23, 2, Bo Park, 60";

/** Resolves when it closes. Only Cancel takes the corrections back. */
export async function preview(batch: Batch, reading: Reading): Promise<void> {
  const start = reading.step;
  let isUsed = false;
  reading.isOver = false;

  function use(): boolean {
    if (reading.report) batch.accepted.value = [...batch.accepted.value, reading.report];
    isUsed = true;
    return true;
  }

  function Content({ close }: SheetProps) {
    const { report } = reading;
    return (
      <Importer
        {...{ close, use }}
        session={reading}
        label="Results"
        example={EXAMPLE}
        summary={report ? holdings(report) : ""}
        action="Use these results"
        isUsable={Boolean(report?.nights.length || report?.totals.length)}
        notes={<Asks reading={reading} />}
      />
    );
  }

  await openImport("Import results", Content).closed;
  if (reading.isOver && !isUsed) reading.returnTo(start);
}
