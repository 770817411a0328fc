/** Opens a handover link. The table is in its fragment, which no server's log sees. */

import { useEffect, useState } from "preact/hooks";
import { call } from "../../../api/client.ts";
import { _, pgettext } from "../../../words/index.ts";
import { SendingForm } from "../sending.tsx";

const TIMEOUT_MS = 20_000;

export function TakeOverPage() {
  const [code, setCode] = useState(location.hash.slice(1));
  useEffect(() => {
    // Another link opened in this tab changes only the fragment.
    addEventListener("hashchange", () => location.reload());
    if (code) document.querySelector<HTMLFormElement>("main form")?.requestSubmit();
  }, []);

  async function takeOver(): Promise<void> {
    const options = { body: { code }, timeoutMs: TIMEOUT_MS };
    const game = await call("POST /api/v1/cash-games/restore", options);
    location.replace(`/c/${game.publicCode}`);
  }

  return (
    <div class="card slim">
      <h1>{_("Take over the bank")}</h1>
      <SendingForm submit={takeOver} verb={pgettext("button: become the banker", "Take over")}>
        <label class="field">
          {_("Handover link")}
          <textarea
            required
            rows={4}
            spellcheck={false}
            placeholder={_("Paste the link that the last banker sent.")}
            value={code}
            onInput={(event) => setCode(event.currentTarget.value)}
          />
        </label>
      </SendingForm>
    </div>
  );
}
