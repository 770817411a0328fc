/** A TV's remote has arrows, OK and Back, and no Tab. */

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };
/** Back, on an LG and on a Samsung. */
const BACK_KEYS = [461, 10009];
const SCROLL_PX = 120;

/** For a host the arrows work the clock, until OK has put the focus on a control. */
export function followRemote(): void {
  addEventListener("keydown", onKey, true);
}

function onKey(event: KeyboardEvent): void {
  const dialog = document.querySelector<HTMLElement>(".backdrop:not(.covered) .dialog");
  const focused = document.activeElement as HTMLInputElement;
  const all = (dialog ?? document).querySelectorAll<HTMLElement>(
    "button:enabled, a[href], input, select, summary",
  );
  const controls = Array.from(all).filter((one) => one.getClientRects().length);
  const at = controls.indexOf(focused);
  const vertical = /Up|Down/.test(event.key);
  const step = STEPS[event.key];

  if (BACK_KEYS.includes(event.keyCode)) {
    if (!dialog) return;
    document.dispatchEvent(new KeyboardEvent("keydown", { key: "Escape" }));
  } else if (event.key === "Enter" && focused.type === "checkbox") focused.click();
  else if (event.key === "Enter" && focused === document.body) controls[0]?.focus();
  else if (!step || event.altKey || focused.matches("textarea, select")) return;
  else if (!vertical && focused.matches("input:not([type=checkbox])")) return;
  else if (at < 0 && !dialog && document.querySelector(".transport")) return;
  else if (vertical && at < 0 && dialog && dialog.scrollHeight > dialog.clientHeight) {
    dialog.scrollTop += step * SCROLL_PX;
  } else {
    const next = at < 0 && step < 0 ? -1 : at + step;
    controls[(next + controls.length) % controls.length]?.focus();
  }
  event.preventDefault();
  document.dispatchEvent(new FocusEvent("focusin", { bubbles: true })); // so that the controls show
  event.stopPropagation();
}
