import { useSignal } from "@preact/signals";
import { isMixed, numbersOf, type Row } from "../../parts/structure/rows.ts";
import { counted, number, optional } from "../../ui/amounts.ts";
import { bind } from "../../ui/bind.ts";
import { Button, openSheet, type SheetProps } from "../../ui/components.tsx";
import { Input } from "../../ui/fields.tsx";
import { usePasteForm } from "./paste-form.tsx";

const EXAMPLE = "25/50  20 min\n50/100  20 min\nBreak  10 min";

/** `use` resolves to a truthy value if the rows were accepted. */
export function openStructureImport(locale: string, use: (rows: Row[]) => unknown): void {
  openSheet("Import a structure", ({ close }) => <Import {...{ locale, use, close }} />, "broad");
}

function Import({
  locale,
  use,
  close,
}: { locale: string; use(rows: Row[]): unknown } & SheetProps) {
  const { form, answer } = usePasteForm("POST /api/v1/structures/read", "Structure", EXAMPLE);
  const usual = useSignal<number | null>(null);
  const { rows: read = [], problems = [] } = answer ?? {};
  const rows = read.map(({ kind, minutes: given, small = 0, big = 0, ante, note, game }): Row => {
    const minutes = given ?? usual.value ?? 0;
    return kind === "level" ? { kind, minutes, small, big, ante, game } : { kind, minutes, note };
  });
  const numbers = numbersOf(rows);
  const mixed = isMixed(rows);
  const write = (value?: number) => (value ? value.toLocaleString(locale) : "");
  return (
    <>
      {form}
      {problems.length > 0 && (
        <ul class="warning scrolling" aria-label="Not understood">
          {problems.map(({ line, text, message }, index) => (
            <li key={index}>
              <b>{line ? `Row ${line}: ` : ""}</b>
              {message} <small>{text}</small>
            </li>
          ))}
        </ul>
      )}
      {rows.length > 0 && (
        <div class="scrolling">
          <table aria-label="Preview">
            <tr>
              {["#", "Small", "Big", "Ante", "Minutes"].map((heading) => (
                <th key={heading}>{heading}</th>
              ))}
              {mixed && <th>Game</th>}
            </tr>
            {rows.map((row, index) => (
              <tr key={index} class={row.kind === "break" ? "rest" : ""}>
                {(row.kind === "level"
                  ? [numbers[index], write(row.small), write(row.big), write(row.ante)]
                  : ["", "Break", "", ""]
                ).map((cell, at) => (
                  <td key={at}>{cell}</td>
                ))}
                <td>{write(row.minutes) || "?"}</td>
                {mixed && <td>{row.kind === "level" && row.game}</td>}
              </tr>
            ))}
          </table>
        </div>
      )}
      {read.some(({ minutes }) => minutes === null) && (
        <Input
          eager
          label="Minutes for the rows that give none"
          codec={optional(number(locale, 2, 1, 1440))}
          {...bind(usual)}
          judged={(valid) => valid || bind(usual).save(null)}
        />
      )}
      <Button
        kind="primary"
        disabled={!rows.length || rows.some(({ minutes }) => !minutes)}
        act={async () => (await use(rows)) && close()}
      >
        Use {rows.length ? counted(rows.length, "row") : "these rows"}
      </Button>
    </>
  );
}
