/** A host's corrections to an import, as pure edits of the choices that the server is sent. */

import type { Choices, LineReport, NamesReport } from "../../api/generated/wire.ts";

/** What the report on every kind of import holds. */
export type Report = Omit<NamesReport, "names">;
export type Verdict = NonNullable<LineReport["answers"]>[number];
export type Lengths = Pick<Choices, "minutes" | "breakMinutes" | "missingMinutes">;
export type Correction = (choices: Choices) => Choices;

export const withRole =
  (column: number, role: string): Correction =>
  (choices) => ({ ...choices, roles: { ...choices.roles, [column]: role } });

export const withVerdict =
  (line: number, verdict: Verdict): Correction =>
  (choices) => ({ ...choices, verdicts: { ...choices.verdicts, [line]: verdict } });

/** `line` is -1 for a file with no headings. */
export const withHeading =
  (line: number): Correction =>
  (choices) => ({ ...choices, heading: line });

export const withMend =
  (line: number, column: number, text: string): Correction =>
  (choices) => {
    const others = choices.mends?.filter((one) => one.line !== line || one.column !== column);
    return { ...choices, mends: [...(others ?? []), { line, column, text }] };
  };

/** Takes back all that was said about one line. */
export const withLineReset =
  (line: number): Correction =>
  (choices) => {
    const { [line]: _, ...verdicts } = choices.verdicts ?? {};
    const mends = choices.mends?.filter((one) => one.line !== line);
    const heading = choices.heading === line ? undefined : choices.heading;
    return { ...choices, verdicts, mends, heading };
  };

export const mendOf = ({ mends }: Choices, line: number, column: number) =>
  mends?.find((one) => one.line === line && one.column === column)?.text;

export const isCorrected = ({ verdicts, mends, heading }: Choices, line: number) =>
  Boolean(verdicts?.[line] || heading === line || mends?.some((one) => one.line === line));

/** How many corrections name a line or a column, and so hold only for the grid they were made in. */
export const countInGrid = ({ roles = {}, verdicts = {}, mends = [], heading }: Choices) =>
  Object.keys(roles).length + Object.keys(verdicts).length + mends.length + Number(heading != null);

/** The choices that hold for any grid. */
export const lengthsOf = ({ minutes, breakMinutes, missingMinutes }: Choices): Lengths => ({
  minutes,
  breakMinutes,
  missingMinutes,
});

/** Otherwise a correction could change the server's guess, and then apply to another grid's lines. */
export const pinned = (choices: Choices, { sheet, shape }: Report): Choices => ({
  ...choices,
  sheet,
  shape,
});
