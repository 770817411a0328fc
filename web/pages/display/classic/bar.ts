/** The classic timer's bar. A host's popups need a newer browser, so they are a bundle apart. */

import { CircleHelp, DollarSign, type IconNode, ListOrdered, RotateCcw, Settings } from "lucide";
import type { LiveGame } from "../../../live/live-game.ts";
import { smallCopyOf } from "../../../stage/images.ts";
import { button, icon, named } from "../../../ui/buttons.ts";
import { openDialog } from "../../../ui/dialog.ts";
import { type Child, el, fill, find, setHidden } from "../../../ui/dom.ts";
import { remember } from "../../../ui/memory.ts";
import { toastFailure } from "../../../ui/toast.ts";
import type { HostButtons } from "../controls.ts";
import { openStructure } from "../lookups.ts";

export type TestSound = (name: string) => void;
export type Popup = "players" | "structure" | "setup" | "restart" | "createCodes" | "loadCode";

/** What this page and that bundle hand each other, as the detail of a `classic` event. */
export interface Meeting {
  game: LiveGame;
  testSound: TestSound;
  hasCodes(has: boolean): void;
  open?(popup: Popup): void;
}

export class ClassicBar {
  private readonly game: LiveGame;
  private readonly host: HostButtons | undefined;
  private readonly meeting: Meeting;
  private readonly club = el("a", { class: "club-link", target: "_blank", rel: "noopener" });
  private readonly codes = el("div", { hidden: true });
  private loading = false;

  constructor(game: LiveGame, host: HostButtons | undefined, testSound: TestSound) {
    this.game = game;
    this.host = host;
    this.meeting = { game, testSound, hasCodes: (has) => setHidden(this.codes, has) };
    let shown = "";
    game.watch((moment) => {
      const [name = "", link] = ["club.name", "club.link"].map((one) => moment.text(one));
      const { logo } = moment.scene.snapshot;
      if (shown === [name, link, logo].join()) return;
      shown = [name, link, logo].join();
      fill(this.club, logo && el("img", { src: smallCopyOf(logo), alt: "" }), name || link);
      if (link) this.club.href = `//${link}`;
      else this.club.removeAttribute("href");
    });
  }

  parts(mySeat?: HTMLElement): Child[] {
    const { host } = this;
    const help = named(button("", openHelp, icon(CircleHelp)), "Help");
    if (this.game.scene.tv) return [this.club];
    remember("clock", location.pathname + location.search);
    if (!host) {
      const structure = button("", () => openStructure(this.game), "Structure");
      const unload = el("a", { class: "button", href: "/clock#load" }, "Unload Code");
      const pill = el("span", { class: "pill" }, "Public");
      return [el("div", { class: "watching" }, pill, mySeat, structure, help, unload), this.club];
    }
    this.load();
    const popup = (which: Popup, name: string, face?: IconNode) =>
      named(
        button("", () => this.open(which), face ? icon(face) : name),
        name,
      );
    fill(this.codes, popup("createCodes", "Create Codes"), popup("loadCode", "Load Code"));
    return [
      el("div", {}, host.buyIn, host.rebuy, host.bust, host.undo),
      host.clock,
      el(
        "div",
        {},
        popup("players", "Players & Payouts", DollarSign),
        popup("structure", "Structure", ListOrdered),
        popup("restart", "Restart", RotateCcw),
        popup("setup", "Setup", Settings),
        help,
      ),
      this.codes,
      this.club,
    ];
  }

  /** At once, so that the backup code is there if the server goes. */
  private load(): void {
    if (this.loading) return;
    this.loading = true;
    const at = (file: string) => `/static/${file}?v=${this.game.boot.build}`;
    const script = el("script", { src: at("classic.js") });
    script.onload = () => dispatchEvent(new CustomEvent("classic", { detail: this.meeting }));
    script.onerror = () => {
      this.loading = false;
    };
    document.head.append(el("link", { rel: "stylesheet", href: at("classic.css") }), script);
  }

  private open(popup: Popup, patience = 30): void {
    this.load();
    if (this.meeting.open) this.meeting.open(popup);
    else if (patience) setTimeout(() => this.open(popup, patience - 1), 100);
    else
      toastFailure("That could not be opened. It needs a connection, and a browser from 2023 on.");
  }
}

function openHelp(): void {
  openDialog("Help", find<HTMLTemplateElement>("#help").content.cloneNode(true));
}
