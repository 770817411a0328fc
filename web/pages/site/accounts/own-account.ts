/** The password and API tokens, in Settings. */

import { call } from "../../../api/client.ts";
import type { TokenList } from "../../../api/generated/wire.ts";
import { askFirst } from "../../../ui/dialog.ts";
import { el, find, setHidden } from "../../../ui/dom.ts";
import { toast, toastFailure } from "../../../ui/toast.ts";
import { onSubmit, typed } from "../saving-form.ts";
import { listSecrets, showOnce } from "./secrets.ts";

/** Two password hashes take a while on a small computer. */
const TIMEOUT_MS = 20_000;

export function startOwnAccount(): void {
  function show({ tokens }: TokenList): void {
    setHidden(find("#keeping-tokens"), tokens.length === 0);
    listSecrets(find("#tokens"), tokens, "Made on the command line", (id, name) =>
      askFirst(`Revoke “${name}”?`, "Whatever uses it stops working at once.", "Revoke", () =>
        call("DELETE /api/v1/tokens/{token_id}", { path: { token_id: id } }).then(
          show,
          toastFailure,
        ),
      ),
    );
  }

  const list = () => void call("GET /api/v1/tokens").then(show, toastFailure);

  onSubmit("change-password", async (form) => {
    const keepTokens = find<HTMLInputElement>("#keepTokens").checked;
    const body = { current: typed("current"), password: typed("password"), keepTokens };
    await call("PUT /api/v1/password", { body, timeoutMs: TIMEOUT_MS });
    form.reset();
    toast("Password changed. Your other browsers are signed out.");
    list();
  });
  onSubmit("new-token", async (form) => {
    const made = await call("POST /api/v1/tokens", { body: { name: typed("purpose") } });
    form.reset();
    show(made);
    const warning = el("p", {}, "Whoever has this token can do whatever you can.");
    showOnce("Your new token", "Token", made.secret, warning);
  });
  list();
}
