/** The one renderer: a layout, drawn from a scene and a time. */

import { el, fill } from "../ui/dom.ts";
import { holdVideos, KIND_LOADED } from "./cells/loading.ts";
import { restyle } from "./css.ts";
import { fit } from "./fit.ts";
import type { Size } from "./fitter.ts";
import { fontsSettled } from "./fonts.ts";
import { Layer } from "./layer.ts";
import { type CalledUp, Moment, withPlayer } from "./moment.ts";
import { Notices } from "./notices.ts";
import { chooseScreen } from "./screens.ts";
import type { Device, Layout, Playback, Scene, Screen } from "./types.ts";
import type { DrawPass, FitSearch, SizedView, View } from "./view.ts";

export interface StageOptions {
  device: Device;
  /** Draw at this size and scale to the host, as a monitor or a thumbnail does. */
  virtualSize?: Size;
  playback?: Playback;
  /** Called whenever boxes may have moved. */
  fitted?: () => void;
}

/** Options that only the editor uses. */
export interface Override {
  /** A card is drawn over the screen that it would cover. */
  screen?: Screen;
  /** The moment whose values a card shows, if not the present one. */
  cardMoment?: Moment;
  /** Changes when a card is to come in afresh. */
  turn?: number;
  /** Whether a change of screen has its transition. */
  moves?: boolean;
  reveals?: DrawPass["reveals"];
}

