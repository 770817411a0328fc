/** The password and API tokens, in Settings. */

import { call } from "../../../api/client.ts";
import type { MadeToken, TokenList } from "../../../api/generated/wire.ts";
import { askFirst } from "../../../ui/dialog.ts";
import { el, find, setHidden } from "../../../ui/dom.ts";
import { toast, toastFailure } from "../../../ui/toast.ts";
import { onSubmit, typed } from "../saving-form.ts";
import { listSecrets, showOnce } from "./secrets.ts";

const TOKENS = "/api/v1/tokens";
/** Two password hashes take a while on a small computer. */
const PATIENCE_MS = 20_000;

export function startOwnAccount(csrf: string): void {
  function show({ tokens }: TokenList): void {
    setHidden(find("#keeping-tokens"), tokens.length === 0);
    listSecrets(find("#tokens"), tokens, "Made on the command line", (id, name) =>
      askFirst(`Revoke “${name}”?`, "Whatever uses it stops working at once.", "Revoke", () =>
        call<TokenList>("DELETE", `${TOKENS}/${id}`, { csrf }).then(show, toastFailure),
      ),
    );
  }

  const list = () => void call<TokenList>("GET", TOKENS).then(show, toastFailure);

  onSubmit("change-password", async (form) => {
    const keepTokens = find<HTMLInputElement>("#keepTokens").checked;
    const body = { current: typed("current"), password: typed("password"), keepTokens };
    await call("PUT", "/api/v1/password", { csrf, body, patienceMs: PATIENCE_MS });
    form.reset();
    toast("Password changed. Your other browsers are signed out.");
    list();
  });
  onSubmit("new-token", async (form) => {
    const made = await call<MadeToken>("POST", TOKENS, { csrf, body: { name: typed("purpose") } });
    form.reset();
    show(made);
    const warning = el("p", {}, "Whoever has this token can do whatever you can.");
    showOnce("Your new token", "Token", made.secret, warning);
  });
  list();
}
