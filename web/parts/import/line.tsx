/** One line of an import: its cells, what became of it, and any question about it. */

import { ChevronUp, Pencil } from "lucide";
import type { LineReport } from "../../api/generated/wire.ts";
import { Button } from "../../ui/components.tsx";
import { Icon } from "../../ui/icon.tsx";
import { _, N_, pgettext } from "../../words/index.ts";
import { isCorrected, mendOf, type Report, type Verdict, withVerdict } from "./corrections.ts";
import type { Session } from "./session.ts";

const VERDICTS: Record<Verdict, string> = {
  level: N_("Level"),
  break: N_("Break"),
  player: N_("Player"),
  out: N_("Leave out"),
};

export interface LineProps {
  session: Session;
  report: Report;
  line: LineReport;
  index: number;
}

export function Line(
  props: LineProps & {
    isCurrent: boolean;
    isOpen: boolean;
    edit(column?: number): void;
    answered(): void;
  },
) {
  const { session, report, line, index, isCurrent, isOpen, edit, answered } = props;
  const { cells, outcome, readAs, unused = [], questions = [] } = line;
  const { choices } = session.step;
  const asking = questions.length > 0;
  const leftovers = unused.filter((text) => !cells.includes(text));
  const kinds = {
    unread: outcome !== "read",
    asking,
    cursor: isCurrent,
    open: isOpen,
    corrected: isCorrected(choices, index),
    verbatim: cells.join(" ") === readAs,
  };

  /** The whole line is a target for a finger. A keyboard uses the button. */
  function onClick({ target }: MouseEvent): void {
    const element = target as Element;
    if (element.closest("button") || !session.isCorrectable) return;
    edit(Number(element.closest<HTMLElement>("[data-column]")?.dataset.column ?? 0));
  }

  return (
    <tr class={`import-line ${classes(kinds)}`} onClick={onClick}>
      <th scope="row" class="number">
        {line.line || ""}
      </th>
      {report.columns.map((_column, column) => {
        const text = cells[column] ?? "";
        const mended = mendOf(choices, index, column) !== undefined;
        const kind = classes({ mended, unused: unused.includes(text), blank: !text });
        return (
          <td key={column} class={`cell ${kind}`} data-column={column}>
            <span dir="auto">{text}</span>
          </td>
        );
      })}
      <td class="reading">
        <div>
          <div class="words">
            <span class="read-as">{readAs}</span>
            {leftovers.length > 0 && (
              <small>{_("Not used: {cells}", { cells: leftovers.join(" · ") })}</small>
            )}
            {asking && <span class="question">{questions.join(" ")}</span>}
          </div>
          {asking && !isOpen && (
            <div class="answers">
              {line.hasFault && (
                <Button act={() => edit()}>{pgettext("correct a line", "Mend")}</Button>
              )}
              <Verdicts {...props} chosen={answered} />
            </div>
          )}
          <button
            type="button"
            class="correct"
            aria-label={_("Correct line {number}", { number: line.line })}
            aria-expanded={isOpen}
            tabIndex={isCurrent ? 0 : -1}
            onClick={() => edit()}
          >
            <Icon of={isOpen ? ChevronUp : Pencil} />
          </button>
        </div>
      </td>
    </tr>
  );
}

export function Verdicts({ session, line, index, chosen }: LineProps & { chosen(): void }) {
  function give(verdict: Verdict): void {
    session.correct(withVerdict(index, verdict));
    chosen();
  }
  return (
    <>
      {line.answers?.map((verdict) => (
        <Button
          key={verdict}
          aria-pressed={session.step.choices.verdicts?.[index] === verdict}
          act={() => give(verdict)}
        >
          {_(VERDICTS[verdict])}
        </Button>
      ))}
    </>
  );
}

const classes = (kinds: Record<string, boolean>) =>
  Object.keys(kinds)
    .filter((kind) => kinds[kind])
    .join(" ");
