/** The host's polls, and making one. */

import { useState } from "preact/hooks";
import { call } from "../../../api/client.ts";
import type { Invitation, PollsBoot } from "../../../api/generated/wire.ts";
import { counted } from "../../../ui/amounts.ts";
import { Button, Card } from "../../../ui/components.tsx";
import { dayName } from "../../../ui/days.ts";
import { goTo } from "../../../ui/navigation.ts";
import { InvitationForm } from "./invitation.tsx";

export function PollsPage({ boot: { polls } }: { boot: PollsBoot }) {
  const [making, setMaking] = useState(!polls.length);
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();

  async function create(body: Invitation): Promise<void> {
    const poll = await call("POST /api/v1/polls", { body });
    await goTo(`/p/${poll.publicCode}`);
  }

  return (
    <>
      <div class="heading">
        <h1>Pick a night</h1>
        {!making && (
          <Button kind="primary" act={() => setMaking(true)}>
            New poll
          </Button>
        )}
      </div>
      {making && (
        <Card kind="slim" title="New poll">
          <InvitationForm
            first={{ name: "Poker Night", days: [], start: "19:30", timeZone }}
            save={create}
            buttons={{ verb: "Make the poll" }}
          />
        </Card>
      )}
      <div class="games">
        {polls.map(({ id, publicCode, name, answers, best, chosen }) => {
          const day = chosen ?? best;
          return (
            <a key={id} class="card" href={`/p/${publicCode}`}>
              <p class={`label ${chosen ? "" : "good"}`}>{chosen ? "Chosen" : "Open"}</p>
              <h2>{name}</h2>
              <p class="blinds">{day ? dayName(day) : "No date yet"}</p>
              <p class="muted">{counted(answers, "answer")}</p>
            </a>
          );
        })}
      </div>
    </>
  );
}
