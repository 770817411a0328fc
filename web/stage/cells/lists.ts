import { Coffee } from "lucide";
import { icon } from "../../ui/buttons.ts";
import { el, fill } from "../../ui/dom.ts";
import type { Look } from "../look.ts";
import type { Moment } from "../moment.ts";
import type { Content } from "./content.ts";

const STRUCTURE_ROWS = 6;

/** Rows are drawn again only when they change. */
export function listContent<Row>(
  name: string,
  rowsAt: (moment: Moment, look: Look) => Row[],
  draw: (row: Row) => HTMLElement,
): Content {
  const element = el("div", { class: name });
  let drawn = "";
  return {
    element,
    kind: "list",
    update(moment, look) {
      const rows = rowsAt(moment, look);
      const shape = JSON.stringify(rows);
      if (shape !== drawn) fill(element, ...rows.map(draw));
      drawn = shape;
      return rows.length ? shape : null;
    },
  };
}

export function payoutsContent(): Content {
  return listContent(
    "stage-payouts",
    (moment, look) => {
      const left = look.payoutsRemaining ? Number(moment.fact("players.left")) : 0;
      const { lines, withPoints = lines } = moment.scene.prizes;
      return (look.payoutsPoints ? withPoints : lines).filter(
        (line) => !left || line.place <= left,
      );
    },
    (line) =>
      el(
        "div",
        {},
        el("span", {}, line.label),
        line.names && el("b", {}, line.names),
        el("i"),
        el("span", {}, line.reward),
      ),
  );
}

export function structureContent(): Content {
  return listContent(
    "stage-structure",
    ({ scene, clock }, look) => {
      const { rows } = scene.structure;
      const count = look.structureRows ?? STRUCTURE_ROWS;
      const first = Math.max(0, Math.min(clock.row, rows.length - count));
      return rows.slice(first, first + count).map((row, index) => {
        return { ...row, tense: Math.sign(first + index - clock.row) };
      });
    },
    (row) =>
      el(
        "div",
        { class: ["stage-past", "stage-current", ""][row.tense + 1] },
        ...[row.number || icon(Coffee), row.blinds, row.ante, row.length].map((text, at) =>
          el("span", {}, text, at === 1 && row.game && el("small", {}, row.game)),
        ),
      ),
  );
}
