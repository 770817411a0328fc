/** Keeping work: a draft in this browser after every change, and the server's copy on Save. */

import { batch, computed, effect, signal } from "@preact/signals";
import { LAYOUTS } from "../../console/layout-files.ts";
import type { LayoutSummary, SavedLayout } from "../../generated/wire.ts";
import { call, Refused } from "../../ui/api.ts";
import { askFirst } from "../../ui/dialog.ts";
import { toast, toastFailure } from "../../ui/toast.ts";
import { boot } from "./boot.ts";
import { amend, edit, layout, name, opened, type Work } from "./document.ts";
import { layoutOnTv, openedFromGame, putOnTv } from "./game.ts";
import { keep, recall } from "./storage.ts";

const DRAFT_AFTER_MS = 250;

interface Draft extends Work {
  /** The save that it began from, so that a newer one is noticed. */
  revision: number | undefined;
}

export const stored = signal<LayoutSummary | null>(boot.stored);
export const saving = signal(false);
export const draftIsSafe = signal(true);
const saved = signal(opened);
let revision = boot.stored?.revision;
/** Whether a copy of a built-in should take its place on the TV. */
let meantForTv = openedFromGame;

export const unsaved = computed(
  () => layout.value !== saved.value.layout || name.value !== saved.value.name,
);
export const isOwn = computed(() => stored.value !== null && !stored.value.builtin);
export const isOnTv = computed(() => stored.value !== null && stored.value.id === layoutOnTv.value);

const draftKey = () => `draft.${stored.peek()?.id ?? "new"}`;
export const editorAddress = (id: string) => `/layouts/${id}/edit${location.search}`;

export function asFile(work: Work): object {
  return { gnTimerLayout: 1, name: work.name, layout: work.layout };
}

function writeDraft(): void {
  const draft: Draft = { name: name.peek(), layout: layout.peek(), revision };
  draftIsSafe.value = keep(draftKey(), unsaved.peek() ? draft : undefined);
}

export function startDrafting(): void {
  const draft = recall<Draft>(draftKey());
  if (draft) {
    revision = draft.revision;
    edit({ name: draft.name, layout: draft.layout });
    toast("Your unsaved draft is back.", { label: "Discard it", act: discardDraft });
  }
  // A tab that has changed nothing must not wipe the draft of another.
  let pending: number | undefined;
  let touched = false;
  const flush = () => {
    clearTimeout(pending);
    if (pending !== undefined) writeDraft();
    pending = undefined;
  };
  effect(() => {
    touched ||= unsaved.value;
    void [layout.value, name.value, saved.value];
    if (touched) pending ??= setTimeout(flush, DRAFT_AFTER_MS);
  });
  addEventListener("pagehide", flush);
  addEventListener("beforeunload", (event) => {
    flush();
    if (unsaved.peek() && !draftIsSafe.peek()) event.preventDefault();
  });
}

/** It is a step like any other, so undo brings the draft back. */
export function discardDraft(): void {
  revision = stored.peek()?.revision;
  edit(saved.peek());
}

/** A built-in is saved as a copy. False if nothing was saved, which the host has been told. */
export async function save(asCopy = false): Promise<boolean> {
  if (saving.peek()) return false;
  const before = stored.peek();
  const work = { name: name.peek(), layout: layout.peek() };
  const creates = asCopy || !isOwn.peek();
  const followsOntoTv = !asCopy && before?.builtin && isOnTv.peek() && meantForTv;
  const copied =
    creates && work.name === before?.name ? `${work.name.slice(0, 75)} copy` : work.name;
  const options = { csrf: boot.csrf, body: asFile({ ...work, name: copied }), patienceMs: 30_000 };
  saving.value = true;
  try {
    const answer = creates
      ? await call<SavedLayout>(
          "POST",
          `${LAYOUTS}/import${before ? `?from=${before.id}` : ""}`,
          options,
        )
      : await call<SavedLayout>("PUT", `${LAYOUTS}/${before?.id}?revision=${revision}`, options);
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
  keep(draftKey(), undefined);
  revision = answer.revision;
  batch(() => {
    stored.value = answer;
    saved.value = { name: answer.name, layout: work.layout };
    if (name.peek() === work.name) amend({ name: answer.name });
  });
  history.replaceState(null, "", editorAddress(answer.id));
}

function explain(error: unknown): void {
  writeDraft();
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
        keep(draftKey(), undefined);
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
  meantForTv = wanted;
  if (wanted && !stored.peek() && !(await save())) return;
  await putOnTv(wanted ? (stored.peek()?.id ?? null) : null);
}

export async function deleteLayout(): Promise<void> {
  try {
    await call("DELETE", `${LAYOUTS}/${stored.peek()?.id}`, { csrf: boot.csrf });
    saved.value = { name: name.peek(), layout: layout.peek() };
    writeDraft();
    location.assign("/layouts");
  } catch (error) {
    toastFailure(error);
  }
}
