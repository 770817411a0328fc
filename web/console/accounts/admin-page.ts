/** The administrator's page. */

import type { AccountView, Members, OneUseLink } from "../../generated/wire.ts";
import { call } from "../../ui/api.ts";
import { button, named } from "../../ui/buttons.ts";
import { askFirst, openDialog } from "../../ui/dialog.ts";
import { el, fill, find } from "../../ui/dom.ts";
import { toast, toastFailure } from "../../ui/toast.ts";
import { onSubmit, typed } from "../saving-form.ts";
import { listSecrets, showLink } from "./secrets.ts";

const ticked = (id: string) => find<HTMLInputElement>(`#${id}`).checked;

function send<Answer>(method: string, path: string, body?: object): Promise<Answer> {
  return call<Answer>(method, `/api/v1/${path}`, { csrf: find("#members").dataset.csrf, body });
}

export function startAdminPage(): void {
  show(JSON.parse(find("#members").dataset.members ?? ""));
  onSubmit("invite", async (form) => {
    const made = await send<OneUseLink>("POST", "invitations", {
      name: typed("invited").trim() || null,
    });
    form.reset();
    show(made);
    showLink("Invitation", made, "Whoever opens this link can create an account.");
  });
  onSubmit("house", async () => {
    await send("PUT", "house", {
      signUp: ticked("signUp"),
      quickClocks: ticked("quickClocks"),
      quickClockDays: Number(typed("quickClockDays")),
    });
    toast("Saved");
  });
  onSubmit("allowance", async () => {
    await send("PUT", "allowance", { uploadsADay: Number(typed("uploadsADay")) });
    toast("Saved");
  });
}

function show({ accounts, invitations }: Members): void {
  if (!accounts.some(({ you, admin, disabled }) => you && admin && !disabled)) {
    location.assign("/settings");
    return;
  }
  fill(find("#accounts"), ...accounts.map(accountRow));
  listSecrets(find("#invitations"), invitations, "For anyone", (id) =>
    send<Members>("DELETE", `invitations/${id}`).then(show, toastFailure),
  );
}

function accountRow(account: AccountView): HTMLElement {
  const { name, admin, disabled, you } = account;
  const notes = [admin ? "Administrator" : "Host", you && "you", disabled && "disabled"];
  const managing = button("", () => manage(account), "Manage");
  return el(
    "li",
    { class: disabled ? "out" : "" },
    el("div", {}, el("b", {}, name), el("small", {}, notes.filter(Boolean).join(" · "))),
    named(managing, `Manage ${name}`),
  );
}

function manage({ id, name, admin, disabled }: AccountView): void {
  function change(body: object): void {
    dialog.close();
    send<Members>("PATCH", `accounts/${id}`, body).then(show, toastFailure);
  }
  const reset = () =>
    send<OneUseLink>("POST", `accounts/${id}/reset-link`).then((made) => {
      showLink("Password reset", made, `Whoever opens this link can sign in as ${name}.`);
    }, toastFailure);
  const disable = () => {
    const detail =
      "They are signed out everywhere, and their API tokens stop working. Their games and layouts are kept.";
    askFirst(`Disable ${name}?`, detail, "Disable", () => change({ disabled: true }));
  };
  const role = admin ? "Remove as administrator" : "Make administrator";
  const choices = el(
    "div",
    { class: "menu" },
    !disabled && button("", reset, "Make a password-reset link"),
    button("", () => change({ admin: !admin }), role),
    disabled
      ? button("", () => change({ disabled: false }), "Enable account")
      : button("danger", disable, "Disable account"),
  );
  const dialog = openDialog(name, choices);
}
