/** The game's code is fetched after every change, so that it is at hand when the server is not. */

import { computed, effect, signal } from "@preact/signals";
import type { Handoff } from "../../generated/wire.ts";
import { call } from "../../ui/api.ts";
import { commands, game, live, moment } from "../desk/state.ts";

const CHECK_MODULUS = 97;

export const handoff = signal<Handoff | undefined>(undefined);

const version = computed(() => moment.value && live.link === "live" && game.value.version);

export function keepBackup(): () => void {
  return effect(() => {
    const asked = version.value;
    const keep = (answer: Handoff) => {
      if (asked === version.peek()) handoff.value = answer;
    };
    if (asked) call<Handoff>("GET", `${commands.path}/handoff`).then(keep, () => {});
  });
}

/** The twin of `backup_code` in tournament/handoff.py. */
export function backupCode(): string {
  const [code, at] = [handoff.peek()?.code, live.now()];
  const digits = (value: number, count: number) => `${value}`.padStart(count, "0");
  return code ? `B${code.slice(1)}.${digits(at, 13)}${digits(at % CHECK_MODULUS, 2)}` : "";
}
