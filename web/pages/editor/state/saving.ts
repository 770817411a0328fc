/** The server's copy of the layout, which is what a TV shows. */

import { batch, computed, signal } from "@preact/signals";
import { call, Refused } from "../../../api/client.ts";
import { newId } from "../../../api/commands.ts";
import type { LayoutSummary, SavedLayout } from "../../../api/generated/wire.ts";
import type { Importing } from "../../../parts/layouts/files.tsx";
import { askFirst } from "../../../ui/dialog.ts";
import { toast, toastFailure, toastRetry } from "../../../ui/toast.ts";
import { boot } from "./boot.ts";
import { editOfferingUndo, layout, name, opened, rebase, revision, type Work } from "./document.ts";
import { galleryAddress, layoutOnTv, putOnTv } from "./game.ts";
import { placed } from "./placing.ts";

export const stored = signal<LayoutSummary | null>(boot.stored);
export const saving = signal(false);
const saved = signal(opened);

export const unsaved = computed(
  () => layout.value !== saved.value.layout || name.value !== saved.value.name,
);
export const savedRevision = computed(() => saved.value.revision);
export const isOwn = computed(() => Boolean(stored.value?.mine));
export const isOnTv = computed(() => stored.value !== null && stored.value.id === layoutOnTv.value);

const editorAddress = (id: string) => `/layouts/${id}/edit${location.search}`;

export const importing: Importing = {
  done: ({ id }) => location.assign(editorAddress(id)),
};

export function asFile(work: Omit<Work, "revision">): object {
  return { gnTimerLayout: 1, name: work.name, layout: work.layout };
}

/** Discarding is an ordinary undo step, so undo brings the draft back. */
export function discardDraft(): void {
  unanswered.value = undefined;
  editOfferingUndo(saved.peek(), "Discarded the draft");
}

export const currentWork = (): Work => ({
  name: name.value,
  layout: layout.value,
  revision: revision.value,
});

/** One save, as it was sent. */
export interface Attempt {
  work: Work;
  asCopy: boolean;
  /** The name to store it under. */
  name: string;
  /** Present if it makes a new layout. The server makes only one for each key. */
  key?: string;
}

/** A save that the server may or may not have stored. It is sent again before the next. */
export const unanswered = signal<Attempt | undefined>(undefined);

/**
 * A layout that is not the host’s own is saved as a copy. Returns false, after telling the host, if
 * it was not saved.
 */
export async function save(asCopy = false): Promise<boolean> {
  if (saving.peek()) return false;
  const followsOntoTv = !asCopy && !isOwn.peek() && isOnTv.peek();
  const earlier = unanswered.peek()?.asCopy === asCopy ? unanswered.peek() : undefined;
  saving.value = true;
  try {
    await placed();
    const attempt = earlier ?? nextAttempt(asCopy);
    let answer = await send(attempt);
    if (earlier && unsaved.peek()) answer = await send(nextAttempt(false));
    const news = attempt.key ? `Saved as ${answer.name}` : "Saved";
    toast(news);
    if (followsOntoTv) await putOnTv(answer.id, `${news}, and on the TV`);
    return true;
  } catch (error) {
    if (error instanceof Refused && error.status < 500 && !isSignedOut(error))
      unanswered.value = undefined;
    explain(error);
    return false;
  } finally {
    saving.value = false;
  }
}

function nextAttempt(asCopy: boolean): Attempt {
  const work = currentWork();
  if (!asCopy && isOwn.peek()) return { work, asCopy, name: work.name };
  const unrenamed = work.name === stored.peek()?.name;
  const name = unrenamed ? `${work.name.slice(0, 75)} copy` : work.name;
  return { work, asCopy, name, key: newId() };
}

async function send(attempt: Attempt): Promise<SavedLayout> {
  const { work, name, key } = attempt;
  const id = stored.peek()?.id;
  const options = { body: asFile({ ...work, name }), timeoutMs: 30_000, onRetry: toastRetry };
  unanswered.value = attempt;
  const answer = key
    ? await call("POST /api/v1/layouts/import", { ...options, query: { from: id, key } })
    : await call("PUT /api/v1/layouts/{layout_id}", {
        ...options,
        path: { layout_id: id ?? "" },
        query: { revision: work.revision },
      });
  batch(() => {
    unanswered.value = undefined;
    stored.value = answer;
    // A repeated key gives the layout as it is now, which may have been saved over since.
    saved.value = { name: answer.name, layout: work.layout, revision: key ? 1 : answer.revision };
    rebase(work.name, saved.value);
  });
  history.replaceState(null, "", editorAddress(answer.id));
  return answer;
}

const isSignedOut = (error: unknown) =>
  error instanceof Refused && [401, 403].includes(error.status);

function explain(error: unknown): void {
  const status = error instanceof Refused ? error.status : 0;
  if (status === 409) {
    const detail =
      "It was saved elsewhere after you began, so yours has not replaced it. Keeping both saves yours as a copy.";
    askFirst("There is a newer save", detail, "Keep both", () => save(true));
  } else if (status === 404) {
    askFirst(
      "This layout has been deleted",
      "Your work is still here.",
      "Save it as a new one",
      () => {
        stored.value = null;
        return save();
      },
    );
  } else if (isSignedOut(error)) {
    const back = encodeURIComponent(location.pathname + location.search);
    const detail = "Your draft is kept in this browser, and will be here when you come back.";
    askFirst("You have been signed out", detail, "Sign in", () =>
      location.assign(`/sign-in?next=${back}`),
    );
  } else toastFailure(error);
}

/** A layout that has never been saved is saved first, since a TV shows only saved ones. */
export async function useOnTv(wanted: boolean): Promise<void> {
  if (wanted && !stored.peek() && !(await save())) return;
  const { id, name } = stored.peek() ?? {};
  if (wanted) await putOnTv(id ?? null, `${name} is on the TV`);
  else await putOnTv(null, "Default Layout is on the TV");
}

export async function deleteLayout(): Promise<void> {
  try {
    await call("DELETE /api/v1/layouts/{layout_id}", {
      path: { layout_id: stored.peek()?.id ?? "" },
    });
    saved.value = currentWork(); // which drops its draft
    location.assign(galleryAddress);
  } catch (error) {
    toastFailure(error);
  }
}
