/** A first run: a picture of the TV, and steps that tick themselves. */

import { Check } from "lucide";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { call } from "../../../api/client.ts";
import type { WelcomeBoot } from "../../../api/generated/wire.ts";
import { Button } from "../../../ui/components.tsx";
import { Icon } from "../../../ui/icon.tsx";
import { toastFailure } from "../../../ui/toast.ts";
import { ClubStep } from "./club-step.tsx";
import { LivePicture, SamplePicture } from "./picture.tsx";
import { TvStep, useHasTv } from "./tv-step.tsx";
import "./welcome.css";

export function Welcome({ boot }: { boot: WelcomeBoot }) {
  const [club, setClub] = useState(boot.club);
  const [hasTv, notePaired] = useHasTv(boot);

  // A reload also closes the picture's socket.
  const hide = () => call("DELETE /api/v1/welcome").then(() => location.reload(), toastFailure);
  return (
    <section class="welcome" aria-label="Welcome">
      <div class="heading">
        <h1>Put the clock on your TV</h1>
        {boot.mayRestore && (
          <a class="button quiet" href="/settings">
            Restore a backup
          </a>
        )}
        <Button kind="quiet" act={hide}>
          Hide this
        </Button>
      </div>
      {boot.live ? (
        <LivePicture boot={boot.live} isSample={boot.isSample} />
      ) : (
        <SamplePicture key={JSON.stringify(club)} />
      )}
      <ol>
        {club && (
          <Step title="Your club, if you have one" done={Boolean(club.name || club.logo)}>
            <ClubStep club={club} saved={setClub} />
          </Step>
        )}
        <Step title="A TV" done={hasTv}>
          <TvStep boot={boot} hasTv={hasTv} paired={notePaired} />
        </Step>
        <Step title="A first game" done={boot.hasGame}>
          {boot.hasGame ? (
            <p class="muted">It is under Your games, below.</p>
          ) : (
            <div class="beside">
              <p class="muted">Give the players, hours and chips, and press Start.</p>
              <a class={hasTv ? "button primary" : "button"} href="/games/new">
                Make a game
              </a>
            </div>
          )}
        </Step>
      </ol>
    </section>
  );
}

function Step(props: { title: string; done: boolean; children: ComponentChildren }) {
  return (
    <li class={props.done ? "card done" : "card"} aria-label={props.title}>
      <h2 aria-live="polite">
        <span class="step-mark">{props.done && <Icon of={Check} />}</span>
        {props.title}
        {props.done && <span class="offscreen">: done</span>}
      </h2>
      {props.children}
    </li>
  );
}
