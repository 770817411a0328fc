/** A poll, for its host or for anyone with its link. */

import { CalendarPlus } from "lucide";
import type { RenderableProps } from "preact";
import { useState } from "preact/hooks";
import type { PollBoot, PollView, Tally } from "../../../api/generated/wire.ts";
import { Reach } from "../../../parts/sharing.tsx";
import { Button, Card } from "../../../ui/components.tsx";
import { dayName } from "../../../ui/days.ts";
import { Icon } from "../../../ui/icon.tsx";
import { follow, LiveHeading } from "../live.tsx";
import { Games } from "./games.tsx";
import { Answers, choose, type Host, Inviting } from "./hosting.tsx";
import { OwnAnswer } from "./own-answer.tsx";

const timeName = (start: string) =>
  new Date(`2000-01-01T${start}`).toLocaleTimeString(undefined, { timeStyle: "short" });

export function PollPage({ boot }: { boot: PollBoot }) {
  const [live] = useState(() => follow(boot.poll, Boolean(boot.hosting)));
  const poll = live.view.value;
  const host = boot.hosting ? live : undefined;
  const { name, start, place } = poll.invitation;
  const chosen = poll.tallies.find(({ day }) => day === poll.chosen);
  const detail = [start && timeName(start), place].filter(Boolean).join(" · ");
  return (
    <>
      <LiveHeading title={name} detail={detail} link={live.link.value} />
      {chosen && (
        <Chosen poll={poll} tally={chosen} host={host}>
          {boot.hosting && (
            <Games host={live} hosting={boot.hosting} maybes={chosen.maybe.length} />
          )}
        </Chosen>
      )}
      <div class="two-columns">
        <div class="stack">
          {host ? <Inviting host={host} link={boot.link} /> : <OwnAnswer boot={boot} live={live} />}
        </div>
        <div class="stack tall">
          <Card title="Dates">
            <ul class="tallies">
              {poll.tallies.map((tally) => (
                <DayRow key={tally.day} poll={poll} tally={tally} host={host} />
              ))}
            </ul>
          </Card>
        </div>
        <div class="stack">{host ? <Answers host={host} /> : <Reach link={boot.link} />}</div>
      </div>
    </>
  );
}

interface DayProps {
  poll: PollView;
  tally: Tally;
  host?: Host;
}

function Chosen({ poll, tally, host, children }: RenderableProps<DayProps>) {
  const reopen = host && (
    <Button kind="quiet" act={() => choose(host, null)}>
      Reopen
    </Button>
  );
  return (
    <Card kind="highlight" title="The night" tools={reopen}>
      <div>
        <p class="figure">{dayName(tally.day, "long")}</p>
        <Who tally={{ ...tally, no: [] }} />
      </div>
      <a class="button primary" href={`/p/${poll.publicCode}/night.ics`}>
        <Icon of={CalendarPlus} />
        Add to calendar
      </a>
      {children}
    </Card>
  );
}

function DayRow({ poll, tally, host }: DayProps) {
  const { day, yes, maybe } = tally;
  const isBest = day === poll.best;
  const width = (names: string[]) => `${(100 * names.length) / (poll.answers.length || 1)}%`;
  return (
    <li class={isBest ? "best" : ""}>
      <div class="spread">
        <div>
          <b>{dayName(day)}</b> {isBest && <span class="badge">Best</span>}
          <small>
            {yes.length} yes · {maybe.length} maybe · {tally.no.length} no
          </small>
        </div>
        {day === poll.chosen ? (
          <b class="good">Chosen</b>
        ) : (
          host && (
            <Button
              kind={isBest && !poll.chosen ? "primary" : ""}
              aria-label={`Choose ${dayName(day)}`}
              act={() => choose(host, day)}
            >
              Choose
            </Button>
          )
        )}
      </div>
      <div class="turnout">
        <i class="yes" style={{ width: width(yes) }} />
        <i class="maybe" style={{ width: width(maybe) }} />
      </div>
      <Who tally={tally} />
    </li>
  );
}

function Who({ tally }: { tally: Tally }) {
  const votes = (["yes", "maybe", "no"] as const).filter((vote) => tally[vote].length);
  return (
    <dl class="who">
      {votes.map((vote) => (
        <div key={vote} class={vote}>
          <dt>{vote}</dt>
          <dd>{tally[vote].join(", ")}</dd>
        </div>
      ))}
    </dl>
  );
}
