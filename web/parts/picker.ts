import type { Player } from "../api/generated/wire.ts";
import { button } from "../ui/buttons.ts";
import { openDialog } from "../ui/dialog.ts";
import { el, fill } from "../ui/dom.ts";
import { _ } from "../words/index.ts";

const SEARCH_FROM = 13;
const MAX_SHOWN = 120;

/** Letters that Unicode does not split into a plain letter and an accent. */
const PLAIN: Record<string, string> = {
  ł: "l",
  ø: "o",
  đ: "d",
  ð: "d",
  ħ: "h",
  ı: "i",
  ß: "ss",
  æ: "ae",
  œ: "oe",
  þ: "th",
  ς: "σ",
  "’": "'",
};

/** A name reduced for searching, without case or accents. */
export function searchKey(name: string | null): string {
  const bare = (name ?? "").normalize("NFKD").replace(/[\u0300-\u036f]/g, "");
  return bare.toLowerCase().replace(/[^ -~]/g, (letter) => PLAIN[letter] ?? letter);
}

export function nameMatches(name: string, typed: string): boolean {
  return searchKey(name).includes(searchKey(typed.trim()));
}

/** Whether the host can tell this player from the other entries. */
export const isKnown = (player: Player) => Boolean(player.name || player.seat);

/** By name, or by table and seat as in `2-5`. */
export function playerMatches(player: Player, typed: string): boolean {
  const [, table, seat] = /^\s*t?(\d+)\s*[-./ s]\s*s?(\d*)\s*$/i.exec(typed) ?? [];
  if (!table) return nameMatches(player.label, typed);
  return player.table === Number(table) && (!seat || player.seat === Number(seat));
}

const { compare } = new Intl.Collator(undefined, { numeric: true });

/** Sorts players by name, with the unnamed last. */
export function byName(a: Player, b: Player): number {
  return Number(!a.name) - Number(!b.name) || compare(a.label, b.label);
}

/** One tap on a name. `picked` gets no player for an entry that has no name. */
export function pickPlayer(
  question: string,
  players: Player[],
  picked: (player?: Player) => void,
  nobody = players.every(isKnown) ? "" : _("Someone with no name"),
): void {
  const choices = players
    .filter(isKnown)
    .sort(byName)
    .map((player) => ({
      player,
      label: player.label,
      note: player.seat
        ? _("Table {table} · seat {seat}", { table: `${player.table}`, seat: player.seat })
        : "",
      matches: (typed: string) => playerMatches(player, typed),
    }));
  pickFrom(question, choices, (chosen) => picked(chosen?.player), nobody);
}

interface Choice {
  label: string;
  note?: string;
  matches?(typed: string): boolean;
}

export function pickFrom<One extends Choice>(
  question: string,
  choices: One[],
  picked: (choice?: One) => void,
  nobody = "",
): void {
  const offer = (label: string, choice?: One) => {
    const pick = dialog.closeThen(() => picked(choice));
    return button("", pick, el("span", {}, label, choice?.note && el("small", {}, choice.note)));
  };
  const list = el("div", { class: "picker" });
  const search = el("input", { type: "search", placeholder: _("Find a player"), oninput: draw });
  search.setAttribute("aria-label", search.placeholder);

  function draw(): void {
    const found = choices.filter(
      (one) => one.matches?.(search.value) ?? nameMatches(one.label, search.value),
    );
    fill(
      list,
      nobody && offer(nobody),
      ...found.slice(0, MAX_SHOWN).map((one) => offer(one.label, one)),
      found.length > MAX_SHOWN && el("p", {}, _("Type to find the rest.")),
      !found.length && el("p", {}, _("Nobody has that name.")),
    );
  }

  const dialog = openDialog(question, choices.length >= SEARCH_FROM && search, list);
  draw();
}
