/** What the owner decides: the league's page, who organises it, and how it looks. */

import { useSignal } from "@preact/signals";
import { call } from "../../api/client.ts";
import type { Brand, LeagueChange, OrganiserView } from "../../api/generated/wire.ts";
import { AccountForm } from "../../parts/account-form.tsx";
import { openLibrary } from "../../parts/media/library.tsx";
import { LinkField, LinkQr, Reach } from "../../parts/sharing.tsx";
import { BrandSample, themeOf } from "../../parts/theme/brand-sample.tsx";
import { ThemeEditor } from "../../parts/theme/theme-editor.tsx";
import { counted, requiredText } from "../../ui/amounts.ts";
import { bind } from "../../ui/bind.ts";
import { Button, Card, Fold, openSheet, type SheetProps } from "../../ui/components.tsx";
import { askFirst } from "../../ui/dialog.ts";
import { Input, Select, Switch } from "../../ui/fields.tsx";
import { toast, toastFailure } from "../../ui/toast.ts";
import { boot, change, league, leaguePath, members } from "./state.ts";

const ELSEWHERE =
  "Players can sign up only from there. To share the standings, post the picture or the web page from Standings.";

const save = (body: LeagueChange) =>
  change(call("PATCH /api/v1/leagues/{league_id}", { path: leaguePath(), body }));

export function SettingsTab() {
  return (
    <div class="two-columns">
      <div>
        <PageCard />
      </div>
      <div>
        <OrganisersCard />
        {league.value.mine && <LeagueCard />}
      </div>
    </div>
  );
}

function PageCard() {
  const { options, link, mine, publicCode } = league.value;
  const option = (key: "public" | "signUps" | "showMoney") => ({
    value: options[key],
    disabled: !mine,
    save: (to: boolean) => save({ [key]: to }),
  });
  const askToReplace = () =>
    askFirst("Replace the link?", "The old link stops working for everyone.", "Replace it", () =>
      save({ newCode: true }),
    );
  const open = (
    <a class="button" href={`/l/${publicCode}`}>
      {options.public ? "Open it" : "Preview it"}
    </a>
  );
  return (
    <Card title="The league’s page" tools={open}>
      <div>
        <Switch
          label="Anyone with the link can see it"
          hint={`Names, photos, places and points, with no account.${mine ? "" : " The owner decides."}`}
          {...option("public")}
        />
        <Switch
          label="Show money"
          hint="Buy-ins, prizes and the season fund."
          {...option("showMoney")}
        />
        {options.public && (
          <Switch
            label="Take sign-ups"
            hint="They become the door’s expected players. Set a night’s cap under Nights."
            {...option("signUps")}
          />
        )}
      </div>
      {options.public && (
        <>
          <LinkField label="Link" link={link} />
          <Reach link={link} advice={ELSEWHERE} />
          <Fold title="QR code">
            <LinkQr link={link} />
          </Fold>
          {mine && <Button act={askToReplace}>Replace the link</Button>}
        </>
      )}
    </Card>
  );
}

function OrganisersCard() {
  const { organisers, mine } = league.value;
  const add = (name: string) =>
    change(
      call("POST /api/v1/leagues/{league_id}/organisers", { path: leaguePath(), body: { name } }),
    );

  function askToRemove({ id, name, you }: OrganiserView): void {
    const [they, their] = you ? ["You", "Your"] : ["They", "Their"];
    const detail =
      `${they} lose its members and its games, whose Edit Codes change. ${their} own unfinished ` +
      `games in it pass to its owner. ${they} keep the finished ones, and it keeps their results.`;
    const path = { ...leaguePath(), user_id: id };
    askFirst(
      you ? "Leave this league?" : `Remove ${name}?`,
      detail,
      you ? "Leave" : "Remove",
      async () => {
        const done = await change(
          call("DELETE /api/v1/leagues/{league_id}/organisers/{user_id}", { path }),
        );
        if (done && you) location.assign("/leagues");
      },
    );
  }

  return (
    <Card title="Organisers">
      <ul class="rows">
        {organisers.map((one) => (
          <li key={one.id}>
            <div>
              <b>{one.name}</b>
              {one.owner && <small>Owner</small>}
            </div>
            {!one.owner && (mine || one.you) && (
              <Button
                aria-label={one.you ? undefined : `Remove ${one.name}`}
                act={() => askToRemove(one)}
              >
                {one.you ? "Leave" : "Remove"}
              </Button>
            )}
          </li>
        ))}
      </ul>
      {mine && (
        <AccountForm
          label="Organiser’s account"
          action="Add organiser"
          news="Added. This league is now among their leagues."
          add={add}
        />
      )}
      <small>
        Organisers share the members and run every game of the league. No other host can see them.
      </small>
    </Card>
  );
}

function LeagueCard() {
  const { name, options, seasons } = league.value;
  const chooseLogo = () =>
    openLibrary({ kind: "image", chosen: (ref) => save({ logo: ref ?? null }) });

  function askToDelete(): void {
    const held = `${counted(members.value?.length ?? 0, "member")} and ${counted(seasons.length, "season")}`;
    const detail = `Its ${held} go for good, and its link stops working. Its games stay with their owners.`;
    askFirst(`Delete ${name}?`, detail, "Delete the league", () =>
      call("DELETE /api/v1/leagues/{league_id}", { path: leaguePath() }).then(
        () => location.assign("/leagues"),
        toastFailure,
      ),
    );
  }

  return (
    <Card title="This league">
      <Input label="Name" codec={requiredText} value={name} save={(name) => save({ name })} />
      <Select
        label="Currency of imported nights"
        options={boot.currencies}
        value={options.currency ?? ""}
        save={(currency) => save({ currency })}
      />
      <div class="toolbar even">
        <Button act={chooseLogo}>{options.logo ? "Change logo" : "Own logo"}</Button>
        {options.logo && <Button act={() => save({ logo: null })}>Remove logo</Button>}
        <Button act={() => openSheet("Colours and fonts", BrandKit, "broad")}>
          {options.brand ? "Change colours" : "Own colours"}
        </Button>
      </div>
      <small>
        They take the place of the club’s, on the league’s page and in its games’ built-in layouts.
      </small>
      <Button kind="danger" act={askToDelete}>
        Delete the league
      </Button>
    </Card>
  );
}

function BrandKit({ close }: SheetProps) {
  const { brand = null, logo = null } = league.value.options;
  const draft = useSignal(themeOf(brand));

  async function store(kit: Brand | null): Promise<void> {
    if (!(await save({ brand: kit }))) return;
    close();
    const undo = () => save({ brand }).then((done) => done && toast("Undone"));
    toast(kit ? "Saved the league’s colours" : "Removed the league’s colours", {
      label: "Undo",
      act: undo,
    });
  }

  return (
    <>
      <BrandSample kit={draft.value} logo={logo} />
      <ThemeEditor theme={draft.value ?? undefined} logo={logo} change={bind(draft).save} />
      <footer>
        {brand && <Button act={() => store(null)}>Remove</Button>}
        <Button
          kind="primary"
          disabled={!draft.value?.colours}
          act={() => store(draft.value as unknown as Brand)}
        >
          Save colours and fonts
        </Button>
      </footer>
    </>
  );
}
