/** The password and API tokens, in Settings. */

import { useLayoutEffect, useState } from "preact/hooks";
import { call } from "../../api/client.ts";
import type { PasswordChange, TokenList } from "../../api/generated/wire.ts";
import { Button } from "../../ui/components.tsx";
import { askFirst } from "../../ui/dialog.ts";
import { Input, Switch } from "../../ui/fields.tsx";
import { toast, toastFailure } from "../../ui/toast.ts";
import { FormCard, useFields } from "./form-card.tsx";
import { showOnce, Tokens } from "./tokens.tsx";

/** Two password hashes take a while on a small computer. */
const TIMEOUT_MS = 20_000;
const PASSWORD = { type: "password", required: true, maxLength: undefined } as const;

export function OwnAccount({ name }: { name: string }) {
  const [{ tokens }, show] = useState<TokenList>({ tokens: [] });
  const [keepTokens, setKeepTokens] = useState(false);
  const passwords = useFields({ current: "", password: "" });
  const newToken = useFields({ purpose: "" });
  const listTokens = () => void call("GET /api/v1/tokens").then(show, toastFailure);
  useLayoutEffect(listTokens, []);

  async function changePassword(): Promise<void> {
    const body: PasswordChange = { ...passwords.typed, keepTokens };
    await call("PUT /api/v1/password", { body, timeoutMs: TIMEOUT_MS });
    passwords.reset();
    setKeepTokens(false);
    toast("Password changed. Your other browsers are signed out.");
    listTokens();
  }

  async function createToken(): Promise<void> {
    const body = { name: newToken.typed.purpose };
    const made = await call("POST /api/v1/tokens", { body });
    newToken.reset();
    show(made);
    const warning = <p>Whoever has this token can do whatever you can.</p>;
    showOnce("Your new token", "Token", made.secret, warning);
  }

  const revoke = (id: string, label: string) =>
    askFirst(`Revoke “${label}”?`, "Whatever uses it stops working at once.", "Revoke", () =>
      call("DELETE /api/v1/tokens/{token_id}", { path: { token_id: id } }).then(show, toastFailure),
    );

  return (
    <>
      <FormCard
        label="Your password"
        about={`You are signed in as ${name}. A new password signs your other browsers out and ends your API tokens.`}
        save={changePassword}
        button="Change password"
      >
        <div class="columns">
          <Input
            label="Current password"
            autocomplete="current-password"
            {...PASSWORD}
            {...passwords.field("current")}
          />
          <Input
            label="New password"
            autocomplete="new-password"
            minLength={8}
            placeholder="At least 8 characters"
            {...PASSWORD}
            {...passwords.field("password")}
          />
        </div>
        {tokens.length > 0 && (
          <Switch label="Keep my API tokens working" value={keepTokens} save={setKeepTokens} />
        )}
      </FormCard>
      <FormCard
        label="API tokens"
        about="A token lets a script or a button box run your games."
        save={createToken}
      >
        <Tokens id="tokens" tokens={tokens} unnamed="Made on the command line" revoke={revoke} />
        <div class="toolbar picking">
          <Input label="What is it for?" required maxLength={60} {...newToken.field("purpose")} />
          <Button>Create token</Button>
        </div>
      </FormCard>
    </>
  );
}
