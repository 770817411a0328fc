import { el, fill } from "../ui/dom.ts";
import { show, viewOf } from "./container.ts";
import { colourVariables, restyle, type Styles } from "./css.ts";
import { backgroundImageStyles } from "./images.ts";
import type { Moment } from "./moment.ts";
import type { Background, Layout, Screen } from "./types.ts";
import type { DrawPass, View } from "./view.ts";

/** One screen as it is drawn. A stage has one, and a second while a card lies over it. */
export class Layer {
  readonly element = el("div", { class: "stage-screen" });
  layout: Layout | undefined;
  screen: Screen | undefined;
  view: View | undefined;

  /** Returns true if the screen or its layout is not the one that was drawn last. */
  draw(screen: Screen, moment: Moment, pass: DrawPass): boolean {
    const { layout } = moment.scene.design;
    const changed = layout !== this.layout || screen !== this.screen;
    show(changed || !this.view ? this.change(layout, screen) : this.view, moment, pass);
    return changed;
  }

  private change(layout: Layout, screen: Screen): View {
    const panels = layout.panelColours !== false;
    const view = viewOf(screen.root, { gap: "0", anchored: true, panels }, this.view);
    if (view !== this.view) fill(this.element, view.element);
    if (!this.screen || screen.bg !== this.screen.bg || layout.theme !== this.layout?.theme) {
      const colours = colourVariables(layout.theme?.colours);
      restyle(this.element, { ...colours, ...backgroundOf(screen.bg) });
    }
    this.layout = layout;
    this.screen = screen;
    this.view = view;
    return view;
  }
}

function backgroundOf(background: Background | undefined): Styles {
  const { color, gradient, image, imageFit = "cover" } = background ?? {};
  const plain = gradient && !image ? `linear-gradient(160deg, ${gradient.join(", ")})` : color;
  return { background: plain, ...backgroundImageStyles(image, imageFit) };
}
