import { _ } from "../words/index.ts";
import { button, singleClick } from "./buttons.ts";
import { el, fill } from "./dom.ts";

const NOTICE_MS = 5000;
const FAILURE_MS = 10_000;

// The display and the classic popups are separate bundles, and share this one element.
const region =
  document.querySelector(".toasts") ??
  document.body.appendChild(el("div", { class: "toasts", attrs: { role: "status" } }));
let timer: number | undefined;

export type ToastAction = { label: string; act: () => unknown };

export function toast(message: string, ...actions: (ToastAction | undefined)[]): void {
  const offers = actions.map((one) => one && button("quiet", singleClick(one.act), one.label));
  present(el("div", { class: "toast" }, el("span", {}, message), ...offers), NOTICE_MS);
}

export function toastFailure(error: unknown): void {
  const message = error instanceof Error ? error.message : String(error);
  present(el("div", { class: "toast failure", attrs: { role: "alert" } }, message), FAILURE_MS);
}

export const toastRetry = () => toast(_("Trying again…"));

/** For a success that has no toast of its own to replace the last. */
export const dismissToast = () => fill(region);

function present(notice: HTMLElement, ms: number): void {
  fill(region, notice);
  clearTimeout(timer);
  timer = window.setTimeout(() => notice.remove(), ms);
}
