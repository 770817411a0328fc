/**
 * Unsaved work, kept in this browser after every change.
 *
 * Each page writes a draft of its own, so that two tabs never overwrite each other, and a page
 * that opens takes over the newest.
 */

import { effect, signal } from "@preact/signals";
import { toast } from "../../../ui/toast.ts";
import { rootPath } from "../model/paths.ts";
import { mainScreen } from "../model/screens.ts";
import { edit, type Work } from "./document.ts";
import { type Attempt, currentWork, discardDraft, stored, unanswered, unsaved } from "./saving.ts";
import { keep, keysUnder, recall } from "./storage.ts";

const WRITE_AFTER_MS = 250;
const PAGE = crypto.getRandomValues(new Uint32Array(2)).join("-");

interface Draft {
  at: number;
  work: Work;
  unanswered?: Attempt | undefined;
}

export const draftIsSafe = signal(true);

const prefix = () => `draft.${stored.peek()?.id ?? "new"}.`;
let writtenTo: string | undefined;
let pending: number | undefined;

function write(): void {
  clearTimeout(pending);
  pending = undefined;
  if (writtenTo) keep(writtenTo, undefined); // saving a copy changes the key
  writtenTo = prefix() + PAGE;
  const draft: Draft = { at: Date.now(), work: currentWork(), unanswered: unanswered.peek() };
  draftIsSafe.value = !unsaved.peek() || keep(writtenTo, draft);
}

function takeOverNewest(): void {
  const found = keysUnder(prefix()).map((key) => ({ key, draft: recall<Draft>(key) }));
  const [newest] = found.sort((a, b) => (b.draft?.at ?? 0) - (a.draft?.at ?? 0));
  if (!newest?.draft) return;
  const { work } = newest.draft;
  edit({ ...work, selection: rootPath(mainScreen(work.layout)) });
  unanswered.value = newest.draft.unanswered;
  writtenTo = newest.key;
  write();
  toast("Your unsaved draft is back.", { label: "Discard it", act: discardDraft });
}

export function startDrafting(): void {
  takeOverNewest();
  effect(() => {
    void [currentWork(), unsaved.value, unanswered.value];
    pending ??= setTimeout(write, WRITE_AFTER_MS);
  });
  addEventListener("pagehide", write);
  addEventListener("beforeunload", (event) => {
    write();
    if (!draftIsSafe.peek()) event.preventDefault();
  });
}
