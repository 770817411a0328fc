/** Bring your history: first the files, then the names, and then one button adds it all. */

import { useSignal } from "@preact/signals";
import { ClipboardPaste, Upload } from "lucide";
import { useEffect } from "preact/hooks";
import type { SeasonView } from "../../../api/generated/wire.ts";
import { isEmpty } from "../../../parts/import/source.ts";
import { counted } from "../../../ui/amounts.ts";
import { Button, openPopup, type SheetProps } from "../../../ui/components.tsx";
import { askFirst, type Dialog } from "../../../ui/dialog.ts";
import { chooseFiles, takeDrops } from "../../../ui/files.ts";
import { toast, toastRetry } from "../../../ui/toast.ts";
import { change, league } from "../state.ts";
import { Batch, type Reading } from "./batch.ts";
import { Files } from "./files.tsx";
import { Names, unanswered } from "./names.tsx";
import { preview } from "./preview.tsx";
import { gains, sumOf } from "./words.ts";
import "./history.css";

/** A preview or a stray tap closes the dialog, so the files wait here. */
const batches = new Map<number, Batch>();

export function openHistory(season: SeasonView): void {
  const batch = batches.get(season.id) ?? new Batch(season.id);
  batches.set(season.id, batch);
  void batch.askForReview(); // the season may have changed meanwhile
  const title = `Bring your history into ${season.name}`;
  openPopup(title, (props) => <History {...{ season, batch }} {...props} />, "history");
}

function History(props: { season: SeasonView; batch: Batch; dialog: Dialog } & SheetProps) {
  const { season, batch, dialog, close } = props;
  const isOnNames = useSignal(false);
  const { review } = batch;
  const count = batch.files.value.length;
  const unread = batch.unread.value;
  const failure = batch.failure.value;

  function take(files: File[]): void {
    isOnNames.value = false;
    batch.take(files);
  }

  async function open(reading: Reading): Promise<void> {
    await preview(batch, reading);
    if (isEmpty(reading.step.source)) batch.remove(reading);
    openHistory(season);
  }

  function paste(): void {
    const reading = batch.newReading();
    batch.files.value = [...batch.files.value, { reading, name: "" }];
    void open(reading);
  }

  useEffect(() => {
    if (dialog.element.parentElement) takeDrops(dialog.element.parentElement, take);
  }, []);

  return (
    <>
      <div class="history-body">
        {isOnNames.value && review ? (
          <Names {...{ batch, review }} />
        ) : (
          <>
            <Sources isFirst={!count} {...{ take, paste }} />
            <Files {...{ batch, open }} />
          </>
        )}
      </div>
      {unread > 0 ? (
        <progress key="files" aria-label="Files read" max={count} value={count - unread} />
      ) : (
        <progress aria-label="Checking" class={batch.isReviewed || failure ? "resting" : ""} />
      )}
      {failure && (
        <div class="error history-tools" role="alert">
          <p>{failure}</p>
          <Button act={() => batch.askForReview()}>Try again</Button>
        </div>
      )}
      {count > 0 && <Footer {...{ batch, isOnNames, close }} />}
    </>
  );
}

function Sources(props: { isFirst: boolean; take(files: File[]): void; paste(): void }) {
  const { isFirst, take, paste } = props;
  const { currency = "USD", timeZone } = league.value.options;
  return (
    <div class={isFirst ? "history-drop" : "history-tools"}>
      {isFirst && <b>Drop your files here, as many as you like</b>}
      {isFirst && (
        <p>Saves of The Tournament Director, sheets of results, or a table of totals so far.</p>
      )}
      <p class="muted">
        Money is read as {currency}, which is under Settings, and times as {timeZone ?? "UTC"}.
      </p>
      <span class="history-answers">
        <Button
          kind={isFirst ? "primary" : ""}
          icon={Upload}
          act={() => chooseFiles(take, { multiple: true })}
        >
          {isFirst ? "Choose files" : "More files"}
        </Button>
        <Button icon={ClipboardPaste} act={paste}>
          Paste a table
        </Button>
      </span>
    </div>
  );
}

function Footer(props: { batch: Batch; isOnNames: { value: boolean } } & SheetProps) {
  const { batch, isOnNames, close } = props;
  const isSending = useSignal(false);
  const gained = gains(batch.review?.files ?? []);
  const needsNames = Boolean(batch.review?.unknown.length) && !isOnNames.value;
  const hasMatches = isOnNames.value && Object.values(batch.answers.value).some(Boolean);

  async function add(): Promise<void> {
    isSending.value = true;
    const outcomes = await change(batch.add(toastRetry));
    isSending.value = false;
    if (!outcomes) return;
    const added = gains(outcomes);
    const replaced = sumOf(outcomes, "replacedTotals");
    const instead = replaced ? `, in place of ${counted(replaced, "earlier total")}` : "";
    toast(added ? `Added ${added}${instead}.` : "It is all in the season.");
    isOnNames.value = false;
    if (!batch.files.value.length) close();
  }

  function askThenAdd(): unknown {
    const open = unanswered(batch).length;
    if (!open) return add();
    const title = `${counted(open, "name")} ${open > 1 ? "have" : "has"} no answer`;
    const detail = "Each would become a new member. You can merge members later.";
    return askFirst(title, detail, "Add anyway", add);
  }

  function discard(): void {
    batch.clear();
    close();
  }

  return (
    <div class="history-footer">
      <span role="status">{progressOf(batch)}</span>
      {isOnNames.value ? (
        <Button key="back" act={() => (isOnNames.value = false)}>
          Back
        </Button>
      ) : (
        <Button act={discard}>Clear the list</Button>
      )}
      <Button
        key={needsNames}
        kind="primary"
        disabled={!batch.isReviewed || !(gained || hasMatches) || isSending.value}
        act={needsNames ? () => (isOnNames.value = true) : askThenAdd}
      >
        {needsNames ? "Check the names" : gained ? `Add ${gained}` : "Add"}
      </Button>
    </div>
  );
}

function progressOf(batch: Batch): string {
  const count = batch.files.value.length;
  if (batch.unread.value) return `Read ${count - batch.unread.value} of ${counted(count, "file")}…`;
  const outcomes = batch.review?.files ?? [];
  const repeated = sumOf(outcomes, "repeatedNights");
  const [asking, refused] = [batch.inState("asking").length, batch.inState("refused").length];
  const parts = [
    `${gains(outcomes) || "Nothing"} to add`,
    repeated && `${counted(repeated, "night")} already in`,
    asking && `${counted(asking, "file")} left out until you answer`,
    refused && `${counted(refused, "file")} cannot be used`,
  ];
  return parts.filter(Boolean).join(" · ");
}
