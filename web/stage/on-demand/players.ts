import { el } from "../../ui/dom.ts";
import { avatar } from "../cells/avatar.ts";
import type { Content } from "../cells/content.ts";
import { listContent } from "../cells/lists.ts";
import type { Cell } from "../types.ts";
import "./players.css";

/** How many remaining players are listed. The roster can hold more, for a seat map. */
const MAX_LISTED = 100;

export function content(cell: Cell): Content {
  const { playersPhoto: photo = true, playersPlace: place = true, playersWho: who } = cell;
  const name = cell.playersName !== false || !(photo || place);
  return listContent(
    cell.playersLayout === "grid" ? "stage-cards" : "stage-players",
    ({ scene: { roster } }) => [
      ...roster.players.filter((player) => who !== "out" && !player.place).slice(0, MAX_LISTED),
      ...roster.players.filter((player) => who !== "in" && player.place),
    ],
    (player) =>
      el(
        "div",
        { class: player.place && player.place !== "1st" ? "stage-out" : "" },
        photo && avatar(player),
        name && el("span", { class: "stage-name" }, player.name),
        place && player.place && el("span", { class: "stage-place" }, player.place),
      ),
  );
}
