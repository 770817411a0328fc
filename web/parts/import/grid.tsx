/** The columns and lines of an import. A long one is shown a page at a time. */

import { type Signal, useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../../ui/components.tsx";
import { useSteady } from "../../ui/steady.ts";
import { _, pgettext } from "../../words/index.ts";
import { type Report, withRole } from "./corrections.ts";
import { Line } from "./line.tsx";
import { LineEditor } from "./line-editor.tsx";
import type { Session } from "./session.ts";

const PAGE = 100;
/** A tap that is this soon after another, and this many pixels from it, is aimed at the same thing. */
const ECHO = { ms: 1000, pixels: 20 };
const ARROWS: Record<string, number> = { ArrowUp: -1, ArrowDown: 1, PageUp: -PAGE, PageDown: PAGE };

/** The line that the host is at. Setting it shows the line, and moves the focus if `focus` is set. */
export type Cursor = Signal<{ line: number; focus?: boolean }>;

export function Grid(props: { session: Session; report: Report; cursor: Cursor }) {
  const { session, report, cursor } = props;
  const { lines, columns } = report;
  const editing = useSignal<{ line: number; column: number } | undefined>(undefined);
  const grid = useSteady<HTMLFieldSetElement>(session.answered);
  const lastPress = useRef<MouseEvent>(null);
  const within = (line: number) => Math.max(0, Math.min(line, lines.length - 1));
  const current = within(cursor.value.line);
  const first = current - (current % PAGE);
  const shown = lines.slice(first, first + PAGE);
  const goTo = (line: number) => {
    cursor.value = { line: within(line), focus: true };
  };

  useLayoutEffect(() => {
    const row = cursor.value.focus && grid.current?.querySelector(".cursor");
    if (!row) return;
    row.querySelector<HTMLElement>(".correct")?.focus({ preventScroll: true });
    row.scrollIntoView({ block: "nearest" });
  }, [cursor.value]);

  function edit(line: number, column = 0): void {
    const closing = editing.value?.line === line;
    editing.value = closing ? undefined : { line, column };
    cursor.value = { line, focus: closing };
  }

  /** An answered line shrinks, so a second tap on its button lands on a line, and would open it. */
  function dropEcho(tap: MouseEvent): void {
    const last = lastPress.current;
    if (!tap.detail) return; // a key
    if ((tap.target as Element).closest(".button")) lastPress.current = tap;
    else if (last && isEcho(tap, last)) tap.stopPropagation();
  }

  function onKeyDown(event: KeyboardEvent): void {
    const by = ARROWS[event.key];
    if (!by || !(event.target as Element).matches(".correct")) return;
    event.preventDefault();
    goTo(current + by);
  }

  return (
    <fieldset ref={grid} class="import-grid" disabled={!session.isCorrectable}>
      <table aria-label={_("What was read")} onKeyDown={onKeyDown} onClickCapture={dropEcho}>
        <thead>
          <tr>
            <th class="number">
              <span class="offscreen">{pgettext("of a file", "Line")}</span>
            </th>
            {columns.map((_column, column) => (
              <RoleChooser key={column} {...{ session, report, column }} />
            ))}
            <th class="reading label">{_("Read as")}</th>
          </tr>
        </thead>
        <tbody>
          {shown.flatMap((line, offset) => {
            const index = first + offset;
            const open = editing.value?.line === index ? editing.value : undefined;
            const shared = { session, report, line, index };
            return [
              <Line
                key={index}
                {...shared}
                isCurrent={index === current}
                isOpen={Boolean(open)}
                edit={(column) => edit(index, column)}
                answered={() => goTo(index)}
              />,
              open && (
                <LineEditor
                  key={`editor ${index}`}
                  {...shared}
                  column={open.column}
                  close={() => edit(index)}
                />
              ),
            ];
          })}
        </tbody>
      </table>
      {lines.length > PAGE && (
        <div class="import-pages">
          <Button disabled={!first} act={() => goTo(first - PAGE)}>
            {pgettext("page of lines", "Earlier")}
          </Button>
          <span class="muted">
            {_("{first}–{last} of {total}", {
              first: (first + 1).toLocaleString(),
              last: (first + shown.length).toLocaleString(),
              total: lines.length.toLocaleString(),
            })}
          </span>
          <Button disabled={first + PAGE >= lines.length} act={() => goTo(first + PAGE)}>
            {pgettext("page of lines", "Later")}
          </Button>
        </div>
      )}
    </fieldset>
  );
}

const isEcho = (tap: MouseEvent, last: MouseEvent) =>
  tap.timeStamp - last.timeStamp < ECHO.ms &&
  Math.hypot(tap.x - last.x, tap.y - last.y) < ECHO.pixels;

function RoleChooser(props: { session: Session; report: Report; column: number }) {
  const { session, report, column } = props;
  const { role, question } = report.columns[column] ?? {};
  const chosen = session.step.choices.roles?.[column] ?? role;
  return (
    <th class={`role ${question ? "asking" : ""} ${chosen === "unused" ? "quiet" : ""}`}>
      <small class="clipped">{sampleOf(report, column)}</small>
      <select
        aria-label={_("Column {number}", { number: column + 1 })}
        value={chosen}
        onChange={(event) => session.correct(withRole(column, event.currentTarget.value))}
      >
        {Object.entries(report.roles).map(([value, words]) => (
          <option key={value} value={value}>
            {words}
          </option>
        ))}
      </select>
    </th>
  );
}

/** A column's first cells, which identify it on a phone, where the cells are not in columns. */
function sampleOf({ lines, heading }: Report, column: number): string {
  const top = Math.max(0, heading);
  const cells = lines.slice(top, top + PAGE).map((line) => line.cells[column]);
  return cells.filter(Boolean).slice(0, 3).join(" · ") || pgettext("a column", "Empty");
}
