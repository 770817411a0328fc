/** The members of the game's league or of the host's own list, and telling whether typed text is a name. */

import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { call } from "../../api/client.ts";
import type { Regular } from "../../api/generated/wire.ts";
import { game } from "../../parts/game/state.ts";
import { nameMatches, searchKey } from "../../parts/picker.ts";

export const regulars = signal<Regular[] | undefined>(undefined);

type Known = { name: string | null; spellings?: string[] };

const namesOf = ({ name, spellings = [] }: Known) => [name ?? "", ...spellings];

/** The season for which they were fetched. */
let fetchedFor: number | undefined;

/** A failure is not shown, because a name can still be typed in full. The next search tries again. */
export function useRegulars(searching: boolean): void {
  const { id, season } = game.value;
  useEffect(() => {
    if (regulars.value && fetchedFor === season?.id) return;
    call("GET /api/v1/regulars", { query: { game: id } }).then(
      (answer) => {
        fetchedFor = season?.id;
        regulars.value = answer.regulars;
      },
      () => {},
    );
  }, [searching, season?.id]);
}

/** Those who are neither in this game nor expected, under any of their spellings. */
export function absentRegulars(): Regular[] {
  const { players, expected } = game.value;
  const listed = new Set([...players, ...expected].map(({ name }) => searchKey(name)));
  const isListed = (one: Regular) => namesOf(one).some((name) => listed.has(searchKey(name)));
  return (regulars.value ?? []).filter((one) => !isListed(one));
}

export const regularNote = () => (game.value.season ? "A member" : "A regular");

export const isFoundBy = (typed: string) => (one: Known) =>
  namesOf(one).some((name) => nameMatches(name, typed));

/** `t2 s5` is a seat. */
export const isAName = (text: string) => /\p{L}/u.test(text) && !/^t\d+\W*s\d*$/i.test(text);

export function isCalled(name: string) {
  const key = searchKey(name);
  return (one: Known) => namesOf(one).some((name) => searchKey(name) === key);
}
