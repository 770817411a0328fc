/** Which of the two timers a game uses, and passing the game to others. */

import { useEffect } from "preact/hooks";
import { keepBackup } from "../../parts/codes/backup.ts";
import { Codes } from "../../parts/codes/codes.tsx";
import { HandoffPanel } from "../../parts/codes/handoff.tsx";
import { customise } from "../../parts/game/setup.tsx";
import { bindSetting, commands, settings } from "../../parts/game/state.ts";
import { Button, Card } from "../../ui/components.tsx";
import { Pills } from "../../ui/fields.tsx";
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
