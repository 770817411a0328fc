/** The tab that a host stays on all night. */

import { computed, effect, useComputed, useSignal, useSignalEffect } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { controlFromPhone, enlargeQr, explainConnecting } from "../../display/joining.ts";
import { transport } from "../../display/transport.ts";
import type { LayoutList } from "../../generated/wire.ts";
import { qrPicture } from "../../stage/cells/pictures.ts";
import { Stage } from "../../stage/stage.ts";
import { copy } from "../../ui/copy.ts";
import { Select } from "../../ui/fields.tsx";
import { Button, Card, Plain } from "../../ui/pieces.tsx";
import { LAYOUTS } from "../layout-files.ts";
import { TV } from "../layout-preview.ts";
import { JustNow } from "./log.tsx";
import { CheckIn } from "./players.tsx";
import { commands, currentRow, game, live, moment, request } from "./state.ts";
import { addLevel } from "./structure.tsx";

export function RunTab() {
  return (
    <div class="console">
      <div>
        <Clock />
        <Notices />
        <CheckIn />
      </div>
      <div>
        <Monitor />
        <div class="figures">
          <Figure label="Players" of="players.line" />
          <Figure label="Average" of="chips.avgBB" />
          <Figure label="Prize pool" of="money.pot" />
        </div>
        <JustNow />
        <Screens />
      </div>
    </div>
  );
}

/** Only this text is redrawn as the seconds pass. */
function Value({ of }: { of: string }) {
  return <>{useComputed(() => moment.value.text(of))}</>;
}

function Figure({ label, of }: { label: string; of: string }) {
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
/** It binds the space bar, so there is only ever one. */
let buttons: HTMLElement | undefined;

function Clock() {
  buttons ??= transport(live, commands, false);
  return (
    <section id="run" class="card" aria-label="Clock">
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
            next <Value of="blinds.next" />
          </p>
        </div>
      </div>
      <Plain make={() => buttons} />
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
        <b>{values["players.winner"] ? `${values["players.winner"]} wins.` : "The game is over."}</b>
        <a class="button primary" href="#payouts">
          See the results
        </a>
      </p>
    );
  }
  return (
    <>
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

function Monitor() {
  const host = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const stage = host.current && new Stage(host.current, { device: "desktop", pretend: TV });
    return effect(() => void stage?.draw(moment.value.scene, moment.value.now));
  }, []);
  return <div ref={host} id="monitor" role="img" aria-label="What the TV shows" />;
}

const joinLink = computed(() => moment.value.scene.link);
const design = computed(() => moment.value.scene.design);

function Screens() {
  const link = joinLink.value;
  return (
    <Card title="On every screen">
      {link ? (
        <div id="joinable">
          <button type="button" class="qr" onClick={() => enlargeQr(live)}>
            <Plain key={link.url} make={() => qrPicture(link.qr, "QR code of the display. Enlarge")} />
          </button>
          <div>
            <p class="muted">Scan this with a phone, or open the link on the TV.</p>
            <a id="address" href={link.url} target="_blank" rel="noopener">
              {link.url}
            </a>
            <Button act={() => copy(link.url)}>Copy link</Button>
          </div>
        </div>
      ) : (
        <p class="warning">
          Phones and TVs cannot join, because Feltcast is not on a network. The display still works on this computer.
        </p>
      )}
      <div class="toolbar even">
        <Button act={() => controlFromPhone(commands.manager)}>Control from my phone</Button>
        <Button act={() => explainConnecting(live)}>Phone can’t connect?</Button>
      </div>
      <LayoutPicker />
    </Card>
  );
}

export function useLayoutNames(): [string, string][] {
  const names = useSignal<[string, string][]>([]);
  useSignalEffect(() => {
    void design.value;
    const refresh = async () => {
      const list = await request<LayoutList>("GET", LAYOUTS);
      if (list) names.value = list.layouts.map(({ id, name }) => [id, name]);
    };
    void refresh();
    addEventListener("focus", refresh); // one may have been made in another tab
    return () => removeEventListener("focus", refresh);
  });
  return names.value;
}

function LayoutPicker() {
  const { id, layout } = game.value;
  const names = useLayoutNames();
  return (
    <div class="toolbar picking">
      <Select
        label="Layout"
        value={layout}
        options={names.length ? names : [[layout, "…"]]}
        save={(chosen) => commands.send({ type: "use_layout", layout: chosen })}
      />
      <a class="button" href={`/layouts?game=${id}`}>
        Gallery
      </a>
      <a class="button" href={`/games/${id}/layout`}>
        Edit
      </a>
    </div>
  );
}
