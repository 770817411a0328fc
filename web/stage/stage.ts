/** The one renderer: a layout, drawn from a scene and a time. */

import { el, fill } from "../ui/dom.ts";
import { show, viewOf } from "./container.ts";
import { restyle } from "./css.ts";
import { type Fitting, fit } from "./fit.ts";
import { preloadFonts } from "./fonts.ts";
import { Moment } from "./moment.ts";
import { chooseScreen } from "./screens.ts";
import type { Background, Device, Layout, Scene, Screen } from "./types.ts";
import type { Pass, SizedView, View } from "./view.ts";

interface Size {
  width: number;
  height: number;
}

export interface StageOptions {
  device: Device;
  /** Draw at this size and scale to the host, as a monitor or a thumbnail does. */
  pretend?: Size;
}

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export class Stage {
  private readonly host: HTMLElement;
  private readonly options: StageOptions;
  private readonly element = el("div", { class: "stage" });
  private readonly backdrop = el("div", { class: "stage-screen" });
  private shown: { layout: Layout; screen: Screen; view: View } | undefined;
  private showing: SizedView[] = [];
  private size: Size = { width: 0, height: 0 };
  private placement = "";

  constructor(host: HTMLElement, options: StageOptions) {
    this.host = host;
    this.options = options;
    this.element.append(this.backdrop);
    host.classList.add("stage-host");
    fill(host, this.element);
  }

  draw(scene: Scene, now: number): Moment {
    const { layout } = scene.design;
    const resized = this.place(layout.aspect);
    const moment = new Moment(scene, now, { device: this.options.device, width: this.size.width });
    const screen = chooseScreen(layout.screens, (when) => moment.holds(when), now);
    if (!screen) return moment;

    const pass: Pass = { still: reducedMotion.matches, reshaped: resized, showing: [] };
    show(this.viewFor(layout, screen), moment, pass);
    this.showing = pass.showing;
    if (pass.reshaped) this.fitText(now);
    return moment;
  }

  private viewFor(layout: Layout, screen: Screen): View {
    if (this.shown?.layout === layout && this.shown.screen === screen) return this.shown.view;
    if (this.shown?.layout !== layout) preloadFonts(layout);
    const view = viewOf(screen.root, layout);
    this.shown = { layout, screen, view };
    this.element.dataset.screen = screen.name ?? "";
    restyle(this.backdrop, { background: backgroundOf(screen.bg) });
    fill(this.backdrop, view.element);
    return view;
  }

  /** Centre the stage in its host, in the layout's shape. True if anything moved. */
  private place(aspect: number | undefined): boolean {
    const room = { width: this.host.clientWidth, height: this.host.clientHeight };
    const placement = `${room.width} ${room.height} ${aspect}`;
    if (placement === this.placement) return false;
    this.placement = placement;

    const screen = this.options.pretend ?? room;
    const height = aspect ? Math.min(screen.height, screen.width / aspect) : screen.height;
    const width = aspect ? height * aspect : screen.width;
    const scale = Math.min(room.width / screen.width, room.height / screen.height) || 1;
    this.size = { width, height };
    restyle(this.element, {
      width: `${width}px`,
      height: `${height}px`,
      left: `${Math.round((room.width - width * scale) / 2)}px`,
      top: `${Math.round((room.height - height * scale) / 2)}px`,
      transform: scale === 1 ? undefined : `scale(${scale})`,
      "--vw": `${width / 100}px`,
      "--vh": `${height / 100}px`,
      "--vmin": `${Math.min(width, height) / 100}px`,
      "--vmax": `${Math.max(width, height) / 100}px`,
    });
    return true;
  }

  private fitText(now: number): void {
    const fittings = this.showing.map((view) => view.fitting(this.size.height / 100));
    fit(fittings.filter((fitting): fitting is Fitting => fitting !== undefined));
    for (const view of this.showing) view.fitted(now);

    // That was measured in a fallback face. Measure again when the real one arrives.
    if (document.fonts.status !== "loading") return;
    const began = performance.now();
    void document.fonts.ready.then(() => this.fitText(now + performance.now() - began));
  }
}

function backgroundOf(background: Background | undefined): string | undefined {
  const { color, gradient } = background ?? {};
  return gradient ? `linear-gradient(160deg, ${gradient.join(", ")})` : color;
}
