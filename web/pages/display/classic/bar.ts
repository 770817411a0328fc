/** The bar under the classic timer. */

import { CircleHelp, DollarSign, type IconNode, ListOrdered, RotateCcw, Settings } from "lucide";
import type { LiveGame } from "../../../live/live-game.ts";
import type { Display, Popup } from "../../../parts/classic-popups.ts";
import { smallCopyOf } from "../../../stage/images.ts";
import { button, icon, named } from "../../../ui/buttons.ts";
import { openDialog } from "../../../ui/dialog.ts";
import { type Child, el, fill, find, setHidden } from "../../../ui/dom.ts";
import { remember } from "../../../ui/memory.ts";
import { _ } from "../../../words/index.ts";
import type { HostButtons } from "../host-buttons.ts";
import { openStructure } from "../lookups.ts";
import { loadPopups, openPopup } from "./popups.ts";

/** Returns a function that gives the bar's contents each time the game turns classic. */
export function classicBar(
  game: LiveGame,
  host: HostButtons | undefined,
  mySeat: HTMLElement | undefined,
  testSound: Display["testSound"],
): () => Child[] {
  const club = clubLink(game);
  const codes = el("div", { class: "buttons", hidden: true });
  followColours(game);

  return () => {
    if (game.scene.tv) return [club];
    remember("clock", location.pathname + location.search);
    const help = named(button("", openHelp, icon(CircleHelp)), _("Help"));
    if (!FOR_HOSTS || !host) {
      const structure = button("", () => openStructure(game), _("Structure"));
      const unload = el("a", { class: "button", href: "/clock#load" }, _("Unload Code"));
      const pill = el("span", { class: "pill" }, _("Public"));
      return [el("div", { class: "buttons" }, pill, mySeat, structure, help, unload), club];
    }
    const { outbox, manager } = host.commands;
    const setHasCodes = (has: boolean) => setHidden(codes, has);
    const display: Display = { outbox, manager, testSound, setHasCodes };
    const popup = (which: Popup, name: string, face?: IconNode) =>
      named(
        button("", () => openPopup(display, which), face ? icon(face) : name),
        name,
      );
    void loadPopups(display); // now, so that the backup code is at hand if the server goes down
    fill(codes, popup("createCodes", _("Create Codes")), popup("loadCode", _("Load Code")));
    return [
      el("div", { class: "buttons" }, host.buyIn, host.rebuy, host.bust, host.undo),
      host.clock,
      el(
        "div",
        { class: "buttons" },
        popup("players", _("Players & Payouts"), DollarSign),
        popup("structure", _("Structure"), ListOrdered),
        popup("restart", _("Restart"), RotateCcw),
        popup("setup", _("Setup"), Settings),
        help,
      ),
      codes,
      club,
    ];
  };
}

function clubLink(game: LiveGame): HTMLElement {
  const club = el("a", { class: "club-link", target: "_blank", rel: "noopener" });
  let shown = "";
  game.watch((moment) => {
    const [name, link] = [moment.text("club.name"), moment.text("club.link")];
    const { logo } = moment.scene.snapshot;
    if (shown === [name, link, logo].join()) return;
    shown = [name, link, logo].join();
    fill(club, logo && el("img", { src: smallCopyOf(logo), alt: "" }), name || link);
    if (link) club.href = `//${link}`;
    else club.removeAttribute("href");
  });
  return club;
}

/** The page around the stage takes the classic timer's colour scheme. */
function followColours(game: LiveGame): void {
  const { style, classList } = document.body;
  let shown: unknown;
  game.watch(({ scene }) => {
    const { classic } = scene.design;
    if (classic === shown) return;
    shown = classic;
    classList.toggle("classic", Boolean(classic));
    style.cssText = "";
    if (classic) {
      for (const [name, colour] of Object.entries(classic.colours)) style.setProperty(name, colour);
      style.setProperty("--narrow-height", `${100 * classic.narrowHeight}%`);
    }
    game.draw(); // the stage may have a new size
  });
}

function openHelp(): void {
  openDialog(_("Help"), find<HTMLTemplateElement>("#help").content.cloneNode(true));
}
