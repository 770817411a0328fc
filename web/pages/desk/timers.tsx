/** Which of the two timers a game uses, and passing the game to others. */

import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Preferences } from "../../api/generated/wire.ts";
import { keepBackup } from "../../parts/codes/backup.ts";
import { Codes } from "../../parts/codes/codes.tsx";
import { HandoffPanel } from "../../parts/codes/handoff.tsx";
import { customise } from "../../parts/game/setup.tsx";
import { bindSetting, commands, request, settings } from "../../parts/game/state.ts";
import { Button, Card } from "../../ui/components.tsx";
import { Pills } from "../../ui/fields.tsx";
import { toast } from "../../ui/toast.ts";
import { LayoutPicker } from "./layout-picker.tsx";

const TIMERS = { layouts: "Layouts", classic: "Classic" };

export function TimerCard() {
  const { timer } = settings.value;
  return (
    <Card title="Timer">
      <Pills label="Timer" options={TIMERS} {...bindSetting("timer")} />
      {timer === "classic" ? (
        <>
          <p class="muted">Open the display to change its colours, blocks and sound.</p>
          {commands.manager.account && <Button act={customise}>Customise this</Button>}
        </>
      ) : (
        <LayoutPicker />
      )}
    </Card>
  );
}

export function SharingCard() {
  useEffect(keepBackup, []);
  return (
    <Card title="Codes and handoff">
      <Codes />
      <HandoffPanel />
    </Card>
  );
}

const answered = signal(false);

export function TimerQuestion() {
  if (answered.value) return null;
  async function answer(timer: Preferences["timer"]): Promise<void> {
    answered.value = Boolean(await request("PUT /api/v1/preferences", { body: { timer } }));
    if (answered.value) toast("New games will start on that one. You can change it in Settings.");
  }
  return (
    <section class="card" aria-label="Which timer">
      <p>
        <b>Which timer should your new games use?</b>
        <small>
          Layouts has designed screens and speech. Classic is one clear clock, with its controls
          beneath.
        </small>
      </p>
      <div class="toolbar even">
        {Object.entries(TIMERS).map(([timer, label]) => (
          <Button key={timer} act={() => answer(timer as Preferences["timer"])}>
            {label}
          </Button>
        ))}
      </div>
    </section>
  );
}
