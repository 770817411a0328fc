/** People from the host's earlier games, and telling whether typed text is a name. */

import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { call } from "../../api/client.ts";
import type { Regular } from "../../api/generated/wire.ts";
import { game } from "../../parts/game/state.ts";
import { searchKey } from "../../parts/picker.ts";

export const regulars = signal<Regular[] | undefined>(undefined);

/** A failure is not shown, because a name can still be typed in full. The next search tries again. */
export function useRegulars(searching: boolean): void {
  useEffect(() => {
    if (regulars.value) return;
    call("GET /api/v1/regulars").then(
      (answer) => (regulars.value = answer.regulars),
      () => {},
    );
  }, [searching]);
}

/** Those who are neither in this game nor expected. */
export function absentRegulars(): Regular[] {
  const { players, expected } = game.value;
  const listed = new Set([...players, ...expected].map(({ name }) => searchKey(name)));
  return (regulars.value ?? []).filter(({ name }) => !listed.has(searchKey(name)));
}

/** `t2 s5` is a seat. */
export const isAName = (text: string) => /\p{L}/u.test(text) && !/^t\d+\W*s\d*$/i.test(text);

export function isCalled(name: string) {
  const key = searchKey(name);
  return (one: { name: string | null }) => searchKey(one.name) === key;
}
