/** What lies over any layout: the host's message, a caption, and the flash. */

import { el, setHidden, setText } from "../ui/dom.ts";
import type { Moment } from "./moment.ts";
import type { Screen } from "./types.ts";

const LONG_MESSAGE = 40;

export class Notices {
  readonly element = el("div", { class: "stage-notices" });
  private readonly banner = line("stage-message");
  private readonly subtitle = line("stage-caption");
  private screen: Screen | undefined;
  private source = "";

  constructor() {
    this.element.append(this.banner, this.subtitle);
  }

  /** The message or the winner, unless the screen has a place of its own for that. */
  message(moment: Moment, screen: Screen): void {
    const winner = moment.text("players.winner");
    const news = moment.message || (winner && `${winner} wins!`);
    if (news && screen !== this.screen) {
      this.screen = screen;
      this.source = JSON.stringify(screen).toLowerCase();
    }
    const text = this.source.includes(moment.message ? "<message>" : "<players.winner>")
      ? ""
      : news;
    show(this.banner, text);
    this.banner.classList.toggle("stage-long", text.length > LONG_MESSAGE);
    this.banner.classList.toggle("stage-longest", text.length > 4 * LONG_MESSAGE);
  }

  caption(text: string): void {
    show(this.subtitle, text);
  }

  flash(): void {
    this.element.querySelector(".stage-flash")?.remove();
    const frame = this.element.appendChild(el("div", { class: "stage-flash" }));
    frame.addEventListener("animationend", () => frame.remove());
  }
}

function line(kind: string): HTMLElement {
  return el("p", { class: kind, hidden: true, attrs: { role: "status" } });
}

function show(element: HTMLElement, text: string): void {
  setText(element, text);
  setHidden(element, !text);
}
