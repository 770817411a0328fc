/** What has been done, by whom and when. */

import { computed, useSignal, useSignalEffect } from "@preact/signals";
import { Undo2 } from "lucide";
import { call } from "../../api/client.ts";
import type { Action, Log } from "../../api/generated/wire.ts";
import { commands, game, moneyFormat, request, settings } from "../../parts/game/state.ts";
import { formatTime } from "../../stage/values.ts";
import { Button, Card } from "../../ui/components.tsx";

const PAGE = 100;
const JUST_NOW = 4;

const version = computed(() => game.value.version);

function useLog() {
  const actions = useSignal<Action[] | undefined>(undefined);
  useSignalEffect(() => {
    const asked = version.value;
    const show = (log: Log) => {
      if (asked === version.peek()) actions.value = log.actions;
    };
    call("GET /api/v1/games/{game_id}/log", { path: commands.path }).then(show, () => {}); // the bar says if it is offline
  });
  return actions;
}

function Actions({ actions }: { actions: Action[] | undefined }) {
  const { undo } = game.value;
  if (!actions?.length)
    return <p class="muted">{actions ? "Nothing has happened yet." : "Loading…"}</p>;
  return (
    <ul class="log">
      {actions.map(({ entry, at, who, summary }) => (
        <li key={entry}>
          <time>{formatTime(at, moneyFormat.value.locale, settings.value.timeZone)}</time>
          <span>
            {summary} <small>{who}</small>
          </span>
          {undo?.entry === entry && (
            <Button icon={Undo2} aria-label={`Undo: ${summary}`} act={() => commands.undo(undo)}>
              Undo
            </Button>
          )}
        </li>
      ))}
    </ul>
  );
}

/** The action that Undo would reverse is always listed, however many others came after it. */
export function JustNow() {
  const next = game.value.undo?.entry;
  const shown = useLog().value?.filter(({ entry }, index) => index < JUST_NOW || entry === next);
  return (
    <Card title="Just now">
      <Actions actions={shown} />
    </Card>
  );
}

export function LogTab() {
  const actions = useLog();
  const oldest = actions.value?.at(-1);
  async function earlier(): Promise<void> {
    const log = await request("GET /api/v1/games/{game_id}/log", {
      path: commands.path,
      query: { before: oldest?.entry },
    });
    if (log && actions.value?.at(-1) === oldest)
      actions.value = [...(actions.value ?? []), ...log.actions];
  }
  return (
    <Card title="Log">
      <Actions actions={actions.value} />
      {oldest && (actions.value?.length ?? 0) % PAGE === 0 && (
        <Button act={earlier}>Show earlier</Button>
      )}
    </Card>
  );
}
