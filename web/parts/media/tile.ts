import { Play, Trash2, Volume2 } from "lucide";
import type { MediaItem } from "../../api/generated/wire.ts";
import { smallCopyOf } from "../../stage/images.ts";
import { button, icon, named } from "../../ui/buttons.ts";
import { askFirst } from "../../ui/dialog.ts";
import { el, fill } from "../../ui/dom.ts";

interface Uses {
  current: boolean;
  choose: ((ref: string) => void) | undefined;
  remove(item: MediaItem): void;
}

const listening = new Audio();

export function tile(item: MediaItem, { current, choose, remove }: Uses): HTMLElement {
  const { ref, title, uses } = item;
  const listen = () => Object.assign(listening, { src: ref }).play();
  const face =
    item.kind === "image"
      ? el("img", { loading: "lazy", src: smallCopyOf(ref), alt: "" })
      : icon(Volume2);
  const main = choose
    ? el("button", { type: "button", onclick: () => choose(ref) })
    : el("a", { href: ref, target: "_blank" });
  fill(main, el("span", { class: "face" }, face), el("b", {}, title));
  if (current) main.setAttribute("aria-current", "true");

  const where = uses.length ? `In ${uses.join(", ")}` : item.builtin ? "" : "Not in use";
  const footer = el("div", {}, el("small", { title: where }, where));
  const warning = "It leaves your library for good. To use it again, you would need its file.";
  const ask = () => askFirst(`Delete “${title}”?`, warning, "Delete for good", () => remove(item));
  if (item.kind === "sound")
    footer.append(named(button("quiet", listen, icon(Play)), `Play ${title}`));
  if (!item.builtin) {
    // One that is in use is refused, with the places that use it.
    const bin = button("quiet", uses.length ? () => remove(item) : ask, icon(Trash2));
    footer.append(named(bin, `Delete ${title}`));
  }
  return el("div", { class: "tile", attrs: { role: "group", "aria-label": title } }, main, footer);
}
