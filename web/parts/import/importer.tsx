/**
 * Shows what the server read from a paste or a file, and lets the host correct it. What is being
 * imported is the caller's business: it gives the words, its own fields, and the use of the result.
 */

import { useSignal } from "@preact/signals";
import { Undo2 } from "lucide";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { LineReport } from "../../api/generated/wire.ts";
import { Button, openPopup, type SheetProps } from "../../ui/components.tsx";
import { askFirst, type Dialog } from "../../ui/dialog.ts";
import { takeDrops } from "../../ui/files.ts";
import { dismissToast } from "../../ui/toast.ts";
import { _, ngettext, pgettext } from "../../words/index.ts";
import { type Cursor, Grid } from "./grid.tsx";
import { generalQuestions, Questions } from "./questions.tsx";
import type { Session } from "./session.ts";
import { isEmpty } from "./source.ts";
import { SourceForm } from "./source-form.tsx";
import "./import.css";
import "./grid.css";
import "./footer.css";
import "./phone.css";

export function openImport(title: string, Content: (props: SheetProps) => JSX.Element): Dialog {
  dismissToast(); // on a phone, its Undo would lie over the button that uses the result
  return openPopup(title, Content, "importing");
}

interface ImporterProps extends SheetProps {
  session: Session;
  /** Names the text box. */
  label: string;
  example: string;
  /** What was read, such as "4 levels and 1 break". */
  summary: string;
  /** The words on the button that uses the result. */
  action: string;
  isUsable: boolean;
  /** Resolves to a truthy value if the result was accepted. */
  use(): unknown;
  /** Remarks about the result, shown above the lines. */
  notes?: ComponentChildren;
  /** Fields that stay in view, above the footer. */
  children?: ComponentChildren;
}

export function Importer(props: ImporterProps) {
  const { session, label, example } = props;
  const { report, step } = session;
  const failure = session.failure.value;
  const root = useRef<HTMLDivElement>(null);
  const cursor: Cursor = useSignal({ line: -1 });
  const grid = session.answered.value?.step.grid;
  const isWaiting = !isEmpty(step.source) && !session.isCurrent && !failure;

  useEffect(() => {
    const backdrop = root.current?.closest<HTMLElement>(".backdrop");
    if (backdrop) takeDrops(backdrop, ([file]) => file && session.setSource(file));
  }, []);
  useLayoutEffect(() => {
    cursor.value = { line: -1 };
  }, [grid]);

  return (
    <div ref={root} class={`import ${report ? "has-report" : ""}`} aria-busy={isWaiting}>
      <div class="import-body">
        <SourceForm {...{ session, label, example }} />
        {report && <Questions {...{ session, report }} />}
        <div class="import-notes">{props.notes}</div>
        {report && <Grid key={grid} {...{ session, report, cursor }} />}
      </div>
      <progress
        aria-label={pgettext("a file is being read", "Reading")}
        class={isWaiting ? "" : "resting"}
      />
      {step.notice && (
        <p class="warning" role="status">
          {step.notice}
        </p>
      )}
      {failure && (
        <div class="error import-question" role="alert">
          <span>{failure.message}</span>
          {failure.mayRetry && <Button act={() => session.ask()}>{_("Try again")}</Button>}
        </div>
      )}
      {props.children}
      <Footer {...props} cursor={cursor} />
    </div>
  );
}

const isAsking = ({ questions }: LineReport) => Boolean(questions?.length);
const isLeftOut = (line: LineReport) => line.outcome === "leftOut" && !isAsking(line);

function Footer(props: ImporterProps & { cursor: Cursor }) {
  const { session, summary, action, isUsable, cursor } = props;
  const { report } = session;
  const lines = report?.lines ?? [];
  const isSending = useSignal(false);
  const general = report ? Object.values(generalQuestions(report)).flat().length : 0;
  const open = general + lines.filter(isAsking).length;
  const leftOut = lines.filter(isLeftOut).length;

  /** Goes round to the top after the last one. */
  function goToNext(matches: (line: LineReport) => boolean): void {
    const next = lines.findIndex((line, index) => index > cursor.value.line && matches(line));
    cursor.value = { line: next < 0 ? lines.findIndex(matches) : next, focus: true };
  }

  function goToQuestion(): void {
    const isPastLast = cursor.value.line >= lines.findLastIndex(isAsking);
    const top = document.querySelector<HTMLElement>(".import-body .import-question");
    if (top && isPastLast) {
      cursor.value = { line: -1 };
      top.focus();
    } else goToNext(isAsking);
  }

  function finish(): void {
    session.isOver = true;
    props.close();
  }

  async function use(): Promise<void> {
    isSending.value = true;
    if (await props.use()) finish();
    isSending.value = false;
  }

  function askThenUse(): void {
    const title = ngettext(
      "{count} question has no answer",
      "{count} questions have no answer",
      open,
    );
    const lost = lines.filter((line) => line.outcome === "leftOut" && isAsking(line)).length;
    const detail = lost
      ? ngettext(
          "Feltcast’s guess would be used: {summary}, without {count} line in doubt.",
          "Feltcast’s guess would be used: {summary}, without {count} lines in doubt.",
          lost,
          { summary },
        )
      : _("Feltcast’s guess would be used: {summary}.", { summary });
    askFirst(title, detail, _("Use it anyway"), use);
  }

  return (
    <div class="import-footer">
      <div class="import-counts" role="status">
        {report && <span>{summary}</span>}
        {leftOut > 0 && (
          <button type="button" title={_("Show the next")} onClick={() => goToNext(isLeftOut)}>
            {ngettext("{count} line left out", "{count} lines left out", leftOut)}
          </button>
        )}
        {open > 0 && (
          <button type="button" class="needs" title={_("Show the next")} onClick={goToQuestion}>
            {ngettext("{count} question for you", "{count} questions for you", open)} ›
          </button>
        )}
      </div>
      <Button kind="quiet" icon={Undo2} disabled={!session.step.before} act={() => session.undo()}>
        {_("Undo")}
      </Button>
      <Button kind="cancel" act={finish}>
        {_("Cancel")}
      </Button>
      <Button
        kind="primary"
        disabled={!isUsable || !session.isCurrent || isSending.value}
        act={open ? askThenUse : use}
      >
        {action}
      </Button>
    </div>
  );
}
