/** The problems list: the server's checks, the rehearsal's, and the one that needs a browser. */

import { computed, effect, signal } from "@preact/signals";
import { call, Refused } from "../../../api/client.ts";
import { ownerOf, type Problem, samePath } from "../model/paths.ts";
import { smallText } from "../preview/small-text.ts";
import { design } from "./conditions.ts";
import { layout } from "./document.ts";
import { previews } from "./preview.ts";
import { RETRY_MS } from "./retry.ts";
import { asFile } from "./saving.ts";
import { rehearsed } from "./triggers.ts";
import { videoProblems } from "./videos.ts";

/** Long enough that nothing is checked in the middle of a word or a drag. */
const DEBOUNCE_MS = 600;

const fromServer = signal<Problem[] | undefined>(undefined);
const triggers = computed(() => layout.value.triggers);
const tooSmall = signal<Problem[] | undefined>(undefined);

/** Undefined until the first check is done. */
export const problems = computed(() => {
  const found = fromServer.value;
  return (
    found &&
    tooSmall.value && [
      ...videoProblems.value,
      ...found,
      ...silentTriggers(found),
      ...unheardLevels(),
      ...tooSmall.value,
    ]
  );
});

/** The room looks at its cards, so a new level that makes no sound goes unnoticed. */
function unheardLevels(): Problem[] {
  const heard = triggers.value?.some(
    (trigger) =>
      /levelChange|levelUp|timeUp/i.test(JSON.stringify(trigger.when) ?? "") &&
      trigger.do?.some((action) => action.sound || action.announce),
  );
  const message = "Nothing sounds when the level changes. Add the ready-made trigger Level change.";
  return heard ? [] : [{ message, path: undefined }];
}

function silentTriggers(found: Problem[]): Problem[] {
  const silent = (rehearsed.value?.silent ?? []).map((index) => ({
    message: `Trigger ${index + 1}: It never fires in the rehearsal. Check its condition.`,
    path: ["triggers", index],
  }));
  return silent.filter(({ path }) => !found.some((one) => one.path && samePath(one.path, path)));
}

async function askServer(): Promise<void> {
  const asked = layout.peek();
  const options = {
    body: asFile({ name: "", layout: asked }),
    timeoutMs: 20_000,
  };
  let found: Problem[];
  try {
    const { warnings } = await call("POST /api/v1/layouts/check", options);
    found = warnings.map(({ message, path }) => ({ message, path: ownerOf(asked, path) }));
  } catch (error) {
    const unsavable = error instanceof Refused && [400, 413].includes(error.status);
    if (!unsavable) setTimeout(() => asked === layout.peek() && askServer(), RETRY_MS);
    const lead = unsavable ? "This cannot be saved." : "The layout could not be checked.";
    found = [{ message: `${lead} ${(error as Error).message}`, path: undefined }];
  }
  if (asked === layout.peek()) fromServer.value = found;
}

export function startChecking(): void {
  effect(() => {
    void design.value;
    if (!previews.value) return;
    const abort = new AbortController();
    const timer = setTimeout(async () => {
      void askServer();
      const found = await smallText(abort.signal);
      if (!abort.signal.aborted) tooSmall.value = found;
    }, DEBOUNCE_MS);
    return () => {
      clearTimeout(timer);
      abort.abort();
    };
  });
}
