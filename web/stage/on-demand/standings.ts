import { el, setText } from "../../ui/dom.ts";
import { avatar } from "../cells/avatar.ts";
import type { Content } from "../cells/content.ts";
import { listContent } from "../cells/lists.ts";
import type { Look } from "../look.ts";
import type { Moment } from "../moment.ts";
import "./standings.css";

const USUAL_ROWS = 10;

export function content(): Content {
  const list = listContent("stage-standings", rowsAt, drawRow);
  const note = el("p", { class: "stage-standings-note" });
  return {
    element: el("div", {}, note, list.element),
    kind: "list",
    update(moment, look) {
      const shape = list.update(moment, look);
      const words = moment.scene.roster.standings?.note ?? "";
      setText(note, words);
      return shape && shape + words;
    },
  };
}

function rowsAt({ scene }: Moment, look: Look) {
  const { rows = [], above = 0, line = "" } = scene.roster.standings ?? {};
  const shown = rows.slice(0, look.standingsRows ?? USUAL_ROWS);
  const isLive = shown.some((row) => row.tonight);
  return shown.map((row, at) => ({ ...row, isLive, line: at && at === above ? line : "" }));
}

function drawRow(row: ReturnType<typeof rowsAt>[number]): HTMLElement {
  const { move = 0 } = row;
  const moved = el("small", { class: move > 0 ? "stage-up" : "stage-down" });
  if (move) moved.append(el("i"), `${Math.abs(move)}`);
  const standing = el(
    "div",
    { class: "stage-standing" },
    el("em", {}, `${row.rank}`),
    avatar(row),
    el("span", { class: "stage-member" }, el("span", {}, row.name)),
    moved,
    row.isLive && el("small", { class: "stage-tonight" }, row.tonight),
    el("b", {}, row.points),
  );
  return el("div", {}, row.line && el("p", { class: "stage-line" }, row.line), standing);
}
