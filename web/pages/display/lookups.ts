/** The structure and the payouts, for someone who is watching. */

import { Coffee } from "lucide";
import type { LiveGame } from "../../live/live-game.ts";
import type { Moment } from "../../stage/moment.ts";
import { icon } from "../../ui/buttons.ts";
import { openDialog } from "../../ui/dialog.ts";
import { type Child, el, fill } from "../../ui/dom.ts";
import { _, pgettext } from "../../words/index.ts";

export function openStructure(game: LiveGame): void {
  openTable(game, _("Blind Structure"), ({ scene, clock }) => [
    scene.structure.rows.map((row) => [
      row.number,
      row.game ? `${row.blinds} · ${row.game}` : row.blinds,
      row.note ?? row.ante,
      row.length,
    ]),
    clock.row,
  ]);
}

export function openPayouts(game: LiveGame): void {
  openTable(game, _("Payouts"), (moment) => {
    const lines = moment.scene.prizes.lines.map((line) => [
      line.label,
      line.names ?? "",
      line.reward,
    ]);
    const note = moment.fact("payoutsHidden") ? _("The payouts are hidden.") : "";
    const noPool = moment.fact("freeroll") && !moment.fact("money.pot");
    return [
      [
        [
          _("Prize pool"),
          note,
          noPool ? pgettext("no prize pool", "None") : moment.text("money.pot"),
        ],
        ...lines,
      ],
      0,
    ];
  });
}

/** `read` gives the rows, and which of them stands out. */
function openTable(
  game: LiveGame,
  title: string,
  read: (at: Moment) => [string[][], number],
): void {
  const body = el("tbody");
  const { closed } = openDialog(title, el("table", { class: "rows-table" }, body));
  let drawn = "";
  const stop = game.watch((moment) => {
    const [rows, current] = read(moment);
    if (drawn === JSON.stringify([rows, current])) return;
    drawn = JSON.stringify([rows, current]);
    const cell = (text: string, at: number): Child => el("td", {}, text || (!at && icon(Coffee)));
    fill(
      body,
      ...rows.map((row, at) =>
        el("tr", { class: at === current ? "current" : "" }, ...row.map(cell)),
      ),
    );
  });
  void closed.then(stop);
}
