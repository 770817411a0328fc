/** What any layout is shown with: the host's message, moves and a caption above it, and the flash. */

import { el, showText } from "../ui/dom.ts";
import { _ } from "../words/index.ts";
import type { Moment } from "./moment.ts";
import { makeRoom } from "./room.ts";
import type { Screen } from "./types.ts";

const LONG_MESSAGE = 40;
const MAX_IN_ONE_COLUMN = 4;
const MAX_IN_TWO_COLUMNS = 30;
/** A longer line wraps, rather than shrink all the others. */
const LONGEST_LINE = 56;
const LETTER_EM = 0.58;
const LINE_EM = 1.2;

export class Notices {
  private readonly banner = line("stage-message");
  private readonly moves = line("stage-moves");
  private readonly subtitle = line("stage-caption");
  readonly element = el("div", { class: "stage-notices" }, this.banner, this.moves, this.subtitle);
  private readonly picture: HTMLElement;
  private screen: Screen | undefined;
  private source = "";

  /** `picture` holds the layout, and makes room for the notices. */
  constructor(picture: HTMLElement) {
    this.picture = picture;
    picture.classList.add("makes-room");
  }

  /** Shows the message or the winner, and the moves, unless the screen has its own cell for that. */
  message(moment: Moment, screen: Screen): void {
    const winner = moment.text("players.winner");
    const news = moment.message || (winner && _("{name} wins!", { name: winner }));
    if ((news || moment.moves) && screen !== this.screen) {
      this.screen = screen;
      this.source = JSON.stringify(screen).toLowerCase();
    }
    const unless = (element: string, text: string) => (this.source.includes(element) ? "" : text);
    const moves = unless("<message>", moment.moves);
    write(this.banner, unless(moment.message ? "<message>" : "<players.winner>", news));
    write(this.moves, moves);
    this.fitLines(moves.split("\n"));
    this.makeRoom();
  }

  private makeRoom(): void {
    const { banner, moves, subtitle } = this;
    makeRoom(this.picture, banner.offsetHeight + moves.offsetHeight + subtitle.offsetHeight, 0);
  }

  /** A list of moves takes no more than half of the height, however long it is. */
  private fitLines(lines: string[]): void {
    const { style, classList } = this.moves;
    classList.toggle("stage-lines", lines.length > 1);
    if (lines.length < 2) {
      if (style.fontSize) style.cssText = "";
      return;
    }
    const { clientWidth: width, clientHeight: height } = this.element;
    const across = width > height && lines.length > MAX_IN_ONE_COLUMN ? 2 : 1;
    const columns = across + (lines.length > MAX_IN_TWO_COLUMNS ? 1 : 0);
    const letters = Math.min(LONGEST_LINE, Math.max(...lines.map((one) => one.length)));
    const size = Math.min(
      0.05 * Math.min(width, height),
      (0.5 * height) / (LINE_EM * Math.ceil(lines.length / columns)),
      (0.88 * width) / (LETTER_EM * letters * columns),
    );
    style.fontSize = `${size}px`;
    style.columnCount = `${columns}`;
    style.textAlign = columns > 1 ? "left" : "";
  }

  caption(text: string): void {
    write(this.subtitle, text);
    this.makeRoom();
  }

  flash(): void {
    this.element.querySelector(".stage-flash")?.remove();
    const frame = this.element.appendChild(el("div", { class: "stage-flash" }));
    frame.addEventListener("animationend", () => frame.remove());
  }
}

function write(notice: HTMLElement, text: string): void {
  showText(notice, text);
  notice.classList.toggle("stage-long", text.length > LONG_MESSAGE);
  notice.classList.toggle("stage-longest", text.length > 4 * LONG_MESSAGE);
}

function line(kind: string): HTMLElement {
  return el("p", { class: kind, hidden: true, attrs: { role: "status" } });
}
