/** The game's code is fetched after every change, so that it is at hand when the server is not. */

import { computed, effect, signal } from "@preact/signals";
import { call, Refused } from "../../api/client.ts";
import type { Handoff } from "../../api/generated/wire.ts";
import { timeOfDay } from "../../stage/values.ts";
import { askFirst } from "../../ui/dialog.ts";
import { sleep } from "../../ui/time.ts";
import { _, N_ } from "../../words/index.ts";
import { commands, game, live, moment } from "../game/state.ts";
import { isSaving, whenSaved } from "../game/unsaved.ts";

const CHECK_MODULUS = 97;
const RETRY_MS = 1500;
const PATIENT_MS = 20_000; // the code of the largest game takes seconds to make

export const OUT_OF_DATE = N_(
  "Feltcast is not answering, so this copy lacks the game’s latest changes.",
);

/** The handoff code, with the version of the game for which it was requested. */
export const handoff = signal<(Handoff & { version: number }) | undefined>(undefined);
/** Why the game can have no code as it is now. */
export const refusal = signal("");
const unanswered = signal(false);

/** Either the socket or a command's response may bring a new version first. */
const version = computed(() =>
  Math.max(game.value.version, moment.value?.scene.snapshot.version ?? 0),
);
const online = computed(() => Boolean(moment.value) && live.link === "live");
/** A code goes by the time of day, so setting the server's clock calls for a new one. */
const skew = computed(() => moment.value && timeOfDay.skewMs);
const isAhead = computed(() => Boolean(moment.value) && live.held.length > 0);
const isCurrent = computed(() => handoff.value?.version === version.value && !isAhead.value);

/** False during the usual short wait after a change, or the warning would flicker. */
export const isOutOfDate = computed(
  () => !isCurrent.value && (unanswered.value || !online.value || isAhead.value),
);

/** False if the server did not answer. */
async function refresh(timeoutMs?: number): Promise<boolean> {
  const asked = version.peek();
  const answer = await call("GET /api/v1/games/{game_id}/handoff", {
    path: commands.path,
    timeoutMs,
  }).catch((error) => (error instanceof Refused && error.status === 409 ? error : undefined));
  unanswered.value = !answer;
  // Responses can arrive out of order, and a late one must not replace the current one.
  if (answer && (asked === version.peek() || !isCurrent.peek())) {
    refusal.value = answer instanceof Refused ? answer.message : "";
    handoff.value = answer instanceof Refused ? undefined : { ...answer, version: asked };
  }
  return Boolean(answer);
}

export function keepBackup(): () => void {
  return effect(() => {
    void [version.value, skew.value];
    let wanted = online.value;
    const fetchUntilAnswered = async () => {
      while (wanted && !(await refresh(PATIENT_MS))) await sleep(RETRY_MS);
    };
    void fetchUntilAnswered();
    return () => {
      wanted = false;
    };
  });
}

/**
 * Call `use` once `handoff` holds the game as it is now, or the host has accepted an older one.
 * Usually that is at once, which matters because browsers copy only during a press.
 */
export async function whenCurrent(use: () => void): Promise<void> {
  if (isSaving()) await whenSaved();
  const isAnswered = isCurrent.peek() || (!isAhead.peek() && (await refresh()));
  if (refusal.peek()) return; // the panel now says why
  if (isAnswered) use();
  else askFirst(_("Use an older copy of the game?"), _(OUT_OF_DATE), _("Use it anyway"), use);
}

/** The twin of `backup_code` in tournament/handoff.py. */
export function backupCode(): string {
  const { code, skewMs = 0 } = handoff.peek() ?? {};
  const at = live.now() + skewMs;
  const digits = (value: number, count: number) => `${value}`.padStart(count, "0");
  return code ? `B${code.slice(1)}.${digits(at, 13)}${digits(at % CHECK_MODULUS, 2)}` : "";
}
