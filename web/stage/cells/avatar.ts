import { el } from "../../ui/dom.ts";
import { _ } from "../../words/index.ts";
import { smallCopyOf } from "../images.ts";

/** `Priya Nair` is PN, and `Tom (2)` is T2. An entry with no name, `Player 12`, is 12. */
function initialsOf(name: string): string {
  const [number = ""] = /\d+/.exec(name) ?? [];
  // The server writes that label from the same message, so this holds in any word order.
  if (number && name === _("Player {number}", { number })) return number;
  const firsts = name.split(/ \(?/).map((word) => Array.from(word)[0] ?? "");
  return `${firsts[0]}${firsts.length > 1 ? firsts.pop() : ""}`.toUpperCase();
}

/** An avatar is one em across. The photo covers the initials, so they show if it fails to load. */
export function avatar({ name, photo }: { name: string; photo?: string | null }): HTMLElement {
  const hue = Array.from(name).reduce((sum, c) => (sum * 31 + c.charCodeAt(0) * 47) % 360, 0);
  const picture = photo && el("i");
  const disc = el("span", { class: "stage-avatar" }, el("b", {}, initialsOf(name)), picture);
  disc.style.backgroundColor = `hsl(${hue}, 42%, 34%)`;
  disc.setAttribute("aria-hidden", "true");
  if (picture) picture.style.backgroundImage = `url("${smallCopyOf(photo)}")`;
  return disc;
}
