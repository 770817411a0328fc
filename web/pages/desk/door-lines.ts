/**
 * The door's list. It is laid out once for each search, and after that its lines change only in
 * place, because a line that moved could take a tap that was meant for another.
 */

import type { GameView, Player, Regular } from "../../api/generated/wire.ts";
import { byName, labelOf, nameMatches, playerMatches, searchKey } from "../../parts/picker.ts";

const MAX_REGULARS = 8;

export interface Line {
  name: string;
  photo: string | null;
  /** Why they are listed, if they were neither expected nor in the game. */
  stranger?: "regular" | "guest" | "namesake";
  /** Their id, while they are expected. */
  expected?: string;
  /** Their current entry, once they have one. */
  player?: Player;
}

type People = Pick<GameView, "expected" | "players">;

const { compare } = new Intl.Collator(undefined, { numeric: true });
const isCalled = (name: string | null) => {
  const key = searchKey(name);
  return (one: { name: string | null }) => searchKey(one.name) === key;
};

/** Whether the door can sell this person an entry. */
export const mayEnter = ({ player, expected, stranger }: Line) =>
  player ? (player.place ?? 0) > 1 : Boolean(expected ?? stranger);

export function layOut({ expected, players }: People, regulars: Regular[], typed: string): Line[] {
  const listed = expected
    .filter(({ name }) => nameMatches(name, typed))
    .map(({ id, name, photo = null }) => ({ name, photo, expected: id }))
    .sort((a, b) => compare(a.name, b.name));
  if (!typed) return listed;
  const entered = players
    .filter((player) => player.current && playerMatches(player, typed))
    .sort(byName)
    .map((player) => ({ name: labelOf(player), photo: player.photo, player }));
  const known = new Set([...expected, ...players].map(({ name }) => searchKey(name)));
  const absent = regulars
    .filter(({ name }) => nameMatches(name, typed) && !known.has(searchKey(name)))
    .sort((a, b) => a.name.length - b.name.length)
    .slice(0, MAX_REGULARS);
  const lines: Line[] = [...listed, ...entered];
  for (const { name, photo } of absent) lines.push({ name, photo, stranger: "regular" });
  if (!/\p{L}/u.test(typed) || absent.some(isCalled(typed))) return lines;
  const stranger = known.has(searchKey(typed)) ? "namesake" : "guest";
  return [...lines, { name: typed, photo: null, stranger }];
}

/** The same lines in the same order, after a change. Those newly expected go at the end. */
export function follow(lines: Line[], before: People, after: People, typed: string): Line[] {
  const current = new Map(
    after.players.filter((one) => one.current).map((one) => [one.person, one]),
  );
  const stillExpected = new Set(after.expected.map(({ id }) => id));
  const next = lines.map((line) => ({
    ...line,
    expected: line.expected && stillExpected.has(line.expected) ? line.expected : undefined,
    player: line.player && current.get(line.player.person),
  }));
  const vacant = (name: string | null) =>
    next.filter((line) => !line.expected && !line.player).filter(isCalled(name));

  const wereIn = new Set(before.players.map(({ person }) => person));
  for (const player of current.values()) {
    if (wereIn.has(player.person)) continue;
    const theirs = vacant(player.name);
    const justLeftTheList = theirs.find((line) => lines[next.indexOf(line)]?.expected);
    const line = justLeftTheList ?? theirs.at(-1);
    if (line) line.player = player;
  }

  const wereExpected = new Set(before.expected.map(({ id }) => id));
  const added = after.expected.filter(({ id }) => !wereExpected.has(id));
  const appended: Line[] = [];
  for (const line of layOut({ expected: added, players: [] }, [], "")) {
    const [theirs] = vacant(line.name);
    if (theirs) theirs.expected = line.expected;
    else if (nameMatches(line.name, typed)) appended.push(line);
  }
  return [...next, ...appended];
}
