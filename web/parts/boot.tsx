/** How a page starts: shell.html names the page on <body>, and holds its data in `data-boot`. */

import { type FunctionComponent, render } from "preact";
import { keepFocus } from "../ui/focus.ts";
import { enhanceForms } from "./forms.ts";

export function startPage(pages: Record<string, FunctionComponent<{ boot: never }>>): void {
  enhanceForms();
  const host = document.querySelector<HTMLElement>("[data-boot]");
  const Page = pages[document.body.dataset.page ?? ""];
  if (!host || !Page) return;
  keepFocus();
  host.textContent = "";
  render(<Page boot={JSON.parse(host.dataset.boot ?? "") as never} />, host);
}
