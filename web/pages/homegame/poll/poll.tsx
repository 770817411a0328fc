/** A poll, for its host or for anyone with its link. */

import { CalendarPlus } from "lucide";
import type { RenderableProps } from "preact";
import { useState } from "preact/hooks";
import type { PollBoot, PollView, Tally } from "../../../api/generated/wire.ts";
import { Reach } from "../../../parts/sharing.tsx";
import { Button, Card } from "../../../ui/components.tsx";
import { dateLocale, dayName } from "../../../ui/days.ts";
import { Icon } from "../../../ui/icon.tsx";
import { _, pgettext } from "../../../words/index.ts";
import { follow, LiveHeading } from "../live.tsx";
import { listed, votesInBrief } from "../words.tsx";
import { Games } from "./games.tsx";
import { Answers, choose, type Host, Inviting } from "./hosting.tsx";
import { OwnAnswer } from "./own-answer.tsx";

const VOTES = {
  yes: pgettext("a vote in a poll", "yes"),
  maybe: pgettext("a vote in a poll", "maybe"),
  no: pgettext("a vote in a poll", "no"),
};

const timeName = (start: string) =>
  new Date(`2000-01-01T${start}`).toLocaleTimeString(dateLocale(), { timeStyle: "short" });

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
          <Card title={pgettext("the days that a poll offers", "Dates")}>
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
      {pgettext("button: take back the choice of date", "Reopen")}
    </Button>
  );
  return (
    <Card
      kind="highlight"
      title={pgettext("the date chosen for the game", "The night")}
      tools={reopen}
    >
      <div>
        <p class="figure">{dayName(tally.day, "long")}</p>
        <Who tally={{ ...tally, no: [] }} />
      </div>
      <a class="button primary" href={`/p/${poll.publicCode}/night.ics`}>
        <Icon of={CalendarPlus} />
        {_("Add to calendar")}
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
          <b>{dayName(day)}</b>{" "}
          {isBest && (
            <span class="badge">{pgettext("the date that suits most people", "Best")}</span>
          )}
          <small>{votesInBrief(yes.length, maybe.length, tally.no.length)}</small>
        </div>
        {day === poll.chosen ? (
          <b class="good">{pgettext("the date that was picked", "Chosen")}</b>
        ) : (
          host && (
            <Button
              kind={isBest && !poll.chosen ? "primary" : ""}
              aria-label={_("Choose {date}", { date: dayName(day) })}
              act={() => choose(host, day)}
            >
              {pgettext("button: pick this date", "Choose")}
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
          <dt>{VOTES[vote]}</dt>
          <dd>{listed(tally[vote])}</dd>
        </div>
      ))}
    </dl>
  );
}
