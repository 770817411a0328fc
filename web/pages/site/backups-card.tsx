import { Download } from "lucide";
import { useEffect, useRef, useState } from "preact/hooks";
import { call, resolve } from "../../api/client.ts";
import type { Backup, Backups } from "../../api/generated/wire.ts";
import { upload } from "../../api/upload.ts";
import { Button, Complaint } from "../../ui/components.tsx";
import { chooseFiles } from "../../ui/files.ts";
import { Icon } from "../../ui/icon.tsx";
import { toast, toastFailure } from "../../ui/toast.ts";
import { askToRestore, SLOW_MS, timeOf } from "./restoring.tsx";
import "./upkeep.css";

const SHOWN_AT_FIRST = 4;
const REASONS = {
  automatic: "Automatic",
  backup: "Made by hand",
  "before-update": "Before an update",
  "before-restore": "Before a restore",
  "brought-in": "From a file",
  damaged: "A damaged database",
};

export const writeSize = (bytes: number) =>
  bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;

export function BackupsCard() {
  const [list, setList] = useState<Backups | undefined>(undefined);
  const [doing, setDoing] = useState("");
  const [complaint, setComplaint] = useState("");
  const [most, setMost] = useState(SHOWN_AT_FIRST);
  const bar = useRef<HTMLProgressElement>(null);

  async function work(news: string, job?: () => Promise<unknown>): Promise<void> {
    bar.current?.removeAttribute("value");
    setComplaint("");
    setDoing(news);
    try {
      await job?.();
      setList(await call("GET /api/v1/backups"));
    } catch (error) {
      setComplaint((error as Error).message);
    }
    setDoing("");
  }

  async function make(): Promise<void> {
    await call("POST /api/v1/backups", { timeoutMs: SLOW_MS });
    toast("Backed up");
  }

  async function bringIn(body: File): Promise<void> {
    if (!list || !bar.current) return;
    const options = { body, limitMib: list.limitMib, bar: bar.current };
    await offer(await upload("POST /api/v1/backups/import", options), `“${body.name}”`);
  }

  /** This page may have been open for days. */
  async function offer(backup: Backup, called?: string): Promise<void> {
    const now = await call("GET /api/v1/backups");
    setList(now);
    if (now.backups.some(({ name }) => name === backup.name)) askToRestore(backup, now, called);
    else toast("That backup has been deleted.");
  }

  const choose = () =>
    chooseFiles(
      ([file]) => file && work(`Sending and checking ${file.name}…`, () => bringIn(file)),
    );

  useEffect(() => void work("Finding the backups…"), []);
  const backups = list?.backups ?? [];
  return (
    <section id="backups" class="card stacked upkeep" aria-label="Backups">
      <div>
        <h2 class="label">Backups</h2>
        <p class="muted">
          Feltcast backs up daily and after each tournament, on this same disk. Download one now and
          then, and keep it somewhere else.
        </p>
      </div>
      <div class="actions">
        <Button disabled={!!doing} act={() => work("Backing up…", make)}>
          Back up now
        </Button>
        <Button disabled={!!doing || !list} act={choose}>
          Restore from a file…
        </Button>
      </div>
      <div hidden={!doing}>
        <progress ref={bar} aria-label={doing} />
        <small role="status">{doing}</small>
      </div>
      <Complaint text={complaint} />
      <Complaint kind="warning" text={list?.failure ?? ""} />
      {list && !backups.length && <p class="muted">There are no backups yet.</p>}
      <ul class="rows" hidden={!backups.length}>
        {backups.slice(0, most).map((backup) => (
          <BackupRow key={backup.name} backup={backup} offer={offer} />
        ))}
      </ul>
      {backups.length > most && (
        <Button kind="quiet" act={() => setMost(Infinity)}>
          Show all {backups.length}
        </Button>
      )}
    </section>
  );
}

function BackupRow({ backup, offer }: { backup: Backup; offer(backup: Backup): Promise<void> }) {
  const { name, reason, bytes } = backup;
  const { url } = resolve("GET /api/v1/backups/{name}", { path: { name } });
  const time = timeOf(backup);
  return (
    <li>
      <div>
        <b>{time}</b>
        <small>
          {reason ? REASONS[reason] : name} · {writeSize(bytes)}
        </small>
      </div>
      <a class="button download" href={url} download aria-label={`Download the backup of ${time}`}>
        <Icon of={Download} />
        <span>Download</span>
      </a>
      {reason !== "damaged" && (
        <Button
          aria-label={`Restore the backup of ${time}`}
          act={() => offer(backup).catch(toastFailure)}
        >
          Restore
        </Button>
      )}
    </li>
  );
}
