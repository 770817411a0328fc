/** Restoring a backup: the question, the wait while the server is away, and the outcome. */

import type { ComponentChildren } from "preact";
import { call, Refused } from "../../api/client.ts";
import type { Backup, Backups, Restore } from "../../api/generated/wire.ts";
import { counted } from "../../ui/amounts.ts";
import { Button, Complaint, openSheet } from "../../ui/components.tsx";
import { askFirst } from "../../ui/dialog.ts";
import { sleep } from "../../ui/time.ts";
import { writeDate } from "./dates.ts";

/** Every step reads a whole database. */
export const SLOW_MS = 600_000;
const POLL_MS = 400;
const PATIENCE_MS = 60_000;

let isRestoring = false;

export const timeOf = ({ writtenAt }: Backup) =>
  writeDate(writtenAt, { hour: "numeric", minute: "2-digit" });

export function askToRestore(
  backup: Backup,
  now: Backups,
  called = `the backup of ${timeOf(backup)}`,
): void {
  const games = now.underWay.map((name) => `“${name}”`).join(", ");
  const detail = [
    games && `Under way now: ${games}.`,
    `Every game, league, layout, picture and account is replaced with those in ${called}.`,
    "What is here now is kept as a backup, so you can come back to it.",
  ];
  askFirst("Restore this backup?", detail.join(" ").trim(), "Restore", () => restore(backup));
}

async function restore({ name }: Backup): Promise<void> {
  if (isRestoring) return;
  isRestoring = true;
  const outcome = await outcomeOf(name);
  isRestoring = false;
  if (outcome.state === "restored") showRestored(outcome);
  else if (outcome.state === "failed") showFailed(outcome);
  else showUnknown();
}

async function outcomeOf(backup: string): Promise<Partial<Restore>> {
  const secret = crypto.getRandomValues(new Uint32Array(8)).join("").slice(0, 64);
  showWaiting("Checking the backup…");
  try {
    await call("POST /api/v1/restores", { body: { backup, key: secret }, timeoutMs: SLOW_MS });
  } catch (error) {
    // With no answer, it may have begun all the same.
    if (error instanceof Refused) return { state: "failed", failure: error.message };
  }
  showWaiting("Feltcast is away for a moment. Screens will follow by themselves.");
  const slow = setTimeout(
    showWaiting,
    PATIENCE_MS,
    "Feltcast is still away. A large backup can take minutes. Check that it is running.",
  );
  const outcome = await ended(secret);
  clearTimeout(slow);
  return outcome;
}

async function ended(secret: string): Promise<Partial<Restore>> {
  for (;;) {
    try {
      const answer = await call("GET /api/v1/restores/{secret}", { path: { secret } });
      if (answer.state !== "restoring") return answer;
    } catch (error) {
      if (error instanceof Refused && error.status === 404) return {};
    }
    await sleep(POLL_MS);
  }
}

function showWaiting(news: string): void {
  openSheet("Restoring", () => (
    <>
      <progress aria-label="Restoring" />
      <p role="status">{news}</p>
    </>
  ));
}

function showFailed({ failure }: Partial<Restore>): void {
  openSheet("The backup was not restored", () => (
    <>
      <Complaint text={failure ?? ""} />
      <p>Nothing was changed.</p>
    </>
  ));
}

function showUnknown(): void {
  showThenReload(
    "Check whether it was restored",
    <p>
      The connection was lost, or Feltcast was closed. If the list now has a new backup called
      “Before a restore”, check your games. If not, nothing was changed.
    </p>,
  );
}

function showRestored({ tournaments, kept }: Partial<Restore>): void {
  showThenReload(
    "Restored",
    <>
      <p>
        Feltcast now holds {counted(tournaments ?? 0, "tournament")}.
        {kept && " What was here before is in the list of backups, as “Before a restore”."}
      </p>
      <p class="muted">If you are asked to sign in, use the password that you had at the time.</p>
    </>,
  );
}

function showThenReload(title: string, news: ComponentChildren): void {
  const { closed } = openSheet(title, ({ close }) => (
    <>
      {news}
      <footer>
        <Button kind="primary" act={close} autofocus>
          Continue
        </Button>
      </footer>
    </>
  ));
  void closed.then(() => location.reload()); // all else on this page is from before
}
