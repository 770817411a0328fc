import { el, setHidden } from "../ui/dom.ts";
import { CellView } from "./cell.ts";
import { gapAlong, restyle } from "./css.ts";
import { backgroundImageStyles } from "./images.ts";
import type { Moment } from "./moment.ts";
import type { ColNode, LayoutNode, RowNode } from "./types.ts";
import {
  boxStyles,
  type DrawPass,
  type FitSearch,
  type ParentContext,
  sameContext,
  type View,
} from "./view.ts";

/** Reuses `old` if it can. */
export function viewOf(node: LayoutNode, context: ParentContext, old?: View): View {
  if (old?.adopt(node, context)) return old;
  return "cell" in node ? new CellView(node, context) : new ContainerView(node, context);
}

class ContainerView implements View {
  readonly element = el("div", { class: "stage-box" });
  node: RowNode | ColNode;
  private context: ParentContext | undefined;
  private children: View[] = [];
  private touched = true;
  private revealed = false;
  private size = "";

  constructor(node: RowNode | ColNode, context: ParentContext) {
    this.node = node;
    this.adopt(node, context);
  }

  adopt(node: LayoutNode, context: ParentContext): boolean {
    if ("cell" in node) return false;
    if (node === this.node && sameContext(this.context, context)) return true;
    const { element } = this;
    const inRow = "row" in node;
    const panel = context.panels ? node.bg : undefined;
    this.node = node;
    this.context = context;
    this.touched = true;
    element.classList.toggle("stage-row", inRow);
    element.classList.toggle("stage-col", !inRow);
    element.classList.toggle("stage-overlay", Boolean(node.overlay));
    restyle(element, {
      ...boxStyles(node, context),
      background: panel,
      ...backgroundImageStyles(node.bgImage, node.bgImageFit ?? "stretch", panel),
      "justify-content": node.justify,
    });
    const gap = gapAlong(node.gap ?? "0", inRow);
    this.adoptChildren("row" in node ? node.row : node.col, { ...context, gap });
    return true;
  }

  update(moment: Moment, pass: DrawPass): boolean {
    const wanted = moment.holds(this.node.when);
    if (!wanted && !pass.reveals(this.node)) {
      this.touched = true; // what is inside is looked at afresh when it comes back
      return false;
    }
    const revealing = pass.reveals(this.node);
    const skips = pass.onlyBoxesChanged && !this.touched && !revealing && !this.revealed;
    this.revealed = revealing;
    if (skips) return wanted;

    const before = pass.reshaped;
    let first = true;
    for (const child of this.children) {
      const inFlow = show(child, moment, pass) && !child.node.overlay;
      child.element.classList.toggle("stage-spaced", inFlow && !first);
      first &&= !inFlow;
    }
    this.touched ||= pass.reshaped > before;
    return wanted;
  }

  cellsToFit(search: FitSearch): void {
    const size = `${this.element.offsetWidth} ${this.element.offsetHeight}`;
    if (search.everything || this.touched || size !== this.size) search.opened.add(this);
    this.size = size;
    this.touched = false;
    if (!search.opened.has(this)) return;
    for (const child of this.children) if (!child.element.hidden) child.cellsToFit(search);
  }

  /** Layouts are immutable, so a child that is the same object is the same box. */
  private adoptChildren(nodes: LayoutNode[], context: ParentContext): void {
    const kept = new Set(nodes);
    const byNode = new Map(this.children.map((child) => [child.node, child]));
    const spare = this.children.filter((child) => !kept.has(child.node));
    const children = nodes.map((node) => {
      const sized = node.overlay && node.anchor ? node.width && node.height : node.weight;
      const anchored = context.anchored && Boolean(sized);
      return viewOf(node, { ...context, anchored }, byNode.get(node) ?? spare.shift());
    });

    const staying = new Set(children);
    for (const child of this.children) if (!staying.has(child)) child.element.remove();
    let next = this.element.firstElementChild;
    for (const { element } of children) {
      if (element === next) next = next.nextElementSibling;
      else this.element.insertBefore(element, next);
    }
    this.children = children;
  }
}

/** Updates a view and shows or hides it. Returns whether the box takes up space. */
export function show(view: View, moment: Moment, pass: DrawPass): boolean {
  const showing = view.update(moment, pass);
  const drawn = showing || pass.reveals(view.node);
  const ghost = drawn && !showing;
  const { hidden, classList } = view.element;
  if (hidden === drawn || classList.contains("stage-ghost") !== ghost) pass.reshaped += 1;
  setHidden(view.element, !drawn);
  classList.toggle("stage-ghost", ghost);
  return drawn;
}