/** A hidden page ends no animations, so a transition is given up on after this long. */
const LONGEST_MOVE_MS = 3000;
const BLANK: Screen = { root: { col: [] } };

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export class Stage {
  readonly notices: Notices;
  private readonly host: HTMLElement;
  private readonly options: StageOptions;
  private readonly element = el("div", { class: "stage" });
  private base = new Layer();
  private card: Layer | undefined;
  /** When the card on show came in, which tells it from the next on the same screen. */
  private cardAt: number | undefined;
  private readonly layers = el("div", { class: "stage-layers" }, this.base.element);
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
    this.notices = new Notices(this.layers);
    this.element.append(this.layers, this.notices.element);
    host.classList.add("stage-host");
    fill(host, this.element);
    // A box that hugs a picture changes size when that arrives.
    this.element.addEventListener("load", () => this.fitAgain(), true);
    this.element.addEventListener(KIND_LOADED, () => this.drawAfresh(), true);
  }

  /** The element of the root box of the uppermost layer. */
  get root(): HTMLElement | undefined {
    return (this.card ?? this.base).view?.element;
  }

  draw(scene: Scene, now: number, override: Override = {}): Moment {
    const { layout } = scene.design;
    const resized = this.place(layout.aspect);
    this.timeOffsetMs = now - performance.now();
    this.latest = [scene, override];
    const viewer = { ...this.options, ...this.size };
    const moment = new Moment(scene, now, viewer);
    const asked = override.screen && { screen: override.screen, at: override.turn ?? 0 };
    const calledUp = (asCard: boolean): CalledUp | undefined =>
      asked ? (!asked.screen.overlay === !asCard ? asked : undefined) : moment.calledUp(asCard);
    const card = calledUp(true);
    const screen =
      calledUp(false)?.screen ?? chooseScreen(layout.screens, (w) => moment.holds(w), now) ?? BLANK;
    this.notices.message(moment, screen);

    const version = `${scene.snapshot.version}`;
    if (this.element.dataset.version !== version) this.element.dataset.version = version;

    // Nothing moves on the first drawing, or when a layout is saved.
    const moves =
      (override.moves ?? !asked) && layout === this.base.layout && !reducedMotion.matches;
    if (moves && screen !== this.base.screen) this.changeScreen(screen, layout);
    if (card?.at !== this.cardAt) this.changeCard(card, moves);
    this.cardAt = card?.at;

    const inputs = [
      ...[now, scene.snapshot, scene.structure, scene.prizes, scene.roster, scene.link],
      ...[scene.design.conditions, override.cardMoment],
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
    let changed = this.base.draw(screen, moment, pass);
    if (changed) {
      this.element.dataset.screen = screen.name ?? "";
      this.element.classList.toggle("stage-transparent", Boolean(layout.transparent));
    }
    if (card) {
      const seen = override.cardMoment ?? moment;
      const theirs = new Moment(
        card.player ? withPlayer(scene, card.player) : seen.scene,
        seen.now,
        viewer,
      );
      if (this.card?.draw(card.screen, theirs, pass)) changed = true;
    }
    if (moment.playback?.wanted) holdVideos(layout);
    if (pass.reshaped || resized || changed) this.fitText(now, resized);
    return moment;
  }

  /** Each showing text of the uppermost layer, and the size in pixels that it is drawn at. */
  textSizes(): { element: HTMLElement; px: number }[] {
    const sizes = [];
    for (const view of this.cellsToFit(true, new Set(), [this.card ?? this.base])) {
      const fitter = view.fitter(this.size.height / 100);
      if (fitter) sizes.push({ element: view.element, px: fitter.basePx * fitter.scale });
    }
    return sizes;
  }

  /** Brings in a new layer for the screen, if the change is one that should be seen to happen. */
  private changeScreen(screen: Screen, layout: Layout): void {
    const old = this.base;
    const how = screen.transition ?? old.screen?.transition ?? layout.transition ?? "none";
    if (how === "none") return;
    const boxes = old.shedFor(screen);
    if (!boxes) {
      this.base = new Layer();
      old.element.after(this.base.element);
    }
    this.base.element.classList.toggle("stage-stays", Boolean(boxes));
    this.move(boxes ?? old, `${how}-out`);
    this.move(this.base, `${how}-in`);
  }

  private changeCard(card: CalledUp | undefined, moves: boolean): void {
    const how = (screen?: Screen) =>
      (moves && (screen?.transition ?? this.base.layout?.transition)) || "none";
    if (this.card) this.move(this.card, `${how(this.card.screen)}-out`);
    this.card = card && new Layer();
    if (!this.card) return;
    this.card.element.classList.add("stage-card");
    this.layers.append(this.card.element);
    this.move(this.card, `${how(card?.screen)}-in`);
  }

  /** `stage.css` has an animation for each `move`. A layer that goes out is then removed. */
  private move({ element }: Layer, move: string): void {
    const finish = () => {
      if (element.dataset.move !== move) return;
      delete element.dataset.move;
      if (move.endsWith("out")) element.remove();
      else this.options.fitted?.();
    };
    element.dataset.move = move;
    if (move.startsWith("none")) finish();
    else setTimeout(finish, LONGEST_MOVE_MS);
    element.addEventListener("animationend", function ended({ animationName }) {
      if (!/^stage-(in|out)$/.test(animationName)) return;
      element.removeEventListener("animationend", ended);
      finish();
    });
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

  private cellsToFit(
    everything: boolean,
    opened: Set<View>,
    layers: (Layer | undefined)[],
  ): SizedView[] {
    const search: FitSearch = { everything, opened, found: [] };
    for (const layer of layers) {
      if (layer?.view && !layer.view.element.hidden) layer.view.cellsToFit(search);
    }
    return search.found;
  }

  private fitText(now: number, everything: boolean): void {
    const opened = new Set<View>();
    let views: SizedView[] = [];
    fit(() => {
      views = this.cellsToFit(everything, opened, [this.base, this.card]);
      const fitters = views.map((view) => view.fitter(this.size.height / 100));
      return fitters.filter((fitter) => fitter !== undefined);
    }, everything);
    for (const view of views) view.fitted(now);
    this.options.fitted?.();

    // The text was measured in a fallback font. Measure again when the real one arrives.
    if (document.fonts.status !== "loading" || this.awaitingFonts) return;
    this.awaitingFonts = true;
    void fontsSettled().then(() => {
      this.awaitingFonts = false;
      this.fitAgain();
    });
  }

  /** For when something that the cells were waiting for has arrived. */
  drawAfresh(): void {
    if (!this.latest) return;
    const [scene, override] = this.latest;
    this.base.clear();
    this.card?.clear();
    this.draw(scene, this.timeOffsetMs + performance.now(), override);
  }

  private fitAgain(): void {
    this.fitText(this.timeOffsetMs + performance.now(), true);
  }
}
