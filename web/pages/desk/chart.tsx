/** The big blind through the night. The scale is logarithmic, so even growth is a straight stair. */

import {
  finishingRow,
  hoursAndMinutes,
  isLevel,
  type Row,
  startsOf,
} from "../../parts/structure/rows.ts";
import { counted } from "../../ui/amounts.ts";

export function Chart(props: {
  rows: Row[];
  chips: number;
  locale: string;
  current?: number;
  /** The time of day, that many minutes into the structure. */
  timeAt(minutes: number): string;
}) {
  const { rows, chips, locale, current, timeAt } = props;
  const levels = rows.filter(isLevel);
  const logs = levels.map(({ big }) => Math.log(big || 0.01));
  const [low, high] = [Math.min(...logs), Math.max(...logs)];
  const height = (big: number) => 12 + (88 * (Math.log(big || 0.01) - low)) / (high - low || 1);
  const blinds = (row?: Row) =>
    row && isLevel(row)
      ? [row.small, row.big].map((n) => n.toLocaleString(locale)).join(" / ")
      : "Break";
  const finish = finishingRow(rows, chips);
  const starts = startsOf(rows);
  const end = starts[(finish ?? rows.length - 1) + 1] ?? 0;
  function classOf(row: Row, index: number): string {
    if (index === current) return "now";
    if (!isLevel(row)) return "rest";
    return index > (finish ?? index) ? "spare" : "";
  }
  const runsOut = chips ? ", probably before the game ends." : ".";
  return (
    <figure class="chart">
      <div role="img" aria-label={`Blinds from ${blinds(levels[0])} to ${blinds(levels.at(-1))}`}>
        {rows.map((row, index) => (
          <i
            key={index}
            class={classOf(row, index)}
            title={`${timeAt(starts[index] ?? 0)} · ${blinds(row)}`}
            style={{ flex: row.minutes, height: isLevel(row) ? `${height(row.big)}%` : undefined }}
          />
        ))}
      </div>
      <small>
        <span>{blinds(levels[0])}</span>
        <span>
          {counted(levels.length, "level")}, {counted(rows.length - levels.length, "break")}
        </span>
        <span>{blinds(levels.at(-1))}</span>
      </small>
      <figcaption>
        {finish === undefined ? "The levels run out at " : "Expected to finish around "}
        <b>{timeAt(end)}</b>, after {hoursAndMinutes(end).replaceAll(" ", "\u00a0")}
        {finish === undefined ? runsOut : `, at ${blinds(rows[finish])}.`}
      </figcaption>
    </figure>
  );
}
