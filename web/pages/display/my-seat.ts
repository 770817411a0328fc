/** A player picks their name once. Their phone then tells them where to sit, and when to move. */

import { call, Refused } from "../../api/client.ts";
import type { MySeat } from "../../api/generated/wire.ts";
import type { LiveGame } from "../../live/live-game.ts";
import { pickFrom } from "../../parts/picker.ts";
import { button } from "../../ui/buttons.ts";
import { type Dialog, openDialog } from "../../ui/dialog.ts";
import { el, setHidden, setText } from "../../ui/dom.ts";
import { remember, remembered } from "../../ui/memory.ts";
import { sleep } from "../../ui/time.ts";
import { toastFailure, toastRetry } from "../../ui/toast.ts";
import { _, inEachLanguage, N_, pgettext } from "../../words/index.ts";

/** A roomful of phones would otherwise all ask at the same instant. */
const SPREAD_MS = 1200;
const RETRY_MS = 3000;

const whereOf = ({ table, seat, place }: MySeat) =>
  place
    ? _("{place} place", { place })
    : seat
      ? _("Table {table} · seat {seat}", { table: `${table}`, seat })
      : _("Still in");

/** The same in every language, so that changing the language is not taken for a move. */
const stateOf = ({ table, seat, place }: MySeat) =>
  place ? "out" : seat ? `${table}/${seat}` : "in";

function newsOf({ place }: MySeat, was: string): string {
  if (place) return N_("Well played");
  return was === "out" ? N_("You are back in") : N_("You have moved");
}

export function mySeatButton(game: LiveGame): HTMLElement {
  const path = `/${game.boot.room}/seats`;
  const code = game.boot.room.slice("d/".length);
  const opener = button("", () => (mine ? show(N_("My seat"), mine) : pick()));
  let me = remembered(path);
  let mine: MySeat | undefined;
  let asked: number | null | undefined;
  let dialog: Dialog | undefined;
  let heading = "";
  let asking = Promise.resolve();

  /** Requests are queued, so that an old answer never replaces a newer one. */
  const ask = () => (asking = asking.then(refresh));

  function show(title: string, seat: MySeat): void {
    heading = title;
    dialog = openDialog(
      _(title),
      el("p", {}, seat.name),
      el(
        "div",
        { class: "my-seat" },
        whereOf(seat),
        el("small", {}, seat.prize && _("You win {prize}", { prize: seat.prize })),
        el("small", {}, seat.points),
      ),
      seat.league && el("a", { class: "button", href: seat.league }, _("My season")),
      button("quiet", pick, _("That is not me")),
    );
  }

  async function pick(): Promise<void> {
    const { names = {} } =
      (await call("GET /d/{code}/seats", { path: { code }, onRetry: toastRetry }).catch(
        toastFailure,
      )) ?? {};
    const choices = Object.entries(names).map(([id, label]) => ({ id, label }));
    if (!choices.length) return;
    pickFrom(
      _("Who are you?"),
      choices.sort((a, b) => a.label.localeCompare(b.label, undefined, { numeric: true })),
      async (chosen) => {
        me = chosen?.id ?? "";
        mine = undefined;
        remember(path, me);
        await ask();
        if (mine) show(N_("My seat"), mine);
      },
    );
  }

  async function refresh(): Promise<void> {
    const was = mine ? stateOf(mine) : remembered(`${path}/${me}/state`);
    try {
      mine = await call("GET /d/{code}/seats/{player}", { path: { code, player: me as string } });
    } catch (error) {
      if (!(error instanceof Refused && error.status === 404)) return sleep(RETRY_MS).then(refresh);
      mine = undefined;
      return setText(opener, _("My seat"));
    }
    remember(`${path}/${me}/state`, stateOf(mine));
    const { table, seat, place } = mine;
    setText(
      opener,
      seat && !place
        ? pgettext("short for table and seat", "T{table} · S{seat}", { table: `${table}`, seat })
        : whereOf(mine),
    );
    opener.setAttribute("aria-label", `${_("My seat")}: ${whereOf(mine)}`);
    if (was && was !== stateOf(mine)) {
      navigator.vibrate?.([300, 150, 300]);
      show(newsOf(mine, was), mine);
    } else if (dialog?.element.isConnected) show(heading, mine);
  }

  inEachLanguage(() => (mine ? ask() : setText(opener, _("My seat"))));
  game.watch(({ scene: { snapshot } }) => {
    if (snapshot.seating === asked) return;
    asked = snapshot.seating;
    setHidden(opener, asked === null);
    if (me && asked !== null) void sleep(Math.random() * SPREAD_MS).then(ask);
  });
  return opener;
}
