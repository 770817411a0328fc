import type { Person } from "../../api/generated/wire.ts";
import { el } from "../../ui/dom.ts";
import { avatar } from "../cells/avatar.ts";
import type { Content } from "../cells/content.ts";
import { listContent } from "../cells/lists.ts";
import type { Cell } from "../types.ts";
import "./players.css";

/** How many remaining players are listed. The roster can hold more, for a seat map. */
const MAX_LISTED = 100;

/** The roster begins with those still in. Once there are none, it begins with the winners. */
const isOut = ({ place }: Person, [first]: Person[]) => Boolean(place) && place !== first?.place;

export function content(cell: Cell): Content {
  const { playersPhoto: photo = true, playersPlace: place = true, playersWho: who } = cell;
  const name = cell.playersName !== false || !(photo || place);
  return listContent(
    cell.playersLayout === "grid" ? "stage-cards" : "stage-players",
    ({ scene: { roster } }) =>
      [
        ...roster.players.filter((player) => who !== "out" && !player.place).slice(0, MAX_LISTED),
        ...roster.players.filter((player) => who !== "in" && player.place),
      ].map((player) => ({ ...player, isOut: isOut(player, roster.players) })),
    (player) =>
      el(
        "div",
        { class: player.isOut ? "stage-out" : "" },
        photo && avatar(player),
        name && el("span", { class: "stage-name" }, player.name),
        place && player.place && el("span", { class: "stage-place" }, player.place),
      ),
  );
}
