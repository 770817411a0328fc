import { _, language, pgettext } from "../words/index.ts";
import { el } from "./dom.ts";
import { toast } from "./toast.ts";

/** Plain HTTP has no `navigator.clipboard`, and this older way works everywhere. */
export function copy(text: string, what = "Link"): void {
  const focused = document.activeElement;
  const holder = el("textarea", { class: "offscreen", value: text, readOnly: true });
  document.body.append(holder);
  holder.select();
  holder.setSelectionRange(0, text.length);
  const copied = document.execCommand("copy");
  holder.remove();
  if (focused instanceof HTMLElement) focused.focus();
  // Other languages would have to decline `what`, so they leave it out.
  const done = language() === "en" ? `${what} copied` : pgettext("to the clipboard", "Copied");
  toast(copied ? done : _("This browser would not copy. Select it instead."));
}
