/** The tab that a host stays on all night. */

import { computed, useComputed } from "@preact/signals";
import type { ElementName } from "../../api/generated/wire.ts";
import { commands, currentRow, game, live, moment } from "../../parts/game/state.ts";
import { addLevel } from "../../parts/structure/editor.tsx";
import { transport } from "../../parts/transport.ts";
import { Button, RawDom } from "../../ui/components.tsx";
import { StillExpected } from "./door-list.tsx";
import { HandForHand } from "./endgame.tsx";
import { JustNow } from "./log.tsx";
import { Monitor } from "./monitor.tsx";
import { Proposed } from "./moves.tsx";
import { CheckIn } from "./players.tsx";
import { PrizeGap } from "./prize-gap.tsx";
import { Screens } from "./screens.tsx";
import { StartTimeInput } from "./setup.tsx";

export function RunTab() {
  return (
    <div class="console">
      <div>
        <Clock />
        <Notices />
        <CheckIn />
        <PrizeGap />
      </div>
      <div>
        <Monitor />
        <div class="columns triples figures">
          <Figure label="Players" of="players.line" />
          <Figure label="Average" of="chips.avgBB" />
          <Figure label="Prize pool" of="money.pot" />
        </div>
        <StartTime />
        <JustNow />
        <Screens />
      </div>
    </div>
  );
}

/** Only this text is redrawn as the seconds pass. */
function Value({ of }: { of: ElementName }) {
  return <>{useComputed(() => moment.value.text(of))}</>;
}

function Figure({ label, of }: { label: string; of: ElementName }) {
  return (
    <div class="card">
      <p class="label">{label}</p>
      <b>
        <Value of={of} />
      </b>
    </div>
  );
}

const hasAnte = computed(() => moment.value.fact("hasAnte") && !moment.value.fact("onBreak"));
const next = computed(() => moment.value.text("blinds.next").split("  ")[0]);
/** The clock's buttons bind the space bar, so they are made only once. */
let buttons: HTMLElement | undefined;

function Clock() {
  buttons ??= transport(live, commands, false);
  return (
    <section id="clock" class="card" aria-label="Clock">
      <div class="readout">
        <div>
          <p class="label">
            <Value of="round.orBreak" /> · <Value of="clock.status" />
          </p>
          <p class="time">
            <Value of="clock" />
          </p>
        </div>
        <div>
          <p class="blinds">
            <Value of="blinds.now" />
          </p>
          <p class="muted">
            {hasAnte.value && (
              <>
                ante <Value of="blinds.ante" /> ·{" "}
              </>
            )}
            next {next}
          </p>
        </div>
      </div>
      <RawDom make={() => buttons} />
    </section>
  );
}

const startHint = computed(() => {
  const now = moment.value;
  if (now.fact("startAhead")) return `In ${now.text("time.toStart")}. You still press Start.`;
  return now.fact("hasStartTime")
    ? "That time has passed. If the game is on another day, set its date in Setup."
    : "Set one, and the screens count down to it.";
});

/** The classic timer shows no countdown. */
function StartTime() {
  const { facts, settings } = game.value;
  if (!facts.preGame || settings.timer === "classic") return null;
  return (
    <section class="card">
      <StartTimeInput />
      <small>{startHint}</small>
    </section>
  );
}

const ranOut = computed(() => moment.value.fact("clockFinished"));

function Notices() {
  const { rows, facts, values } = game.value;
  const row = rows[currentRow.value];
  const isLast = !rows.slice(currentRow.value + 1).some(({ kind }) => kind === "level");
  if (facts.gameOver) {
    return (
      <p class="warning notice">
        <b>
          {values["players.winner"] ? `${values["players.winner"]} wins.` : "The game is over."}
        </b>
        <a class="button primary" href="#payouts">
          See the results
        </a>
      </p>
    );
  }
  return (
    <>
      <StillExpected />
      <Proposed />
      <HandForHand />
      {row?.kind === "break" && row.note && <p class="warning">{row.note}</p>}
      {isLast && !facts.preGame && (
        <p class="warning notice">
          <b>{ranOut.value ? "The last level has run out." : "This is the last level."}</b>
          <Button kind="primary" act={() => addLevel()}>
            Add the next
          </Button>
        </p>
      )}
    </>
  );
}
