/** The server's copy of the layout, which is what a TV shows. */

import { batch, computed, signal } from "@preact/signals";
import { call, Refused } from "../../../api/client.ts";
import type { LayoutSummary, SavedLayout } from "../../../api/generated/wire.ts";
import type { Importing } from "../../../parts/layouts/files.tsx";
import { askFirst } from "../../../ui/dialog.ts";
import { toast, toastFailure } from "../../../ui/toast.ts";
import { boot } from "./boot.ts";
import { editOfferingUndo, layout, name, opened, rebase, revision, type Work } from "./document.ts";
import { layoutOnTv, putOnTv } from "./game.ts";

export const stored = signal<LayoutSummary | null>(boot.stored);
export const saving = signal(false);
const saved = signal(opened);

export const unsaved = computed(
  () => layout.value !== saved.value.layout || name.value !== saved.value.name,
);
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
  editOfferingUndo(saved.peek(), "Discarded the draft");
}

export const currentWork = (): Work => ({
  name: name.value,
  layout: layout.value,
  revision: revision.value,
});

/**
 * A layout that is not the host’s own is saved as a copy. Returns false, after telling the host, if
 * nothing was saved.
 */
export async function save(asCopy = false): Promise<boolean> {
  if (saving.peek()) return false;
  const before = stored.peek();
  const work = currentWork();
  const creates = asCopy || !isOwn.peek();
  const followsOntoTv = !asCopy && !isOwn.peek() && isOnTv.peek();
  const copied =
    creates && work.name === before?.name ? `${work.name.slice(0, 75)} copy` : work.name;
  const options = { body: asFile({ ...work, name: copied }), timeoutMs: 30_000 };
  saving.value = true;
  try {
    const answer = creates
      ? await call("POST /api/v1/layouts/import", { ...options, query: { from: before?.id } })
      : await call("PUT /api/v1/layouts/{layout_id}", {
          ...options,
          path: { layout_id: before?.id ?? "" },
          query: { revision: work.revision },
        });
    adopt(answer, work);
    if (followsOntoTv) await putOnTv(answer.id);
    toast(creates ? `Saved as ${answer.name}` : "Saved");
    return true;
  } catch (error) {
    explain(error);
    return false;
  } finally {
    saving.value = false;
  }
}

function adopt(answer: SavedLayout, work: Work): void {
  batch(() => {
    stored.value = answer;
    saved.value = { name: answer.name, layout: work.layout, revision: answer.revision };
    rebase(work.name, saved.value);
  });
  history.replaceState(null, "", editorAddress(answer.id));
}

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
  } else if (status === 401 || status === 403) {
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
  await putOnTv(wanted ? (stored.peek()?.id ?? null) : null);
}

export async function deleteLayout(): Promise<void> {
  try {
    await call("DELETE /api/v1/layouts/{layout_id}", {
      path: { layout_id: stored.peek()?.id ?? "" },
    });
    saved.value = currentWork(); // which drops its draft
    location.assign("/layouts");
  } catch (error) {
    toastFailure(error);
  }
}
