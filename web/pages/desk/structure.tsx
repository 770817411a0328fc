/** The structure tab: the editor, with a chart and tools for the whole structure. */

import { useSignal } from "@preact/signals";
import { Clock, Download, Printer } from "lucide";
import { resolve } from "../../api/client.ts";
import { asNumber, commands, currentRow, game, moneyFormat } from "../../parts/game/state.ts";
import { followOnceSaved } from "../../parts/game/unsaved.ts";
import { asMinutes, edit, StructureEditor, timeAt } from "../../parts/structure/editor.tsx";
import { ImportButton } from "../../parts/structure/import.tsx";
import { isLevel, numbersOf, type Row } from "../../parts/structure/rows.ts";
import { counted } from "../../ui/amounts.ts";
import { bindKey } from "../../ui/bind.ts";
import { Button, Form, openSheet, type SheetProps } from "../../ui/components.tsx";
import { Input, Select } from "../../ui/fields.tsx";
import { Icon } from "../../ui/icon.tsx";
import { Chart } from "./chart.tsx";

export function StructureTab() {
  const { id, rows, facts } = game.value;
  return (
    <>
      <section class="card">
        <Chart
          rows={rows}
          chips={Number(facts["chips.total"])}
          locale={moneyFormat.value.locale}
          current={currentRow.value}
          timeAt={timeAt}
        />
        <div class="toolbar even">
          <Button icon={Clock} act={() => openSheet("Change lengths", Lengths)}>
            Lengths
          </Button>
          <ImportButton />
          <a
            class="button"
            href={
              resolve("GET /api/v1/games/{game_id}/structure.csv", {
                path: commands.path,
                query: { form: "locale" },
              }).url
            }
            download
            onClick={followOnceSaved}
          >
            <Icon of={Download} />
            CSV
          </a>
          <a
            class="button"
            href={`/games/${id}/sheet`}
            target="_blank"
            rel="noopener"
            onClick={followOnceSaved}
          >
            <Icon of={Printer} />
            Print
          </a>
        </div>
      </section>
      <section class="card" aria-label="Levels">
        <StructureEditor />
      </section>
    </>
  );
}

function Lengths({ close }: SheetProps) {
  const { rows } = game.value;
  const numbers = numbersOf(rows);
  const last = numbers.at(-1) ?? 1;
  const wish = useSignal({
    kind: "level",
    from: Math.max(1, numbers[currentRow.value] ?? 1),
    to: last,
    minutes: rows.find(isLevel)?.minutes ?? 0,
  });
  const { kind, from, to, minutes } = wish.value;
  const chosen = (all: Row[]) =>
    numbersOf(all).map((n, at) => all[at]?.kind === kind && from <= n && n <= to);
  const count = chosen(rows).filter(Boolean).length;
  async function apply(): Promise<void> {
    const change = (all: Row[]) =>
      chosen(all).map((yes, at) => ({ ...all[at], ...(yes && { minutes }) }) as Row);
    if (await edit(change, "Lengths changed")) close();
  }
  return (
    <Form submit={apply}>
      <div class="columns pairs">
        <Select
          label="Change"
          options={{ level: "Levels", break: "Breaks" }}
          {...bindKey(wish, "kind")}
        />
        <Input
          eager
          autofocus
          label="To minutes"
          codec={asMinutes()}
          {...bindKey(wish, "minutes")}
        />
        <Input eager label="From level" codec={asNumber(0, 1, last)} {...bindKey(wish, "from")} />
        <Input eager label="Through level" codec={asNumber(0, 1, last)} {...bindKey(wish, "to")} />
      </div>
      <Button kind="primary" disabled={!count}>
        Change {counted(count, kind)}
      </Button>
    </Form>
  );
}
