/** The one renderer: a layout, drawn from a scene and a time. */

import { el, fill } from "../ui/dom.ts";
import { KIND_LOADED } from "./cells/loading.ts";
import { show, viewOf } from "./container.ts";
import { colourVariables, restyle, type Styles } from "./css.ts";
import { fit } from "./fit.ts";
import type { Size } from "./fitter.ts";
import { backgroundImageStyles } from "./images.ts";
import { Moment } from "./moment.ts";
import { Notices } from "./notices.ts";
import { chooseScreen } from "./screens.ts";
import type { Background, Device, Layout, Scene, Screen } from "./types.ts";
import type { DrawPass, FitSearch, SizedView, View } from "./view.ts";

export interface StageOptions {
  device: Device;
  /** Draw at this size and scale to the host, as a monitor or a thumbnail does. */
  virtualSize?: Size;
  /** Called whenever boxes may have moved. */
  fitted?: () => void;
}

/** Options that only the editor uses. */
export interface Override {
  screen?: Screen;
  reveals?: DrawPass["reveals"];
}

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export class Stage {
  readonly notices = new Notices();
  private readonly host: HTMLElement;
  private readonly options: StageOptions;
  private readonly element = el("div", { class: "stage" });
  private readonly backdrop = el("div", { class: "stage-screen" });
  private layout: Layout | undefined;
  private screen: Screen | undefined;
  private view: View | undefined;
  private awaitingFonts = false;
  private inputs: unknown[] = [];
  private size: Size = { width: 0, height: 0 };
  private placement = "";
  /** The scene's time minus `performance.now()`. */
  private timeOffsetMs = 0;
  private latest: [Scene, Override] | undefined;

  constructor(host: HTMLElement, options: StageOptions) {
    this.host = host;
    this.options = options;
    this.element.append(this.backdrop, this.notices.element);
    host.classList.add("stage-host");
    fill(host, this.element);
    // A box that hugs a picture changes size when that arrives.
    this.element.addEventListener("load", () => this.fitAgain(), true);
    this.element.addEventListener(KIND_LOADED, () => this.drawAfresh(), true);
  }

  /** The element of the screen's root box. */
  get root(): HTMLElement | undefined {
    return this.view?.element;
  }

  draw(scene: Scene, now: number, override: Override = {}): Moment {
    const { layout } = scene.design;
    const resized = this.place(layout.aspect);
    this.timeOffsetMs = now - performance.now();
    this.latest = [scene, override];
    const moment = new Moment(scene, now, { device: this.options.device, width: this.size.width });
    const screen =
      override.screen ??
      moment.takeover ??
      chooseScreen(layout.screens, (w) => moment.holds(w), now);
    if (!screen) return moment;
    this.notices.message(moment, screen);
    const taken = this.notices.height / this.size.height;
    this.element.style.setProperty("--make-way", taken ? `scale(${1 - taken})` : "none");

    const version = `${scene.snapshot.version}`;
    if (this.element.dataset.version !== version) this.element.dataset.version = version;

    const changed = layout !== this.layout || screen !== this.screen;
    const inputs = [
      ...[now, scene.snapshot, scene.structure, scene.prizes, scene.roster, scene.link],
      scene.design.conditions,
      ...[layout.styles, layout.theme?.fonts, layout.customElements],
      ...[this.placement, reducedMotion.matches],
    ];
    const pass: DrawPass = {
      still: reducedMotion.matches,
      reveals: override.reveals ?? (() => false),
      reshaped: 0,
      onlyBoxesChanged: inputs.every((input, index) => input === this.inputs[index]),
    };
    this.inputs = inputs;
    show(changed || !this.view ? this.change(layout, screen) : this.view, moment, pass);
    if (pass.reshaped || resized || changed) this.fitText(now, resized);
    return moment;
  }

  /** Each showing text, and the size in pixels that it is drawn at. */
  textSizes(): { element: HTMLElement; px: number }[] {
    const sizes = [];
    for (const view of this.cellsToFit(true, new Set())) {
      const fitter = view.fitter(this.size.height / 100);
      if (fitter) sizes.push({ element: view.element, px: fitter.basePx * fitter.scale });
    }
    return sizes;
  }

  private change(layout: Layout, screen: Screen): View {
    const context = { gap: "0", anchored: true, panels: layout.panelColours !== false };
    const view = viewOf(screen.root, context, this.view);
    if (view !== this.view) fill(this.backdrop, view.element);
    if (!this.screen || screen.bg !== this.screen.bg || layout.theme !== this.layout?.theme) {
      const colours = colourVariables(layout.theme?.colours);
      restyle(this.backdrop, { ...colours, ...backgroundOf(screen.bg) });
    }
    this.element.dataset.screen = screen.name ?? "";
    this.element.classList.toggle("stage-transparent", Boolean(layout.transparent));
    this.layout = layout;
    this.screen = screen;
    this.view = view;
    return view;
  }

  /** Centre the stage in its host, in the layout's shape. True if anything moved. */
  private place(aspect: number | undefined): boolean {
    const room = { width: this.host.clientWidth, height: this.host.clientHeight };
    const placement = `${room.width} ${room.height} ${aspect}`;
    if (placement === this.placement) return false;
    this.placement = placement;

    const screen = this.options.virtualSize ?? room;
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

  private cellsToFit(everything: boolean, opened: Set<View>): SizedView[] {
    const search: FitSearch = { everything, opened, found: [] };
    if (this.view && !this.view.element.hidden) this.view.cellsToFit(search);
    return search.found;
  }

  private fitText(now: number, everything: boolean): void {
    const opened = new Set<View>();
    let views: SizedView[] = [];
    fit(() => {
      views = this.cellsToFit(everything, opened);
      const fitters = views.map((view) => view.fitter(this.size.height / 100));
      return fitters.filter((fitter) => fitter !== undefined);
    }, everything);
    for (const view of views) view.fitted(now);
    this.options.fitted?.();

    // The text was measured in a fallback font. Measure again when the real one arrives.
    if (document.fonts.status !== "loading" || this.awaitingFonts) return;
    this.awaitingFonts = true;
    void document.fonts.ready.then(() => {
      this.awaitingFonts = false;
      this.fitAgain();
    });
  }

  private drawAfresh(): void {
    if (!this.latest) return;
    const [scene, override] = this.latest;
    this.view = undefined;
    this.draw(scene, this.timeOffsetMs + performance.now(), override);
  }

  private fitAgain(): void {
    this.fitText(this.timeOffsetMs + performance.now(), true);
  }
}

function backgroundOf(background: Background | undefined): Styles {
  const { color, gradient, image, imageFit = "cover" } = background ?? {};
  const plain = gradient && !image ? `linear-gradient(160deg, ${gradient.join(", ")})` : color;
  return { background: plain, ...backgroundImageStyles(image, imageFit) };
}
