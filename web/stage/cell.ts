import { el } from "../ui/dom.ts";
import type { Content } from "./cells/content.ts";
import { contentFor } from "./cells/index.ts";
import { restyle, toStageCss } from "./css.ts";
import { Fitter } from "./fitter.ts";
import { fontStack } from "./fonts.ts";
import { backgroundImageStyles } from "./images.ts";
import { DEFAULT_SIZE, type Look, lookReader } from "./look.ts";
import type { Moment } from "./moment.ts";
import { type Direction, Scroller } from "./scroll.ts";
import type { CellNode, LayoutNode } from "./types.ts";
import {
  boxStyles,
  type DrawPass,
  type FitSearch,
  type ParentContext,
  type SizedView,
  sameContext,
  type View,
} from "./view.ts";

export class CellView implements View, SizedView {
  readonly element: HTMLElement;
  node: CellNode;
  private context: ParentContext;
  private readonly frame: HTMLElement;
  private readonly content: Content;
  /** A second copy that follows the content as it scrolls up, so that the loop has no seam. */
  private readonly copy: Content | undefined;
  private readonly scroller: Scroller | undefined;
  private readonly sizing: Fitter;
  private readonly lookAt: (moment: Moment, panels: boolean) => Look;
  private look: Look | undefined;
  private shape: string | null | undefined;
  private direction: Direction | undefined;

  constructor(node: CellNode, context: ParentContext) {
    const { cell } = node;
    this.node = node;
    this.context = context;
    this.lookAt = lookReader(cell);
    this.content = contentFor(cell);
    this.copy = cell.scroll === "up" ? contentFor(cell) : undefined;
    this.copy?.element.classList.add("stage-copy");
    this.copy?.element.setAttribute("aria-hidden", "true");
    const track = el("div", { class: "stage-track" }, this.content.element, this.copy?.element);
    this.frame = el("div", { class: `stage-frame stage-${this.content.kind}-frame` }, track);
    this.scroller = cell.scroll && new Scroller(this.frame, track);
    this.sizing = new Fitter(this.frame, track);
    this.element = el("div", { class: "stage-box stage-cell" }, this.frame);
  }

  adopt(node: LayoutNode, context: ParentContext): boolean {
    if (!("cell" in node) || node.cell !== this.node.cell) return false;
    if (node !== this.node || !sameContext(this.context, context)) this.look = undefined;
    this.node = node;
    this.context = context;
    return true;
  }

  update(moment: Moment, pass: DrawPass): boolean {
    const wanted = moment.holds(this.node.cell.when);
    if (!wanted && !pass.reveals(this.node)) return this.hide();
    const look = this.lookAt(moment, this.context.panels);
    const direction = this.directionOf(look, pass.still);
    const shape = this.content.update(moment, look);
    this.copy?.update(moment, look);

    const restyled = look !== this.look || direction !== this.direction;
    if (restyled || shape !== this.shape) {
      this.look = look;
      this.direction = direction;
      this.shape = shape;
      if (restyled) this.paint(look);
      this.sizing.stale = true;
      pass.reshaped += 1;
    }
    const showing = wanted && (shape !== null || Boolean(look.bgImage));
    if (!showing && !pass.reveals(this.node)) return this.hide();
    return showing;
  }

  cellsToFit({ found }: FitSearch): void {
    found.push(this);
  }

  fitter(vh: number): Fitter | undefined {
    if (this.content.kind === "picture" || this.isTicker) return undefined;
    this.sizing.mode = this.look?.fit ? "fill" : this.direction === "up" ? "width" : "shrink";
    this.sizing.basePx = (this.look?.size ?? DEFAULT_SIZE) * vh;
    this.sizing.anchored = this.context.anchored;
    return this.sizing;
  }

  fitted(now: number): void {
    this.content.arrange?.();
    this.scroller?.settle(this.node.cell, this.direction, now);
  }

  private directionOf(look: Look, still: boolean): Direction | undefined {
    const { kind } = this.content;
    if (look.fit || kind === "picture" || look.chips) return undefined;
    if (!still) return look.scroll;
    return look.scroll === "left" && (kind === "text" || look.payouts) ? "turn" : undefined;
  }

  private get isTicker(): boolean {
    return this.direction === "left" || this.direction === "turn";
  }

  private hide(): false {
    this.scroller?.forget();
    return false;
  }

  private paint(look: Look): void {
    const { node, context, frame } = this;
    const gradient = context.panels ? node.bg : undefined;
    const family = fontStack(look.font);
    restyle(this.element, {
      ...boxStyles(node, context),
      padding: node.pad ?? look.pad,
      border: node.border ?? look.border,
      // The format paints a plain colour only from inside `cell`, and a gradient only from beside it.
      "background-color": look.bg,
      "background-image": gradient,
      ...backgroundImageStyles(look.bgImage, look.bgImageFit ?? "stretch", gradient),
      color: look.color,
      opacity: look.opacity,
      "font-size": `${look.size ?? DEFAULT_SIZE}vh`,
      "font-family": family,
      "font-weight": look.bold ? 700 : undefined,
      "font-style": look.italic ? "italic" : undefined,
      "text-transform": look.capitals ? "uppercase" : undefined,
      "text-shadow": look.textShadow,
      "-webkit-text-stroke": look.outline,
    });
    this.element.classList.toggle("stage-overlay", Boolean(node.overlay));
    this.element.classList.toggle("stage-pulse", look.pulses && look.opacity !== 0);
    frame.style.setProperty("--spacing", toStageCss(look.spacing ?? ""));
    const elastic = this.isTicker || Boolean(look.progress);
    this.element.classList.toggle("stage-elastic", elastic);
    this.sizing.face = { family, bold: Boolean(look.bold), capitals: look.capitals };
    frame.dataset.align = look.align ?? "center";
    frame.classList.toggle("stage-fit", Boolean(look.fit));
    frame.classList.toggle("stage-rolls", this.direction === "up");
    frame.classList.toggle("stage-ticker", this.direction === "left");
    frame.classList.toggle("stage-turns", this.direction === "turn");
    if (this.isTicker) this.sizing.reset();
  }
}
