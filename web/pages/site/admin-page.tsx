/** The administrator's page. */

import { useState } from "preact/hooks";
import { call } from "../../api/client.ts";
import type {
  AccountChange,
  AccountList,
  AccountView,
  AdminBoot,
  NewInvitation,
  OneUseLink,
} from "../../api/generated/wire.ts";
import { qrPicture } from "../../stage/cells/pictures.ts";
import { counted } from "../../ui/amounts.ts";
import { Button, openPopup, RawDom } from "../../ui/components.tsx";
import { askFirst } from "../../ui/dialog.ts";
import { Input, Switch } from "../../ui/fields.tsx";
import { toast, toastFailure } from "../../ui/toast.ts";
import { FormCard, useFields } from "./form-card.tsx";
import { Row, showOnce, Tokens } from "./tokens.tsx";

const LINKS_CANCELLED = "Their invitations and every unused password-reset link stop working.";
const REACH = {
  computer: "It opens only on this computer, which is not on any network.",
  wifi: "It opens only on this network.",
  anywhere: "",
};

export function AdminPage({ boot }: { boot: AdminBoot }) {
  const [{ accounts, invitations }, setMembers] = useState(boot.members);
  const { typed, field, reset } = useFields({ invited: "" });

  function show(members: AccountList): void {
    if (members.accounts.some(({ you, admin, disabled }) => you && admin && !disabled))
      setMembers(members);
    else location.assign("/settings");
  }

  async function invite(): Promise<void> {
    const body: NewInvitation = { name: typed.invited.trim() || null };
    const made = await call("POST /api/v1/invitations", { body });
    reset();
    show(made);
    showLink("Invitation", made, "Whoever opens this link can create an account.");
  }

  const revoke = (id: string, name: string) =>
    askFirst(`Revoke the invitation “${name}”?`, "Its link stops working at once.", "Revoke", () =>
      call("DELETE /api/v1/invitations/{token_id}", { path: { token_id: id } }).then(
        show,
        toastFailure,
      ),
    );

  function accountRow(account: AccountView) {
    const { id, name, admin, disabled, you } = account;
    const notes = [admin ? "Administrator" : "Host", you && "you", disabled && "disabled"];
    const act = () => manage(account, show);
    return <Row key={id} name={name} notes={notes} out={disabled} verb="Manage" act={act} />;
  }

  return (
    <>
      <h1>Administration</h1>
      <section class="card among-forms" aria-label="Accounts">
        <h2 class="label">Accounts</h2>
        <ul id="accounts" class="rows">
          {accounts.map(accountRow)}
        </ul>
      </section>
      <FormCard
        label="Invitations"
        about="Each link makes one account. To run a game together, then add them as a co-host on its Setup tab."
        save={invite}
      >
        <Tokens id="invitations" tokens={invitations} unnamed="For anyone" revoke={revoke} />
        <div class="toolbar picking">
          <Input label="Who is it for? (optional)" maxLength={60} {...field("invited")} />
          <Button kind="primary">Invite</Button>
        </div>
      </FormCard>
      <VisitorsCard {...boot} />
      <UploadsCard {...boot} />
      <VideoSitesCard {...boot} />
    </>
  );
}

function VisitorsCard({ house }: AdminBoot) {
  const [signUp, setSignUp] = useState(house.signUp);
  const [quickClocks, setQuickClocks] = useState(house.quickClocks);
  const [savedDays, setSavedDays] = useState(Number(house.quickClockDays));
  const { typed, field } = useFields({ days: `${savedDays}` });
  const days = Number(typed.days);

  async function save(): Promise<void> {
    await call("PUT /api/v1/house", {
      body: { signUp, quickClocks, quickClockDays: days },
    });
    setSavedDays(days);
    toast("Saved");
  }

  async function askToShorten(): Promise<void> {
    const period = counted(days, "day");
    const detail = `Visitors’ clocks that nobody has opened for ${period} will be deleted for good.`;
    askFirst(`Keep quick clocks for only ${period}?`, detail, "Save", () =>
      save().catch(toastFailure),
    );
  }

  return (
    <FormCard label="Visitors" save={days < savedDays ? askToShorten : save} button="Save">
      <div class="stacked">
        <Switch
          label="Let anyone create an account, with no invitation"
          value={signUp}
          save={setSignUp}
        />
        <Switch
          label="Let anyone make a quick clock, with no account"
          value={quickClocks}
          save={setQuickClocks}
        />
      </div>
      <Input
        label="Days that a quick clock is kept unopened"
        type="number"
        min={1}
        max={3650}
        required
        {...field("days")}
      />
    </FormCard>
  );
}

