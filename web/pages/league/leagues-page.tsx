import { useSignal } from "@preact/signals";
import { call } from "../../api/client.ts";
import type { LeaguesBoot } from "../../api/generated/wire.ts";
import { bindText } from "../../ui/bind.ts";
import { Button, Form } from "../../ui/components.tsx";
import { goTo } from "../../ui/navigation.ts";
import { toastFailure } from "../../ui/toast.ts";

export function LeaguesPage({ boot }: { boot: LeaguesBoot }) {
  const name = useSignal("");

  async function create(): Promise<void> {
    const body = { name: name.value, timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone };
    const made = await call("POST /api/v1/leagues", { body }).catch(toastFailure);
    if (made) await goTo(`/leagues/${made.id}`);
  }

  return (
    <>
      <div class="heading">
        <h1>Leagues</h1>
        <a class="button" href={`/leagues/${boot.ownList}`}>
          My players
        </a>
      </div>
      {boot.leagues.length > 0 && (
        <div class="games">
          {boot.leagues.map(({ id, name, seasons }) => (
            <a key={id} class="card league-card" href={`/leagues/${id}`}>
              <h2>{name}</h2>
              <p class="muted">{seasons[0]?.name ?? "No season yet"}</p>
            </a>
          ))}
        </div>
      )}
      <Form class="card" label="Start a league" submit={create}>
        <div>
          <h2 class="label">Start a league</h2>
          <p class="muted">
            A league remembers its members and adds up their points, night after night. The table is
            on the TV and on every phone as soon as a player goes out.
          </p>
        </div>
        <div class="toolbar picking">
          <label class="field">
            League’s name
            <input required maxLength={120} placeholder="Riverside Card Club" {...bindText(name)} />
          </label>
          <Button kind="primary">Create league</Button>
        </div>
      </Form>
    </>
  );
}
