/** The other accounts that may run this game. Only its owner sees this. */

import { useComputed, useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { CoHost, Hosts } from "../../api/generated/wire.ts";
import { AccountForm } from "../../parts/account-form.tsx";
import { commands, game, request } from "../../parts/game/state.ts";
import { counted } from "../../ui/amounts.ts";
import { Button, Card } from "../../ui/components.tsx";
import { askFirst } from "../../ui/dialog.ts";

function shutOut({ codeHolders, codeHolderNames }: Hosts): string {
  const unnamed = codeHolders - codeHolderNames.length;
  const browsers = `${counted(unnamed, "browser")} with no account`;
  const who = [...codeHolderNames, ...(unnamed ? [browsers] : [])].join(", ");
  return who && ` These have loaded it, and are shut out until you give them the new one: ${who}.`;
}

export function CoHostsCard() {
  const hosts = useSignal<Hosts | undefined>(undefined);
  const editCode = useComputed(() => game.value.editCode).value;

  const { path } = commands;
  const load = () => request("GET /api/v1/games/{game_id}/hosts", { path }).then(show);

  function show(answer?: Hosts): Hosts | undefined {
    if (answer) hosts.value = answer;
    return answer;
  }
  const add = (name: string) =>
    request("POST /api/v1/games/{game_id}/hosts", { path, body: { name } }).then(show);
  async function askToRemove({ id, name }: CoHost): Promise<void> {
    // Someone may have loaded the code since this card was drawn.
    const latest = await load();
    if (!latest) return;
    const code = editCode ? " The Edit Code changes too, because they have seen it." : "";
    const tvs = latest.coHosts.find((one) => one.id === id)?.tvs.join(", ");
    const unpaired = tvs ? ` The TVs that they paired are unpaired: ${tvs}.` : "";
    const detail = `Their open pages of this game close at once.${code}${shutOut(latest)}${unpaired}`;
    askFirst(`Remove ${name}?`, detail, "Remove", () =>
      request("DELETE /api/v1/games/{game_id}/hosts/{user_id}", {
        path: { ...path, user_id: id },
      }).then(show),
    );
  }
  useEffect(() => void load(), [editCode]);

  const { coHosts = [], codeHolders = 0 } = hosts.value ?? {};
  const others = codeHolders === 1 ? "1 other person has" : `${codeHolders} other people have`;
  return (
    <Card title="Co-hosts">
      {coHosts.length > 0 && (
        <ul class="rows">
          {coHosts.map((one) => (
            <li key={one.id}>
              <div>
                <b>{one.name}</b>
              </div>
              <Button aria-label={`Remove ${one.name}`} act={() => askToRemove(one)}>
                Remove
              </Button>
            </li>
          ))}
        </ul>
      )}
      <AccountForm
        label="Co-host’s account"
        action="Add co-host"
        news="Added. This game is now among their games."
        add={add}
      />
      <small>
        A co-host can run this game from their own account, but not delete it. An administrator
        invites new hosts, under Settings.
        {codeHolders > 0 && ` ${others} loaded the Edit Code.`}
      </small>
    </Card>
  );
}
