/** The list of files, each with what it holds or why it cannot go in. */

import { Check, CircleHelp, Hourglass, Minus, TriangleAlert, X } from "lucide";
import { counted } from "../../../ui/amounts.ts";
import { Button, Paged } from "../../../ui/components.tsx";
import { Icon, IconButton } from "../../../ui/icon.tsx";
import { Asks } from "./asks.tsx";
import type { Batch, Reading } from "./batch.ts";
import { gains, holdings, remark } from "./words.ts";

const ICONS = {
  reading: Hourglass,
  refused: TriangleAlert,
  asking: CircleHelp,
  ready: Check,
  repeated: Minus,
};

interface FilesProps {
  batch: Batch;
  open(reading: Reading): void;
}

/** Those that need the host come first, and stay there once they are put right. */
const troubled = new WeakSet<Reading>();

export function Files({ batch, open }: FilesProps) {
  for (const one of [...batch.inState("asking"), ...batch.inState("refused")]) troubled.add(one);
  const rank = ({ reading }: { reading: Reading }) => Number(!troubled.has(reading));
  const files = batch.files.value.toSorted((one, other) => rank(one) - rank(other));
  return (
    <ul class="rows history-files" aria-label="Files">
      <Paged items={files}>
        {(file) => <FileRow key={file.reading} {...{ batch, open }} {...file} />}
      </Paged>
    </ul>
  );
}

function FileRow({
  batch,
  open,
  reading,
  ...file
}: FilesProps & { reading: Reading; name: string }) {
  const { source } = reading.step;
  const name = typeof source !== "string" ? source.name : source ? "Pasted text" : file.name;
  const state = batch.stateOf(reading);
  const outcome = state === "ready" ? batch.outcomeOf(reading) : undefined;
  const look = outcome && !gains([outcome]) ? "repeated" : state;
  const { report, failure } = reading;
  const isAnswered = report?.asks.every(({ answer }) => answer);
  const trouble = state === "refused" || (state === "asking" && isAnswered);
  return (
    <li class={look} aria-label={name}>
      <Icon of={ICONS[look]} />
      <div>
        <b>{name}</b>
        {state === "reading" && <small>Reading…</small>}
        {report && isAnswered && (state === "ready" || state === "asking") && (
          <small>{holdings(report)}</small>
        )}
        {outcome && <small class="remark">{remark(outcome)}</small>}
        {trouble && <small class="trouble">{troubleOf(reading)}</small>}
      </div>
      {failure.value?.mayRetry ? (
        <Button key="retry" act={() => batch.retry()}>
          Try again
        </Button>
      ) : (
        report && (
          <Button aria-label={`Open ${name}`} act={() => open(reading)}>
            Open
          </Button>
        )
      )}
      <IconButton of={X} label={`Remove ${name}`} onClick={() => batch.remove(reading)} />
      <Asks reading={reading} />
    </li>
  );
}

function troubleOf({ failure, report }: Reading): string {
  if (failure.value) return failure.value.message;
  const [first, ...others] = report?.problems ?? [];
  if (!first) return "Nobody in it has a result.";
  const more = others.filter(({ message }) => message !== first.message).length;
  const row = first.line ? `Row ${first.line}: ` : "";
  return `${row}${first.message}${more ? ` Open it for ${counted(more, "more question")}.` : ""}`;
}
