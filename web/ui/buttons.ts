import type { IconNode } from "lucide";
import { type Child, el, svg } from "./dom.ts";

export function icon(shapes: IconNode): SVGElement {
  const attributes = { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" };
  return svg("svg", attributes, ...shapes.map(([tag, own]) => svg(tag, own)));
}

export function button(
  kind: string,
  act: (event: MouseEvent) => unknown,
  ...content: Child[]
): HTMLButtonElement {
  return el("button", { type: "button", class: `button ${kind}`, onclick: act }, ...content);
}

/** The second half of a double click would act again, or hit whatever had taken the button's place. */
export const singleClick = (act: () => unknown) => (event: MouseEvent) => event.detail < 2 && act();

/** Name a button whose face is an icon or an abbreviation. */
export function named<E extends HTMLElement>(element: E, name: string, key?: string): E {
  element.setAttribute("aria-label", name);
  element.title = key ? `${name} (${key})` : name;
  return element;
}
