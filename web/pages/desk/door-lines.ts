/** The door's list. A line stays once its player is in, and says where they sit. */

import { useMemo } from "preact/hooks";
import type { Player } from "../../api/generated/wire.ts";
import { game } from "../../parts/game/state.ts";
import { nameMatches, playerMatches } from "../../parts/picker.ts";
import { useKept } from "../../ui/steady.ts";
import { isOut, people } from "./people.ts";
import { absentRegulars, isAName, isCalled, isFoundBy } from "./regulars.ts";

const MAX_REGULARS = 8;

/** Whom a line stands for. */
interface Subject {
  name: string;
  photo: string | null;
  /** Their id on the list of those expected, which their entry keeps. */
  listedAs?: string;
  /** Why they are listed, if they were neither expected nor in the game. */
  stranger?: "regular" | "guest" | "namesake";
  owns(entry: Player): boolean;
}

export interface Line extends Subject {
  /** Their id, while they are expected. */
  expected?: string;
  /** Their current entry, once they have one. */
  player?: Player;
}

const { compare } = new Intl.Collator(undefined, { numeric: true });

/** Whether the door can sell this person an entry. */
export const mayEnter = ({ player, expected, stranger }: Line) =>
  player ? isOut(player) : Boolean(expected ?? stranger);

function expectedMatching(typed: string): Subject[] {
  return game.value.expected
    .filter(({ name }) => nameMatches(name, typed))
    .sort((a, b) => compare(a.name, b.name))
    .map(({ id, name, photo = null }) => ({
      name,
      photo,
      listedAs: id,
      owns: (entry) => entry.listedAs === id,
    }));
}

/** A stranger has no id yet, so theirs is the next entry of that name that was not expected. */
function strangerCalled(name: string, photo: string | null, stranger: Line["stranger"]): Subject {
  const earlier = new Set(game.value.players.map(({ person }) => person));
  const owns = (entry: Player) =>
    !earlier.has(entry.person) && !entry.listedAs && isCalled(name)(entry);
  return { name, photo, stranger, owns };
}

function search(typed: string): Subject[] {
  const entered = people.value
    .filter((player) => playerMatches(player, typed))
    .map(({ id, label, photo }) => ({ name: label, photo, owns: (one: Player) => one.id === id }));
  const regulars = absentRegulars()
    .filter(isFoundBy(typed))
    .sort((a, b) => a.name.length - b.name.length)
    .slice(0, MAX_REGULARS);
  const absent = regulars.map(({ name, photo }) => strangerCalled(name, photo, "regular"));
  const found = [...expectedMatching(typed), ...entered, ...absent];
  if (!isAName(typed) || regulars.some(isCalled(typed))) return found;
  const isTaken = [...game.value.expected, ...game.value.players].some(isCalled(typed));
  return [...found, strangerCalled(typed, null, isTaken ? "namesake" : "guest")];
}

/** The lines keep their order until `layout` changes. Those newly expected go at the end. */
export function useLines(typed: string, layout: string): Subject[] {
  const found = useMemo(() => typed && search(typed), [layout]);
  const expected = expectedMatching(typed);
  const kept = useKept(expected, ({ listedAs, name }) => `${listedAs} ${name}`, layout);
  return found || [...kept.values()];
}

export function lineOf(subject: Subject): Line {
  const { expected, players } = game.value;
  const person = players.find(subject.owns)?.person;
  return {
    ...subject,
    expected: expected.find(({ id, name }) => id === subject.listedAs && name === subject.name)?.id,
    player: person ? people.value.find((one) => one.person === person) : undefined,
  };
}
