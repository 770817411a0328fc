import { el } from "../../ui/dom.ts";
import { _ } from "../../words/index.ts";
import type { Content } from "../cells/content.ts";
import { listContent } from "../cells/lists.ts";
import "./seatList.css";

export function content(): Content {
  return listContent(
    "stage-seat-list",
    ({ scene: { roster } }) => roster.players.filter((player) => player.seat),
    ({ name, table, seat }) =>
      el(
        "div",
        {},
        el("span", {}, name),
        el("b", {}, `${_("Table {number}", { number: `${table}` })} · ${seat}`),
      ),
  );
}
