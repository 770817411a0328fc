/** What stands under the stage: a host's tray, a phone's lookups, or the classic bar. It follows the game. */

import { Undo2 } from "lucide";
import { Commands } from "../../api/commands.ts";
import type { Trim } from "../../api/generated/wire.ts";
import type { LiveGame } from "../../live/live-game.ts";
import { bindKeys, transport } from "../../parts/transport.ts";
import type { Device } from "../../stage/types.ts";
import { button, icon } from "../../ui/buttons.ts";
import { el, fill, find } from "../../ui/dom.ts";
import { ClassicBar, type TestSound } from "./classic/bar.ts";
import { openPayouts, openStructure } from "./lookups.ts";
import { mySeatButton } from "./my-seat.ts";

export interface HostButtons {
  commands: Commands;
  clock: HTMLElement;
  buyIn: HTMLButtonElement;
  rebuy: HTMLButtonElement;
  bust: HTMLButtonElement;
  undo: HTMLButtonElement;
}

export function addControls(game: LiveGame, device: Device, testSound: TestSound): void {
  const { manager } = game.boot;
  const host = manager && hostButtons(game, new Commands(manager));
  const strip = el("div", { attrs: { role: "group" } });
  const bar = new ClassicBar(game, host, testSound);
  const mySeat = device === "desktop" || host || game.scene.tv ? undefined : mySeatButton(game);
  let shown: Trim | undefined | null = null;

  game.watch(({ scene: { design } }) => {
    const { classic } = design;
    if (classic === shown) return;
    const switched = shown === null || Boolean(shown) !== Boolean(classic);
    shown = classic;
    dress(classic);
    if (switched) {
      document.body.classList.toggle("managed", Boolean(host && !classic));
      strip.className = classic ? "classic-bar" : host ? "tray" : "lookups";
      strip.setAttribute("aria-label", classic || host ? "Controls" : "Look up");
      document.body.classList.toggle("looking", Boolean(mySeat));
      if (classic) fill(strip, ...bar.parts(mySeat));
      else if (host)
        fill(
          strip,
          host.clock,
          el("div", { class: "player-actions" }, host.buyIn, host.rebuy, host.bust, host.undo),
        );
      else
        fill(
          strip,
          mySeat,
          button("", () => openStructure(game), "Structure"),
          button("", () => openPayouts(game), "Payouts"),
        );
      if (classic || host || mySeat) find("#window").after(strip);
      else strip.remove();
    }
    game.draw(); // the stage may have a new size
  });
}

function hostButtons(game: LiveGame, commands: Commands): HostButtons {
  const keyed = (key: string, one: HTMLButtonElement) =>
    Object.assign(one, { title: `Key: ${key}` });
  const buyIn = keyed(
    "B",
    button("", () => commands.act({ type: "register" }), "Buy-in"),
  );
  const rebuy = keyed(
    "R",
    button("", () => commands.forSomeone("rebuy"), "Rebuy"),
  );
  const bust = keyed(
    "K",
    button("danger", () => commands.forSomeone("bust"), "Bust"),
  );
  const undo = button("", () => commands.undoLast(), icon(Undo2), "Undo");
  bindKeys({ b: buyIn, r: rebuy, k: bust });
  return { commands, clock: transport(game, commands, true), buyIn, rebuy, bust, undo };
}

function dress(trim: Trim | undefined): void {
  const { style, classList } = document.body;
  classList.toggle("classic", Boolean(trim));
  style.cssText = "";
  if (!trim) return;
  for (const [name, colour] of Object.entries(trim.colours)) style.setProperty(name, colour);
  style.setProperty("--narrow-height", `${100 * trim.narrowHeight}%`);
}
