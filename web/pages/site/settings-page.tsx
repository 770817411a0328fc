import { useRef, useState } from "preact/hooks";
import { call } from "../../api/client.ts";
import type { SettingsBoot } from "../../api/generated/wire.ts";
import { openLibrary } from "../../parts/media/library.tsx";
import { smallCopyOf } from "../../stage/images.ts";
import { Input } from "../../ui/fields.tsx";
import { toast, toastFailure } from "../../ui/toast.ts";
import { BackupsCard } from "./backups-card.tsx";
import { BrandCard } from "./brand-card.tsx";
import { FormCard, useFields } from "./form-card.tsx";
import { LabelsCard } from "./labels-card.tsx";
import { OwnAccount } from "./own-account.tsx";
import { SponsorsCard } from "./sponsors-card.tsx";
import { VoicesCard } from "./voices-card.tsx";

const SAVED = "Saved, and on every screen";
const TIMERS = [
  ["layouts", "Layouts", "Designed screens, speech and seat maps."],
  ["classic", "Classic", "One clear clock, with its controls beneath."],
] as const;

export function SettingsPage({ boot }: { boot: SettingsBoot }) {
  const [logo, setLogo] = useState(boot.club.logo ?? null);
  return (
    <>
      <div class="heading">
        <h1>Settings</h1>
        {boot.admin && (
          <a class="button" href="/admin">
            Administration
          </a>
        )}
      </div>
      <TimerCard {...boot} />
      <ClubCard {...boot} logo={logo} setLogo={setLogo} />
      <SponsorsCard {...boot} />
      <BrandCard {...boot} logo={logo} />
      {boot.admin && <LabelsCard {...boot} />}
      {boot.admin && <BackupsCard />}
      {boot.admin && <VoicesCard language={boot.language} />}
      <OwnAccount name={boot.name} />
    </>
  );
}

function TimerCard({ timer }: SettingsBoot) {
  const chosen = useRef({ timer });
  const save = () =>
    call("PUT /api/v1/preferences", { body: chosen.current }).then(() => toast("Saved"));
  return (
    <FormCard
      label="Tournament timer"
      about="Your new games start on this one. Each game has its own switch under Setup."
      save={save}
      savesOnChange
    >
      <div class="columns">
        {TIMERS.map(([id, name, about]) => (
          <label key={id} class="choice">
            <input
              type="radio"
              name="timer"
              defaultChecked={id === timer}
              onChange={() => (chosen.current.timer = id)}
            />
            <b>{name}</b>
            {about}
          </label>
        ))}
      </div>
    </FormCard>
  );
}

function ClubCard(
  props: SettingsBoot & { logo: string | null; setLogo(ref: string | null): void },
) {
  const { club, admin, logo, setLogo } = props;
  const { name = "", link = "", sponsor = "" } = club;
  const { typed, field } = useFields({ name, link, sponsor });
  /** Undo saves the words as they are when it is pressed, not as they were when it was offered. */
  const words = useRef(typed);
  words.current = typed;

  async function save(ref: string | null): Promise<void> {
    await call("PUT /api/v1/club", { body: { ...words.current, logo: ref } });
    setLogo(ref);
  }

  function chosen(ref?: string): void {
    const undo = () => save(logo).then(() => toast("Undone"), toastFailure);
    const news = ref ? SAVED : "Removed the logo from every screen";
    save(ref ?? null).then(() => toast(news, { label: "Undo", act: undo }), toastFailure);
  }

  const chooseLogo = () => openLibrary({ kind: "image", current: logo, optional: true, chosen });
  const who = admin ? "Leave out whichever you like." : "Only the administrator can change them.";
  return (
    <FormCard
      label="Club"
      title="Your club"
      about={`Every built-in layout shows these. ${who}`}
      disabled={!admin}
      save={() => save(logo).then(() => toast(SAVED))}
      button="Save"
      primary
    >
      <div class="club">
        <div class="field">
          <label for="logo">Logo</label>
          <button id="logo" type="button" class="face" onClick={chooseLogo}>
            {logo ? <img src={smallCopyOf(logo)} alt="" /> : "Choose…"}
          </button>
        </div>
        <div class="stacked">
          <Input label="Name" {...field("name")} />
          <Input
            label="Link"
            inputmode="url"
            autocapitalize="none"
            placeholder="example.org/poker"
            {...field("link")}
          />
          <Input
            label="Sponsor line"
            placeholder="Tonight’s pizza is from Luigi’s"
            {...field("sponsor")}
          />
        </div>
      </div>
    </FormCard>
  );
}
