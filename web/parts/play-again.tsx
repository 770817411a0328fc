/** Making the next game of a series, under a name and a date that the host can change. */

import { useRef, useState } from "preact/hooks";
import { call } from "../api/client.ts";
import { newId } from "../api/commands.ts";
import type { NextGame } from "../api/generated/wire.ts";
import { counted, requiredText } from "../ui/amounts.ts";
import { Button, openPopup, type SheetProps } from "../ui/components.tsx";
import { day, today } from "../ui/days.ts";
import { Input } from "../ui/fields.tsx";
import { toastFailure, toastRetry } from "../ui/toast.ts";

const propose = (gameId: number, date?: string) =>
  call("GET /api/v1/games/{game_id}/again", {
    path: { game_id: gameId },
    query: { today: today(), date },
  });

export async function askToPlayAgain(gameId: number): Promise<void> {
  const next = await propose(gameId).catch(toastFailure);
  if (next) openPopup("Play again", ({ close }) => <PlayAgain {...{ gameId, next, close }} />);
}

function PlayAgain({ gameId, next, close }: { gameId: number; next: NextGame } & SheetProps) {
  // Every press in this dialog carries one id, so together they make one game.
  const [id] = useState(newId);
  const [date, setDate] = useState(next.date);
  const [typedName, setTypedName] = useState<string>();
  const [proposedNames, setProposedNames] = useState({ [next.date]: next.name });
  const form = useRef<HTMLFormElement>(null);

  async function nameFor(chosen: string): Promise<string> {
    const name = proposedNames[chosen] ?? (await propose(gameId, chosen)).name;
    setProposedNames((names) => ({ ...names, [chosen]: name }));
    return name;
  }

  function chooseDate(chosen: string): void {
    setDate(chosen);
    nameFor(chosen).catch(() => {}); // `create` asks again, and reports a failure
  }

  async function create(players: boolean): Promise<void> {
    if (!form.current?.reportValidity()) return;
    try {
      const body = { id, name: typedName ?? (await nameFor(date)), date, players };
      const options = { path: { game_id: gameId }, body, onRetry: toastRetry };
      const made = await call("POST /api/v1/games/{game_id}/again", options);
      addEventListener("pagehide", close);
      location.assign(`/games/${made.id}`);
    } catch (error) {
      toastFailure(error);
    }
  }

  return (
    <>
      <form ref={form} class="stacked">
        <Input
          eager
          label="Name"
          codec={requiredText}
          value={typedName ?? proposedNames[date] ?? next.name}
          save={setTypedName}
        />
        <Input eager type="date" label="Date" codec={day} value={date} save={chooseDate} />
        <p class="muted">
          It keeps the venue, structure, prices, payouts
          {next.keepsLayout
            ? ", chips and layout."
            : " and chips. The layout is not shared with you, so it has the default one."}
          {next.season && ` It counts in ${next.season}.`}
          {next.coHosts.length > 0 && ` ${next.coHosts.join(", ")} can run it too.`}
          {next.players > 0 &&
            ` Same players lists ${counted(next.players, "player")} as expected, and buys nobody in.`}
        </p>
      </form>
      <footer>
        {next.players > 0 && <Button act={() => create(true)}>Same players</Button>}
        <Button kind="primary" act={() => create(false)}>
          Start empty
        </Button>
      </footer>
    </>
  );
}
