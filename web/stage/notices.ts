/** What lies over any layout: the host's message, a caption, and the flash. */

import { el, setHidden, setText } from "../ui/dom.ts";
import type { Screen } from "./types.ts";

const LONG_MESSAGE = 40;

export class Notices {
  readonly element = el("div", { class: "stage-notices" });
  private readonly banner = line("stage-message");
  private readonly subtitle = line("stage-caption");
  private screen: Screen | undefined;
  private drawsItsOwn = false;

  constructor() {
    this.element.append(this.banner, this.subtitle);
  }

  message(text: string, screen: Screen): void {
    if (text && screen !== this.screen) {
      this.screen = screen;
      this.drawsItsOwn = /<message>/i.test(JSON.stringify(screen));
    }
    show(this.banner, this.drawsItsOwn ? "" : text);
    this.banner.classList.toggle("stage-long", text.length > LONG_MESSAGE);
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
