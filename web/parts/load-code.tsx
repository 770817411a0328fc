/** One field for every kind of code. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { call, Refused } from "../api/client.ts";
import type { Redirect } from "../api/generated/wire.ts";
import { Button, Complaint, Form, openPopup } from "../ui/components.tsx";
import { remember, remembered } from "../ui/memory.ts";
import { sleep } from "../ui/time.ts";
import { toastFailure } from "../ui/toast.ts";
import { _ } from "../words/index.ts";

const WAIT_SECONDS = 5;

export function loadCode(code: string): Promise<Redirect> {
  return call("POST /api/v1/clocks/load", { body: { code }, timeoutMs: 20_000 });
}

/** The key under which this browser remembers a handoff's game. A code ends in its checksum. */
function memoryKeyOf(typed: string): string | undefined {
  const code = /(?:^|#)(H\d[\w-]{30,})$/.exec(typed.replace(/[^\w#-]/g, ""))?.[1];
  return code && `handoff.${code.slice(-16)}`;
}

/** Asking for the display itself would count as a wrong code, and delay the new copy. */
function isGone(url: string): Promise<boolean> {
  return call("GET /api/v1/games").then(
    ({ games }) => !games.some(({ publicCode }) => url.endsWith(publicCode)),
    (error) => error instanceof Refused,
  );
}

/** The link holds the game as it was, so a second copy would lose all that has happened since. */
async function offerToContinue(url: string, makeCopy: () => void): Promise<void> {
  const gone = await isGone(url);
  const choice = gone
    ? _(
        "That game has been deleted, has new codes, or is no longer yours to run. You can make another from the moment that the link was made.",
      )
    : _("Continue that game, or make another from the moment that the link was made.");
  openPopup(_("You have opened this link before"), ({ dialog }) => (
    <>
      <p>{choice}</p>
      <footer>
        <Button kind={gone ? "primary" : ""} act={dialog.closeThen(makeCopy)}>
          {_("New copy")}
        </Button>
        {!gone && (
          <Button kind="primary" act={() => location.replace(url)}>
            {_("Continue")}
          </Button>
        )}
      </footer>
    </>
  ));
}

/** A code given as `first` is loaded at once. */
export function CodeForm({ first, focused }: { first?: string; focused?: boolean }) {
  const input = useRef<HTMLInputElement>(null);
  const [complaint, setComplaint] = useState("");
  const [loading, setLoading] = useState(false);
  const [secondsLeft, setSecondsLeft] = useState(0);
  useLayoutEffect(() => {
    if (focused) input.current?.focus();
    if (first) submit();
  }, []);

  function submit(): void {
    const code = input.current?.value ?? "";
    const key = memoryKeyOf(code);
    const opened = key && remembered(key);
    if (opened) void offerToContinue(opened, () => open(code, key));
    else void open(code, key);
  }

  async function open(code: string, key?: string): Promise<void> {
    setLoading(true);
    try {
      const { url } = await loadCode(code);
      if (key) remember(key, url);
      location.replace(url);
    } catch (error) {
      if (!input.current) return toastFailure(error); // the question closed this form's dialog
      setComplaint((error as Error).message);
      const waits = error instanceof Refused && [404, 429].includes(error.status);
      for (let left = waits ? WAIT_SECONDS : 0; left > 0; left--) {
        setSecondsLeft(left);
        await sleep(1000);
      }
      setSecondsLeft(0);
      setLoading(false);
    }
  }

  return (
    <Form submit={submit}>
      <label class="field">
        {_("Edit, public or backup code")}
        <input
          ref={input}
          required
          spellcheck={false}
          autocomplete="off"
          autocapitalize="none"
          placeholder={_("Or paste a handoff link")}
          defaultValue={first}
        />
      </label>
      <Complaint text={complaint} />
      <Button disabled={loading}>
        {secondsLeft ? _("Try again in {seconds}", { seconds: secondsLeft }) : _("Load Code")}
      </Button>
    </Form>
  );
}