function VideoSitesCard({ videoSites }: AdminBoot) {
  const { typed, field } = useFields({ sites: videoSites.join(", ") });
  const body = { sites: typed.sites.split(/[\s,]+/).filter(Boolean) };
  const save = () => call("PUT /api/v1/videos/sites", { body }).then(() => toast("Saved"));
  return (
    <FormCard
      label="Video sites"
      about="Layouts can show YouTube, Vimeo, Twitch, Kick, Prime Video and video files. Each host still allows each address for themselves."
      save={save}
      button="Save"
    >
      <Input
        label="Other sites whose pages may be shown as video"
        hint="Such as stream.example.com, with commas between them."
        {...field("sites")}
      />
    </FormCard>
  );
}

function UploadsCard({ uploadsADay }: AdminBoot) {
  const { typed, field } = useFields({ uploads: `${uploadsADay}` });
  const body = { uploadsADay: Number(typed.uploads) };
  const save = () => call("PUT /api/v1/allowance", { body }).then(() => toast("Saved"));
  return (
    <FormCard label="Uploads" save={save} button="Save">
      <Input
        label="New pictures, sounds, videos and fonts a day, for each host"
        hint="Using one again, or uploading one that is already here, does not count."
        type="number"
        min={0}
        max={100_000}
        required
        {...field("uploads")}
      />
    </FormCard>
  );
}

function showLink(title: string, { link: { url, qr, reach }, hours }: OneUseLink, purpose: string) {
  const lasts = hours > 48 ? `${hours / 24} days` : `${hours} hours`;
  showOnce(
    title,
    "Link",
    url,
    <>
      {qr && <RawDom class="qr" make={() => qrPicture(qr, "QR code of the link")} />}
      <p>{`${purpose} It works once, for the next ${lasts}. ${REACH[reach]}`}</p>
    </>,
  );
}

function manage({ id, name, admin, disabled }: AccountView, show: (members: AccountList) => void) {
  const path = { user_id: id };
  const change = (body: AccountChange) => () => {
    dialog.close();
    call("PATCH /api/v1/accounts/{user_id}", { path, body }).then(show, toastFailure);
  };
  const reset = () =>
    call("POST /api/v1/accounts/{user_id}/reset-link", { path }).then((made) => {
      const purpose = `Whoever opens this link can sign in as ${name}, and no earlier one works.`;
      showLink("Password reset", made, purpose);
    }, toastFailure);
  const disable = () => {
    const detail =
      "They are signed out everywhere, their API tokens stop working, and the games that they can run get new Edit Codes. Their games and layouts are kept.";
    const warning = admin ? `${detail} ${LINKS_CANCELLED}` : detail;
    askFirst(`Disable ${name}?`, warning, "Disable", change({ disabled: true }));
  };
  const demote = () => {
    const detail = `${LINKS_CANCELLED} Only another administrator can give the role back.`;
    askFirst(`Remove ${name} as administrator?`, detail, "Remove", change({ admin: false }));
  };
  const dialog = openPopup(name, () => (
    <div class="menu">
      {!disabled && <Button act={reset}>Make a password-reset link</Button>}
      {admin && <Button act={demote}>Remove as administrator</Button>}
      {!admin && <Button act={change({ admin: true })}>Make administrator</Button>}
      {disabled && <Button act={change({ disabled: false })}>Enable account</Button>}
      {!disabled && (
        <Button kind="danger" act={disable}>
          Disable account
        </Button>
      )}
    </div>
  ));
}
