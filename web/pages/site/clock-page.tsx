/**
 * The way in for someone with no account. After the # comes a handoff, `fresh` for a new clock,
 * `code` to type one, or `load` to type one and forget the last clock. With nothing there, the
 * last clock opens again.
 */

import { useLayoutEffect, useState } from "preact/hooks";
import { call } from "../../api/client.ts";
import type { ClockBoot, NewQuickClock } from "../../api/generated/wire.ts";
import { CodeForm } from "../../parts/load-code.tsx";
import { Button } from "../../ui/components.tsx";
import { remember, remembered } from "../../ui/memory.ts";
import { toastFailure } from "../../ui/toast.ts";
import { _, ngettext } from "../../words/index.ts";

export function ClockPage({ boot: { mayMake, hasAccount, days } }: { boot: ClockBoot }) {
  const [hash] = useState(location.hash.slice(1));
  const [making, setMaking] = useState(false);
  useLayoutEffect(() => {
    const last = remembered("clock");
    // A clock that opens remembers itself, so one that has gone is forgotten.
    if (hash !== "code") remember("clock", "");
    addEventListener("hashchange", () => location.reload());
    if (!hash && last) location.replace(last);
    if (hash === "fresh" && mayMake) void makeClock();
  }, []);

  async function makeClock(): Promise<void> {
    setMaking(true);
    const body: NewQuickClock = { timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone };
    const made = await call("POST /api/v1/clocks", { body }).catch(toastFailure);
    if (made) location.replace(made.url);
    else setMaking(false);
  }

  const code = ["fresh", "code", "load"].includes(hash) ? "" : hash;
  return (
    <>
      <h1>{_("A poker clock")}</h1>
      {mayMake && !hasAccount && (
        <p class="muted">
          {ngettext(
            "It needs no account. One that nobody opens for {count} day is removed.",
            "It needs no account. One that nobody opens for {count} days is removed.",
            days,
          )}
        </p>
      )}
      {mayMake ? (
        <Button kind="primary" disabled={making} act={makeClock}>
          {_("Start a quick clock")}
        </Button>
      ) : (
        <p class="muted">{_("To make a clock here, sign in. If you have a code, load it.")}</p>
      )}
      <CodeForm first={code} focused={hash === "code"} />
      <a href="/">{hasAccount ? _("Your games") : _("Sign in")}</a>
    </>
  );
}
