/** Opens below a line, to mend its cells or to say what it is. */

import { useLayoutEffect, useRef } from "preact/hooks";
import { text } from "../../ui/amounts.ts";
import { Button } from "../../ui/components.tsx";
import { Input } from "../../ui/fields.tsx";
import { _ } from "../../words/index.ts";
import {
  type Correction,
  isCorrected,
  mendOf,
  type Report,
  withHeading,
  withLineReset,
  withMend,
} from "./corrections.ts";
import { type LineProps, Verdicts } from "./line.tsx";

const MAX_CELL = 300;

export function LineEditor(props: LineProps & { column: number; close(): void }) {
  const { session, report, line, index, close } = props;
  const { choices } = session.step;
  const row = useRef<HTMLTableRowElement>(null);
  const isHeading = report.heading === index;

  useLayoutEffect(() => {
    // A phone's keyboard would cover the buttons, which are wanted as often as the cells.
    const hasMouse = matchMedia("(pointer: fine)").matches;
    if (hasMouse) row.current?.querySelectorAll("input")[props.column]?.focus();
    row.current?.scrollIntoView({ block: "nearest" });
  }, []);

  function finishWith(correction: Correction): void {
    session.correct(correction);
    close();
  }

  function onKeyDown(event: KeyboardEvent): void {
    const field = event.target instanceof HTMLInputElement ? event.target : undefined;
    if (event.key !== "Escape" && !(event.key === "Enter" && field)) return;
    event.stopPropagation(); // or Escape would close the dialog
    event.preventDefault();
    field?.blur(); // which saves it
    close();
  }

  return (
    <tr ref={row} class="import-editor" onKeyDown={onKeyDown}>
      <td colSpan={report.columns.length + 2}>
        <fieldset aria-label={_("Line {number}", { number: line.line })} onFocusIn={selectText}>
          <div class="cells">
            {report.columns.map((_column, column) => (
              <Input
                key={column}
                label={nameOf(report, column)}
                codec={text}
                maxLength={MAX_CELL}
                value={mendOf(choices, index, column) ?? line.cells[column] ?? ""}
                save={(typed) => session.correct(withMend(index, column, typed))}
              />
            ))}
          </div>
          <div class="toolbar">
            <Verdicts {...props} chosen={close} />
            <Button key={isHeading} act={() => finishWith(withHeading(isHeading ? -1 : index))}>
              {isHeading ? _("Not headings") : _("Headings")}
            </Button>
            <Button
              kind="quiet"
              disabled={!isCorrected(choices, index)}
              act={() => finishWith(withLineReset(index))}
            >
              {_("Reset line")}
            </Button>
            <Button kind="done" act={close}>
              {_("Done")}
            </Button>
          </div>
        </fieldset>
      </td>
    </tr>
  );
}

function selectText({ target }: FocusEvent): void {
  if (target instanceof HTMLInputElement) target.select();
}

function nameOf({ columns, roles }: Report, column: number): string {
  const role = columns[column]?.role ?? "";
  const isShared = columns.some((other, at) => at !== column && other.role === role);
  return isShared
    ? _("{role} (column {number})", { role: `${roles[role]}`, number: column + 1 })
    : `${roles[role]}`;
}
