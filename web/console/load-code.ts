/** One field for every kind of code. */

import type { Onward } from "../generated/wire.ts";
import { call, Refused } from "../ui/api.ts";
import { el, setHidden, setText } from "../ui/dom.ts";
import { after } from "../ui/time.ts";

const WAIT_SECONDS = 5;

export function loadCode(code: string, csrf: string): Promise<Onward> {
  return call("POST", "/api/v1/clocks/load", { csrf, body: { code }, patienceMs: 20_000 });
}

export function codeForm(csrf: string, first?: string): HTMLFormElement {
  const input = el("input", {
    required: true,
    spellcheck: false,
    autocomplete: "off",
    value: first ?? "",
  });
  input.setAttribute("autocapitalize", "none");
  const complaint = el("p", { class: "error", hidden: true, attrs: { role: "alert" } });
  const load = el("button", { class: "button" }, "Load Code");
  const label = el("label", { class: "field" }, "Edit, public or backup code", input);
  const form = el("form", { class: "stacked" }, label, complaint, load);

  async function submit(): Promise<void> {
    load.disabled = true;
    try {
      location.replace((await loadCode(input.value, csrf)).url);
    } catch (error) {
      setText(complaint, (error as Error).message);
      setHidden(complaint, false);
      const waits = error instanceof Refused && [404, 429].includes(error.status);
      for (let left = waits ? WAIT_SECONDS : 0; left > 0; left--) {
        setText(load, `Try again in ${left}`);
        await after(1000);
      }
      setText(load, "Load Code");
      load.disabled = false;
    }
  }

  form.onsubmit = (event) => {
    event.preventDefault();
    void submit();
  };
  if (first) void submit();
  return form;
}
