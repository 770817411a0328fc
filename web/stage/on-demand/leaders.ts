import type { Leader } from "../../api/generated/wire.ts";
import { el, setText } from "../../ui/dom.ts";
import { ago } from "../../ui/time.ts";
import { _ } from "../../words/index.ts";
import { avatar } from "../cells/avatar.ts";
import type { Content } from "../cells/content.ts";
import { listContent } from "../cells/lists.ts";
import type { Look } from "../look.ts";
import type { Moment } from "../moment.ts";
import "./leaders.css";

const USUAL_ROWS = 5;

const leadersAt = ({ scene }: Moment, look: Look) =>
  scene.roster.counts?.leaders.slice(0, look.leadersRows ?? USUAL_ROWS) ?? [];

export function content(): Content {
  const list = listContent("stage-leaders", rowsAt, drawRow);
  const age = el("p", { class: "stage-count-age" });
  return {
    element: el("div", {}, list.element, age),
    kind: "list",
    update(moment, look) {
      const shape = list.update(moment, look);
      if (shape === null) return null;
      const words = ageAt(moment, leadersAt(moment, look));
      setText(age, words);
      return shape + words.length;
    },
  };
}

function rowsAt(moment: Moment, look: Look) {
  const leaders = leadersAt(moment, look);
  const big = Number(moment.fact("blinds.big"));
  return leaders.map((leader) => ({
    ...leader,
    share: leader.chips / (leaders[0]?.chips ?? 1),
    bigBlinds: big ? `${Math.round(leader.chips / big) || "<1"} BB` : "",
  }));
}

function drawRow(row: ReturnType<typeof rowsAt>[number]): HTMLElement {
  const bar = el("i");
  bar.style.width = `${100 * row.share}%`;
  return el(
    "div",
    {},
    avatar(row),
    el("div", { class: "stage-leader" }, el("span", {}, row.name), bar),
    el("div", { class: "stage-stack" }, el("b", {}, row.written), el("small", {}, row.bigBlinds)),
  );
}

/** Of the oldest count that shows. Until everyone is counted, these may not be the leaders. */
function ageAt(moment: Moment, leaders: Leader[]): string {
  const oldest = Math.min(...leaders.map((leader) => leader.countedMs));
  const [counted, left] = [moment.scene.roster.counts?.counted, moment.fact("players.left")];
  const values = { counted: `${counted}`, left: `${left}`, ago: ago(moment.now - oldest) };
  return counted === left
    ? _("Counted {ago}", values)
    : _("{counted} of {left} counted {ago}", values);
}
