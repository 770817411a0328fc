import { useEffect, useState } from "preact/hooks";
import { call } from "../../api/client.ts";
import type { LanguageVoice, VoiceInstall, Voices } from "../../api/generated/wire.ts";
import { Button, Complaint, Fold } from "../../ui/components.tsx";
import { askFirst } from "../../ui/dialog.ts";
import { toastFailure } from "../../ui/toast.ts";
import { writeSize } from "./backups-card.tsx";
import "./upkeep.css";

const POLL_MS = 500;
/** Piper does not say how large a voice is, but those of one quality are all near this. */
const USUAL_BYTES = 64e6;
const ABOUT =
  "Many TVs have no voice for announcements. Install one here, and every screen speaks with it. " +
  "A voice is about 64\u00a0MB, and the first also fetches Piper, a free program of 200\u00a0MB.";

export function VoicesCard({ language }: { language: string }) {
  const [known, setKnown] = useState<Voices | undefined>(undefined);
  const [complaint, setComplaint] = useState("");
  const { voices = [], obstacle, install } = known ?? {};
  const isBusy = install?.state === "piper" || install?.state === "downloading";

  function take(answer: Voices): void {
    setKnown(answer);
    setComplaint("");
  }

  const refresh = () =>
    call("GET /api/v1/voices").then(take, ({ message }: Error) => setComplaint(message));

  useEffect(() => void refresh(), []);
  useEffect(() => {
    const timer = isBusy ? setInterval(refresh, POLL_MS) : undefined;
    return () => clearInterval(timer);
  }, [isBusy]);

  function change({ language, languageName, installed }: LanguageVoice): unknown {
    const send = (method: "PUT" | "DELETE") =>
      call(`${method} /api/v1/voices/{language}`, { path: { language } }).then(take, toastFailure);
    if (!installed) return send("PUT");
    const detail = "Screens go back to their own voices, or to captions.";
    return askFirst(`Remove the voice for ${languageName}?`, detail, "Remove", () =>
      send("DELETE"),
    );
  }

  function row(one: LanguageVoice) {
    const own = install?.language === one.language ? install : undefined;
    const verb = one.installed ? "Remove" : "Install";
    return (
      <li key={one.language}>
        <div>
          <b lang={one.language}>{one.languageName}</b>
          {own && isBusy ? (
            <Progress {...own} />
          ) : (
            <small role="status" class={one.installed ? "good" : ""}>
              {one.installed ? "Installed" : "Not installed"}
            </small>
          )}
          {!one.installed && <Complaint text={own?.failure ?? ""} />}
        </div>
        <Button
          aria-label={`${verb} ${one.languageName}`}
          disabled={isBusy}
          act={() => change(one)}
        >
          {verb}
        </Button>
      </li>
    );
  }

  // Rows do not move when one is installed, so those are named on the fold.
  const others = voices.filter((one) => one.language !== language);
  const note = others.filter((one) => one.installed).map((one) => one.languageName);
  return (
    <section id="voices" class="card stacked upkeep" aria-label="Voice">
      <div>
        <h2 class="label">Voice</h2>
        {known && <p class="muted">{obstacle ?? ABOUT}</p>}
      </div>
      {!known && !complaint && <progress aria-label="Finding the voices" />}
      <Complaint text={complaint} />
      {known && !obstacle && (
        <>
          <ul class="rows">{voices.filter((one) => one.language === language).map(row)}</ul>
          <Fold
            title="Other languages"
            note={isBusy && install.language !== language ? "Installing…" : note.join(", ")}
          >
            <ul class="rows">{others.map(row)}</ul>
          </Fold>
        </>
      )}
    </section>
  );
}

function Progress({ state, bytes = 0 }: VoiceInstall) {
  const news = state === "piper" ? "Installing Piper…" : `Downloading: ${writeSize(bytes)} so far`;
  return (
    <>
      <small>{news}</small>
      {bytes ? (
        <progress key="known" aria-label="Installing" value={Math.min(bytes / USUAL_BYTES, 0.98)} />
      ) : (
        <progress aria-label="Installing" />
      )}
    </>
  );
}
