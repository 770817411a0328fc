import { el } from "../ui/dom.ts";
import type { Content } from "./cells/content.ts";
import { contentFor } from "./cells/index.ts";
import { onStage, restyle } from "./css.ts";
import type { Fitting } from "./fit.ts";
import { fontStack } from "./fonts.ts";
import { type Look, lookReader } from "./look.ts";
import type { Moment } from "./moment.ts";
import { type Direction, Scroller } from "./scroll.ts";
import type { CellNode } from "./types.ts";
import { boxClass, boxStyles, type Pass, type Setting, type SizedView, type View } from "./view.ts";

const DEFAULT_SIZE = 2.4;

export class CellView implements View, SizedView {
  readonly element: HTMLElement;
  private readonly node: CellNode;
  private readonly setting: Setting;
  private readonly frame: HTMLElement;
  private readonly track: HTMLElement;
  private readonly content: Content;
  /** Follows the content while it rolls up, so that the loop has no seam. */
  private readonly copy: Content | undefined;
  private readonly scroller: Scroller | undefined;
  private readonly lookAt: (moment: Moment) => Look;
  private look: Look | undefined;
  private shape: string | null | undefined;
  private direction: Direction | undefined;

  constructor(node: CellNode, setting: Setting) {
    const { cell } = node;
    this.node = node;
    this.setting = setting;
    this.lookAt = lookReader(cell);
    this.content = contentFor(cell);
    this.copy = cell.scroll === "up" ? contentFor(cell) : undefined;
    this.copy?.element.classList.add("stage-copy");
    this.copy?.element.setAttribute("aria-hidden", "true");
    this.track = el("div", { class: "stage-track" }, this.content.element, this.copy?.element);
    this.frame = el("div", {}, this.track);
    this.scroller = cell.scroll && new Scroller(this.frame, this.track);
    this.element = el("div", { class: boxClass("cell", node) }, this.frame);
  }

  update(moment: Moment, pass: Pass): boolean {
    if (!moment.holds(this.node.cell.when)) return this.hide();
    const look = this.lookAt(moment);
    const scrolls = !pass.still && !look.fit && this.content.kind !== "picture";
    const direction = scrolls ? look.scroll : undefined;
    if (look !== this.look || direction !== this.direction) {
      pass.reshaped ||= look.bold !== this.look?.bold || direction !== this.direction;
      this.look = look;
      this.direction = direction;
      this.paint(look);
    }

    const shape = this.content.update(moment, look);
    this.copy?.update(moment, look);
    if (shape === null && !look.bgImage) return this.hide();
    pass.reshaped ||= shape !== this.shape;
    this.shape = shape;
    pass.showing.push(this);
    return true;
  }

  fitting(vh: number): Fitting | undefined {
    if (this.content.kind === "picture" || this.direction === "left") return undefined;
    const mode = this.look?.fit ? "fill" : this.direction === "up" ? "width" : "shrink";
    const basePx = (this.look?.size ?? DEFAULT_SIZE) * vh;
    return { frame: this.frame, text: this.track, mode, basePx };
  }

  fitted(now: number): void {
    this.scroller?.settle(this.node.cell, this.direction, now);
  }

  private hide(): false {
    this.scroller?.forget();
    return false;
  }

  private paint(look: Look): void {
    const { node, setting, frame } = this;
    restyle(this.element, {
      ...boxStyles(node, setting),
      padding: node.pad ?? look.pad,
      border: node.border ?? look.border,
      // The format paints a plain colour only from inside `cell`, and a gradient only from beside it.
      "background-color": look.bg,
      "background-image": setting.panels ? node.bg : undefined,
      color: look.color,
      opacity: look.opacity,
      "font-size": `${look.size ?? DEFAULT_SIZE}vh`,
      "font-family": look.font && fontStack(look.font),
      "font-weight": look.bold ? 700 : undefined,
    });
    this.element.classList.toggle("stage-pulse", look.pulses && look.opacity !== 0);
    frame.style.setProperty("--spacing", onStage(look.spacing ?? ""));
    frame.classList.add("stage-frame", `stage-${this.content.kind}-frame`);
    frame.classList.add(`stage-${look.align ?? "center"}`);
    frame.classList.toggle("stage-fit", Boolean(look.fit));
    frame.classList.toggle("stage-rolls", this.direction === "up");
    frame.classList.toggle("stage-ticker", this.direction === "left");
    if (this.direction === "left") frame.style.fontSize = "";
  }
}
