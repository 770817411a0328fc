/** The bar under the stage: a host's tray, a phone's lookups or the classic bar, then the corner. */

import { HostedGame } from "../../live/hosted-game.ts";
import type { LiveGame } from "../../live/live-game.ts";
import type { Device } from "../../stage/types.ts";
import { button } from "../../ui/buttons.ts";
import { type Child, el, fill, find } from "../../ui/dom.ts";
import { _, language } from "../../words/index.ts";
import { classicBar } from "./classic/bar.ts";
import { hostButtons } from "./host-buttons.ts";
import { openPayouts, openStructure } from "./lookups.ts";
import { mySeatButton } from "./my-seat.ts";

export function addControls(
  game: LiveGame,
  device: Device,
  testSound: (name: string) => void,
): void {
  const { manager } = game.boot;
  const host =
    FOR_HOSTS && manager && game instanceof HostedGame ? hostButtons(game, manager) : undefined;
  const mySeat = device === "desktop" || host || game.scene.tv ? undefined : mySeatButton(game);
  const barContents = classicBar(game, host, mySeat, testSound);
  const [bar, corner] = [find("#bar"), find("#corner")];
  let shown = "";

  function show(className: string, label: string, ...contents: Child[]): void {
    bar.className = className;
    bar.setAttribute("aria-label", label);
    fill(bar, ...contents, corner);
  }

  document.body.classList.toggle("managed", Boolean(host));
  game.watch(({ scene }) => {
    const classic = Boolean(scene.design.classic);
    if (shown === language() + classic) return;
    shown = language() + classic;
    if (classic) show("classic-bar", _("Controls"), ...barContents());
    else if (FOR_HOSTS && host) {
      const { clock, buyIn, rebuy, bust, undo } = host;
      const actions = el("div", { class: "player-actions" }, buyIn, rebuy, bust, undo);
      show(device === "desktop" ? "tray floating" : "tray", _("Controls"), clock, actions);
    } else if (mySeat) {
      const structure = button("", () => openStructure(game), _("Structure"));
      const payouts = button("", () => openPayouts(game), _("Payouts"));
      show("lookups", _("Look up"), mySeat, structure, payouts);
    } else show("floating", _("This screen"));
    game.draw(); // the stage may have a new size
  });
}
