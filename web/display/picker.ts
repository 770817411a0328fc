import type { Player } from "../generated/wire.ts";
import { button } from "../ui/buttons.ts";
import { openDialog } from "../ui/dialog.ts";
import { el, fill } from "../ui/dom.ts";

const SEARCH_FROM = 13;
const MOST_SHOWN = 120;

/** Case and accents do not count. */
export function nameMatches(name: string, typed: string): boolean {
  const plain = (text: string) =>
    text
      .normalize("NFD")
      .replace(/[\u0300-\u036f]/g, "")
      .toLowerCase();
  return plain(name).includes(plain(typed.trim()));
}

export function byName(a: Player, b: Player): number {
  return (a.name ?? "").localeCompare(b.name ?? "");
}

/** One tap on a name. `picked` gets no player for an entry that has no name. */
export function pickPlayer(
  question: string,
  players: Player[],
  picked: (player?: Player) => void,
): void {
  const named = players.filter((player) => player.name).sort(byName);
  const choice = (label: string, player?: Player) => {
    const pick = () => {
      dialog.close();
      picked(player);
    };
    return button("", pick, el("span", {}, label));
  };
  const list = el("div", { class: "picker" });
  const search = el("input", { type: "search", placeholder: "Find a player", oninput: draw });
  search.setAttribute("aria-label", search.placeholder);

  function draw(): void {
    const found = named.filter((player) => nameMatches(player.name ?? "", search.value));
    fill(
      list,
      named.length < players.length && choice("Someone with no name"),
      ...found.slice(0, MOST_SHOWN).map((player) => choice(player.name ?? "", player)),
      found.length > MOST_SHOWN && el("p", {}, "Type to find the rest."),
      !found.length && el("p", {}, "Nobody still in has that name."),
    );
  }

  draw();
  const dialog = openDialog(question, named.length >= SEARCH_FROM && search, list);
}
