import { el, fill } from "../ui/dom.ts";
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

  private change(layout: Layout, screen: Screen): View {
    // Without its panels, a card's words would be lost among those beneath it.
    const panels = layout.panelColours !== false || Boolean(screen.overlay);
    const view = viewOf(screen.root, { gap: "0", anchored: true, panels }, this.view);
    if (view !== this.view) fill(this.element, view.element);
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
  private changeVideo({ video, videoMuted }: Background = {}): void {
    const old = this.screen?.bg;
    if (!this.view || video !== old?.video || videoMuted !== old?.videoMuted) {
      this.video?.element.remove();
      this.video = video ? contentFor({ video, videoMuted, videoFit: "cover" }) : undefined;
    }
    const element = this.video?.element;
    if (element && !element.parentNode)
      this.element.appendChild(element).classList.add("stage-backdrop");
  }
}

function backgroundOf(background: Background | undefined): Styles {
  const { color, gradient, image, imageFit = "cover" } = background ?? {};
  const plain = gradient && !image ? `linear-gradient(160deg, ${gradient.join(", ")})` : color;
  return { background: plain, ...backgroundImageStyles(image, imageFit) };
}
