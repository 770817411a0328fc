/**
 * The way in for someone with no account. After the # comes a handoff, `fresh` for a new clock,
 * `code` to type one, or `load` to do that and put the last clock away. With nothing there, the
 * last one opens again.
 */

import { call } from "../../api/client.ts";
import { codeForm } from "../../parts/load-code.ts";
import { fill, find } from "../../ui/dom.ts";
import { remember, remembered } from "../../ui/memory.ts";
import { toastFailure } from "../../ui/toast.ts";

export function startClockPage(): void {
  const wish = location.hash.slice(1);
  const last = remembered("clock");
  const quick = document.querySelector<HTMLButtonElement>("#quick");
  // A clock that opens remembers itself, so one that has gone is forgotten.
  if (wish !== "code") remember("clock", "");
  addEventListener("hashchange", () => location.reload());
  if (!wish && last) return void location.replace(last);

  fill(find("#load"), codeForm(["fresh", "code", "load"].includes(wish) ? "" : wish));
  if (wish === "code") find("#load input").focus();
  if (!quick) return;
  quick.onclick = async () => {
    quick.disabled = true;
    const body = { timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone };
    const made = await call("POST /api/v1/clocks", { body }).catch(toastFailure);
    if (made) location.replace(made.url);
    else quick.disabled = false;
  };
  if (wish === "fresh") quick.click();
}
