/** One field for every kind of code. */

import { call, Refused } from "../api/client.ts";
import type { Onward } from "../api/generated/wire.ts";
import { button } from "../ui/buttons.ts";
import { openDialog } from "../ui/dialog.ts";
import { el, setHidden, setText } from "../ui/dom.ts";
import { remember, remembered } from "../ui/memory.ts";
import { after } from "../ui/time.ts";
import { toastFailure } from "../ui/toast.ts";

const WAIT_SECONDS = 5;

export function loadCode(code: string): Promise<Onward> {
  return call("POST /api/v1/clocks/load", { body: { code }, timeoutMs: 20_000 });
}

/** Where this browser notes the game that a handoff became. The code ends in its checksum. */
function noteOf(typed: string): string | undefined {
  const code = /(?:^|#)(H\d[\w-]{30,})$/.exec(typed.replace(/[^\w#-]/g, ""))?.[1];
  return code && `handoff.${code.slice(-16)}`;
}

/** The link holds the game as it was, so a second copy would lose all that has happened since. */
function offerToContinue(url: string, again: () => void): void {
  const copy = () => {
    dialog.close();
    again();
  };
  const dialog = openDialog(
    "You have opened this link before",
    el("p", {}, "Continue that game, or make another from the moment that the link was made."),
    el(
      "footer",
      {},
      button("", copy, "New copy"),
      button("primary", () => location.replace(url), "Continue"),
    ),
  );
}

export function codeForm(first?: string): HTMLFormElement {
  const input = el("input", {
    required: true,
    spellcheck: false,
    autocomplete: "off",
    placeholder: "Or paste a handoff link",
    value: first ?? "",
  });
  input.setAttribute("autocapitalize", "none");
  const complaint = el("p", { class: "error", hidden: true, attrs: { role: "alert" } });
  const load = el("button", { class: "button" }, "Load Code");
  const label = el("label", { class: "field" }, "Edit, public or backup code", input);
  const form = el("form", { class: "stacked" }, label, complaint, load);

  function submit(): void {
    const note = noteOf(input.value);
    const opened = note && remembered(note);
    if (opened) offerToContinue(opened, () => open(note));
    else void open(note);
  }

  async function open(note?: string): Promise<void> {
    load.disabled = true;
    try {
      const { url } = await loadCode(input.value);
      if (note) remember(note, url);
      location.replace(url);
    } catch (error) {
      if (!form.isConnected) return toastFailure(error); // the question closed its dialog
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
    submit();
  };
  if (first) submit();
  return form;
}
