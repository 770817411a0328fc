/** The administrator's page. */

import { call } from "../../../api/client.ts";
import type { AccountChange, AccountView, Members } from "../../../api/generated/wire.ts";
import { counted } from "../../../ui/amounts.ts";
import { button, named } from "../../../ui/buttons.ts";
import { askFirst, openDialog } from "../../../ui/dialog.ts";
import { el, fill, find } from "../../../ui/dom.ts";
import { toast, toastFailure } from "../../../ui/toast.ts";
import { onSubmit, typed } from "../saving-form.ts";
import { listSecrets, showLink } from "./secrets.ts";

const LINKS_CANCELLED = "Their invitations and every unused password-reset link stop working.";

const ticked = (id: string) => find<HTMLInputElement>(`#${id}`).checked;

export function startAdminPage(): void {
  show(JSON.parse(find("#members").dataset.members ?? ""));
  onSubmit("invite", async (form) => {
    const made = await call("POST /api/v1/invitations", {
      body: {
        name: typed("invited").trim() || null,
      },
    });
    form.reset();
    show(made);
    showLink("Invitation", made, "Whoever opens this link can create an account.");
  });
  onSubmit("house", saveHouse);
  onSubmit("allowance", async () => {
    await call("PUT /api/v1/allowance", { body: { uploadsADay: Number(typed("uploadsADay")) } });
    toast("Saved");
  });
}

async function saveHouse(): Promise<void> {
  const field = find<HTMLInputElement>("#quickClockDays");
  const days = Number(field.value);
  async function save(): Promise<void> {
    await call("PUT /api/v1/house", {
      body: {
        signUp: ticked("signUp"),
        quickClocks: ticked("quickClocks"),
        quickClockDays: days,
      },
    });
    field.defaultValue = `${days}`;
    toast("Saved");
  }
  if (days >= Number(field.defaultValue)) return save();
  const period = counted(days, "day");
  const detail = `Visitors’ clocks that nobody has opened for ${period} will be deleted for good.`;
  askFirst(`Keep quick clocks for only ${period}?`, detail, "Save", () =>
    save().catch(toastFailure),
  );
}

function show({ accounts, invitations }: Members): void {
  if (!accounts.some(({ you, admin, disabled }) => you && admin && !disabled)) {
    location.assign("/settings");
    return;
  }
  fill(find("#accounts"), ...accounts.map(accountRow));
  listSecrets(find("#invitations"), invitations, "For anyone", (id, name) =>
    askFirst(`Revoke the invitation “${name}”?`, "Its link stops working at once.", "Revoke", () =>
      call("DELETE /api/v1/invitations/{token_id}", { path: { token_id: id } }).then(
        show,
        toastFailure,
      ),
    ),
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
  function change(body: AccountChange): void {
    dialog.close();
    call("PATCH /api/v1/accounts/{user_id}", { path: { user_id: id }, body }).then(
      show,
      toastFailure,
    );
  }
  const reset = () =>
    call("POST /api/v1/accounts/{user_id}/reset-link", { path: { user_id: id } }).then((made) => {
      const purpose = `Whoever opens this link can sign in as ${name}, and no earlier one works.`;
      showLink("Password reset", made, purpose);
    }, toastFailure);
  const disable = () => {
    const detail =
      "They are signed out everywhere, and their API tokens stop working. Their games and layouts are kept.";
    const warning = admin ? `${detail} ${LINKS_CANCELLED}` : detail;
    askFirst(`Disable ${name}?`, warning, "Disable", () => change({ disabled: true }));
  };
  const demote = () => {
    const detail = `${LINKS_CANCELLED} Only another administrator can give the role back.`;
    askFirst(`Remove ${name} as administrator?`, detail, "Remove", () => change({ admin: false }));
  };
  const choices = el(
    "div",
    { class: "menu" },
    !disabled && button("", reset, "Make a password-reset link"),
    admin
      ? button("", demote, "Remove as administrator")
      : button("", () => change({ admin: true }), "Make administrator"),
    disabled
      ? button("", () => change({ disabled: false }), "Enable account")
      : button("danger", disable, "Disable account"),
  );
  const dialog = openDialog(name, choices);
}
