import { el, setHidden } from "../ui/dom.ts";
import { CellView } from "./cell.ts";
import { gapAlong, restyle } from "./css.ts";
import type { Moment } from "./moment.ts";
import type { ColNode, Layout, LayoutNode, RowNode } from "./types.ts";
import { boxClass, boxStyles, type Pass, type Setting, type View } from "./view.ts";

export function viewOf(node: LayoutNode, layout: Layout, gap = "0"): View {
  const setting = { gap, panels: layout.panelColours !== false };
  return "cell" in node ? new CellView(node, setting) : new ContainerView(node, setting, layout);
}

class ContainerView implements View {
  readonly element: HTMLElement;
  private readonly node: RowNode | ColNode;
  private readonly children: { view: View; inFlow: boolean }[];

  constructor(node: RowNode | ColNode, setting: Setting, layout: Layout) {
    const gap = gapAlong(node.gap ?? "0", "row" in node);
    this.node = node;
    this.children = ("row" in node ? node.row : node.col).map((child) => {
      return { view: viewOf(child, layout, gap), inFlow: !child.overlay };
    });
    const elements = this.children.map((child) => child.view.element);
    this.element = el("div", { class: boxClass("row" in node ? "row" : "col", node) }, ...elements);
    restyle(this.element, {
      ...boxStyles(node, setting),
      background: setting.panels ? node.bg : undefined,
      "justify-content": node.justify,
    });
  }

  update(moment: Moment, pass: Pass): boolean {
    if (!moment.holds(this.node.when)) return false;
    let first = true;
    for (const { view, inFlow } of this.children) {
      const showing = show(view, moment, pass);
      view.element.classList.toggle("stage-spaced", showing && inFlow && !first);
      first &&= !(showing && inFlow);
    }
    return true;
  }
}

export function show(view: View, moment: Moment, pass: Pass): boolean {
  const showing = view.update(moment, pass);
  pass.reshaped ||= view.element.hidden === showing;
  setHidden(view.element, !showing);
  return showing;
}
