/** The questions about a whole file or a column. Those about a line are asked beside it. */

import { Button } from "../../ui/components.tsx";
import { _ } from "../../words/index.ts";
import { type Report, withRole } from "./corrections.ts";
import type { Session } from "./session.ts";

export function generalQuestions({ problems, columns }: Report) {
  return {
    ofFile: problems.filter(({ line }) => line === null).map(({ message }) => message),
    ofColumns: columns.flatMap((one, column) => (one.question ? [{ ...one, column }] : [])),
  };
}

export function Questions({ session, report }: { session: Session; report: Report }) {
  const { ofFile, ofColumns } = generalQuestions(report);
  const isSheetGuessed = report.sheets.length > 1 && session.step.choices.sheet == null;
  const hasRead = report.lines.some(({ outcome }) => outcome === "read");
  return (
    <>
      {ofFile.length > 0 && (
        <div class="warning import-question" tabIndex={-1}>
          <span>{ofFile.join(" ")}</span>
          {report.isEncodingInDoubt && (
            <Button act={() => session.choose({ encoding: report.encoding })}>
              {_("The letters are right")}
            </Button>
          )}
          {isSheetGuessed && hasRead && (
            <Button act={() => session.choose({ sheet: report.sheet })}>
              {_("Keep this sheet")}
            </Button>
          )}
        </div>
      )}
      {ofColumns.map(({ column, role, question }) => (
        <div key={column} class="warning import-question" tabIndex={-1}>
          <span>
            {/column \d/i.test(question ?? "")
              ? question
              : `${_("Column {number}", { number: column + 1 })}: ${question}`}
          </span>
          <Button act={() => session.correct(withRole(column, role))}>
            {_("Keep “{role}”", { role: `${report.roles[role]}` })}
          </Button>
        </div>
      ))}
    </>
  );
}
