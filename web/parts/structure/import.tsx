/** Importing a structure: the lengths that the host can give, and the rows that result. */

import { type Signal, useSignal } from "@preact/signals";
import { Upload } from "lucide";
import { useEffect } from "preact/hooks";
import type { ReadRow } from "../../api/generated/wire.ts";
import { number, optional } from "../../ui/amounts.ts";
import { Button, type SheetProps } from "../../ui/components.tsx";
import { Input } from "../../ui/fields.tsx";
import { _, language, ngettext, pgettext } from "../../words/index.ts";
import { commands, moneyFormat } from "../game/state.ts";
import type { Lengths } from "../import/corrections.ts";
import { Importer, openImport } from "../import/importer.tsx";
import { useImport } from "../import/session.ts";
import { MAX_ROWS, type Row } from "./rows.ts";

/** `use` resolves to a truthy value if the rows were accepted. */
export function openStructureImport(locale: string, use: (rows: Row[]) => unknown): void {
  openImport(_("Import a structure"), ({ close }) => (
    <StructureImport {...{ locale, use, close }} />
  ));
}

/** Replaces the structure of the game that is open. */
export function ImportButton() {
  const use = (rows: Row[]) =>
    commands.sendInTurn(
      () => ({ type: "set_structure", rows, keepLevel: true }),
      _("Structure imported"),
    );
  return (
    <Button icon={Upload} act={() => openStructureImport(moneyFormat.value.locale, use)}>
      {pgettext("button", "Import")}
    </Button>
  );
}

function StructureImport(props: { locale: string; use(rows: Row[]): unknown } & SheetProps) {
  const { locale, use, close } = props;
  const session = useImport("POST /api/v1/structures/preview");
  const rejected = useSignal<string[]>([]);
  const read = session.report?.rows ?? [];
  const levels = read.filter(({ kind }) => kind === "level");
  const breaks = read.filter(({ kind }) => kind === "break");
  // One length for all would overwrite the lengths that were read, so the rest get a field.
  const hasGaps = [levels, breaks].some((some) => some.some(hasLength) && !some.every(hasLength));
  // Clearing the field must not take it away from under the host's fingers.
  const areGapsFilled = session.step.choices.missingMinutes !== undefined;
  const rows = read.map(asRow);

  const field = (key: keyof Lengths, label: string, isNeeded: boolean) => (
    <Minutes
      key={`${key} ${session.undone.value}`}
      {...{ label, locale, rejected, isNeeded }}
      value={session.step.choices[key] ?? null}
      save={(minutes) => session.choose({ [key]: minutes }, key)}
    />
  );
  const levelCount = ngettext("{count} level", "{count} levels", levels.length);
  const breakCount = ngettext("{count} break", "{count} breaks", breaks.length);

  return (
    <Importer
      {...{ session, close }}
      label={_("Structure")}
      example={`25/50  20 min\n50/100  20 min\n${_("Break")}  10 min`}
      summary={
        breaks.length
          ? new Intl.ListFormat(language()).format([levelCount, breakCount])
          : levelCount
      }
      action={rows.every(hasLength) ? _("Use this structure") : _("Lengths needed")}
      isUsable={
        levels.length > 0 &&
        rows.length <= MAX_ROWS &&
        rows.every(hasLength) &&
        !rejected.value.length
      }
      use={() => use(rows)}
    >
      {read.length > 0 && (
        <div class="import-fields">
          {levels.length > 0 && field("minutes", _("All levels (min)"), !levels.some(hasLength))}
          {breaks.length > 0 &&
            field("breakMinutes", _("All breaks (min)"), !breaks.some(hasLength))}
          {(hasGaps || areGapsFilled) && field("missingMinutes", _("If no length (min)"), hasGaps)}
        </div>
      )}
    </Importer>
  );
}

const hasLength = ({ minutes }: ReadRow | Row) => Boolean(minutes);

function asRow(row: ReadRow): Row {
  const { kind, small = 0, big = 0, ante, note, game } = row;
  const minutes = row.minutes ?? 0;
  return kind === "level" ? { kind, minutes, small, big, ante, game } : { kind, minutes, note };
}

/** While its text cannot be read, its label is in `rejected`. */
function Minutes(props: {
  label: string;
  locale: string;
  rejected: Signal<string[]>;
  isNeeded: boolean;
  value: number | null;
  save(minutes: number | null): void;
}) {
  const { label, locale, rejected, isNeeded, value, save } = props;
  function judged(valid: boolean): void {
    const others = rejected.value.filter((one) => one !== label);
    rejected.value = valid ? others : [...others, label];
  }
  useEffect(() => () => judged(true), []);
  return (
    <div class={isNeeded ? "needed" : ""}>
      <Input
        eager
        {...{ label, value, save, judged }}
        placeholder={isNeeded ? pgettext("a length must be typed", "Needed") : _("As read")}
        codec={optional(number(locale, 2, 1, 1440))}
      />
    </div>
  );
}
