/**
 * Helpers that build DOM. Strings always become text nodes, so user text is never parsed as markup.
 */

export type Child = Node | string | false | null | undefined;
type Props<E> = Partial<Omit<E, "style">> & { class?: string; attrs?: Record<string, string> };

export function el<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  props: Props<HTMLElementTagNameMap[Tag]> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const { class: className, attrs = {}, ...properties } = props;
  const element = Object.assign(document.createElement(tag), properties);
  if (className) element.className = className;
  for (const [name, value] of Object.entries(attrs)) element.setAttribute(name, value);
  fill(element, ...children);
  return element;
}

export function svg(
  tag: string,
  attributes: Record<string, string | number | undefined>,
  ...children: Child[]
): SVGElement {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  fill(element, ...children);
  return element;
}

export function fill(element: Element, ...children: Child[]): void {
  element.textContent = "";
  for (const child of children) if (child) element.append(child);
}

/** Leaves the page alone when nothing has changed. */
export function setText(node: Node, text: string): void {
  if (node.textContent !== text) node.textContent = text;
}

export function setHidden(element: HTMLElement, hidden: boolean): void {
  if (element.hidden !== hidden) element.hidden = hidden;
}

/** Hides the element while it has no text. */
export function showText(element: HTMLElement, text: string): void {
  setText(element, text);
  setHidden(element, !text);
}

/** An element that the page's template is known to have. */
export function find<E extends HTMLElement = HTMLElement>(selector: string): E {
  const element = document.querySelector<E>(selector);
  if (!element) throw new Error(`The page has no ${selector}`);
  return element;
}
