import { el } from "../ui/dom.ts";
import type { Content } from "./cells/content.ts";
import { contentFor } from "./cells/index.ts";
import { show, viewOf } from "./container.ts";
import { colourVariables, restyle, type Styles } from "./css.ts";
import { backgroundImageStyles } from "./images.ts";
import type { Look } from "./look.ts";
import type { Moment } from "./moment.ts";
import type { Background, Layout, Screen } from "./types.ts";
import type { DrawPass, View } from "./view.ts";

/** One screen as it is drawn. A stage has one, and a second while a card lies over it. */
export class Layer {
  readonly element = el("div", { class: "stage-screen" });
  layout: Layout | undefined;
  screen: Screen | undefined;
  view: View | undefined;
  private video: Content | undefined;

  /** Returns true if the screen or its layout is not the one that was drawn last. */
  draw(screen: Screen, moment: Moment, pass: DrawPass): boolean {
    const { layout } = moment.scene.design;
    const changed = layout !== this.layout || screen !== this.screen;
    show(changed || !this.view ? this.change(layout, screen) : this.view, moment, pass);
    this.video?.update(moment, {} as Look);
    return changed;
  }

  /**
   * If `next` has the same video behind it, this layer stays, and its boxes are handed to a new
   * one that can leave without it. A player that is moved or made again starts afresh.
   */
  shedFor(next: Screen): Layer | undefined {
    if (!this.video || !this.view || !sameVideo(next.bg, this.screen?.bg)) return undefined;
    const boxes = new Layer();
    restyle(boxes.element, colourVariables(this.layout?.theme?.colours));
    boxes.element.append(this.view.element);
    this.element.after(boxes.element);
    this.view = undefined;
    return boxes;
  }

  /** Forgets what was drawn, so that every box is made again. */
  clear(): void {
    this.element.textContent = "";
    this.view = this.video = undefined;
  }

  private change(layout: Layout, screen: Screen): View {
    // Without its panels, a card's words would be lost among those beneath it.
    const panels = layout.panelColours !== false || Boolean(screen.overlay);
    const view = viewOf(screen.root, { gap: "0", anchored: true, panels }, this.view);
    if (view !== this.view) {
      this.view?.element.remove();
      this.element.prepend(view.element);
    }
    this.changeVideo(screen.bg);
    if (!this.screen || screen.bg !== this.screen.bg || layout.theme !== this.layout?.theme) {
      const colours = colourVariables(layout.theme?.colours);
      restyle(this.element, { ...colours, ...backgroundOf(screen.bg) });
    }
    this.layout = layout;
    this.screen = screen;
    this.view = view;
    return view;
  }

  /** The video behind a screen plays on when the next screen has the same one. */
  private changeVideo(background: Background = {}): void {
    if (this.video && sameVideo(background, this.screen?.bg)) return;
    const { video, videoMuted } = background;
    this.video?.element.remove();
    this.video = video ? contentFor({ video, videoMuted, videoFit: "cover" }) : undefined;
    if (this.video) this.element.appendChild(this.video.element).classList.add("stage-backdrop");
  }
}

const sameVideo = (one: Background = {}, other: Background = {}) =>
  one.video === other.video && !one.videoMuted === !other.videoMuted;

function backgroundOf(background: Background | undefined): Styles {
  const { color, gradient, image, imageFit = "cover" } = background ?? {};
  const plain = gradient && !image ? `linear-gradient(160deg, ${gradient.join(", ")})` : color;
  return { background: plain, ...backgroundImageStyles(image, imageFit) };
}
