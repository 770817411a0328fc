/** A season's nights, and adding a game that was made without it. */

import { History, Plus } from "lucide";
import { call } from "../../api/client.ts";
import type { NightLine, SeasonView } from "../../api/generated/wire.ts";
import {
  Button,
  Card,
  Complaint,
  openSheet,
  Paged,
  type SheetProps,
} from "../../ui/components.tsx";
import { dayName } from "../../ui/days.ts";
import { toast } from "../../ui/toast.ts";
import { useAnswer } from "../../ui/use-answer.ts";
import { openHistory } from "./history/history.tsx";
import { openNight } from "./night.tsx";
import { change, writePoints } from "./state.ts";

export function NightsTab({ season }: { season: SeasonView }) {
  const addGame = () => openSheet("Add a game", (props) => <Games season={season} {...props} />);
  const tools = (
    <div class="toolbar">
      <Button icon={Plus} act={addGame}>
        Add a game
      </Button>
      <Button icon={History} act={() => openHistory(season)}>
        Bring your history
      </Button>
    </div>
  );
  return (
    <Card title="Nights" tools={tools}>
      {!season.nights.length && (
        <p class="muted">No night yet. Plan one, or add a game that you have played already.</p>
      )}
      <ol class="rows">
        <Paged items={season.nights.toReversed()}>
          {(night) => (
            <li key={night.id}>
              <span class="rank">{night.number}</span>
              <div>
                <b>{night.name}</b>
                <small>
                  {[dayName(night.date), night.venue, stateOf(night)].filter(Boolean).join(" · ")}
                </small>
                {night.fault && <small class="complaint">{night.fault}</small>}
              </div>
              {night.multiplier !== 1 && <b>× {writePoints(night.multiplier)}</b>}
              <Button aria-label={`Open night ${night.number}`} act={() => openNight(night)}>
                Open
              </Button>
            </li>
          )}
        </Paged>
      </ol>
    </Card>
  );
}

function stateOf({ state, winners, field, taken, cap, waiting }: NightLine): string {
  if (state === "playing") return "Under way. It counts once the game is over";
  if (state === "planned") {
    const listed = cap ? `${taken} of ${cap} places taken` : `${taken} on the list`;
    return waiting ? `${listed}, ${waiting} waiting` : listed;
  }
  const first =
    winners.length > 2 ? `${winners.length} shared 1st` : `${winners.join(" and ")} won`;
  const entries = `${field.toLocaleString()} ${field === 1 ? "entry" : "entries"}`;
  return winners.length ? `${first} · ${entries}` : entries;
}

function Games({ season, close }: { season: SeasonView } & SheetProps) {
  const { answer, failure = "" } = useAnswer(
    () => season.id,
    () => call("GET /api/v1/games"),
  );
  const free = answer?.games.filter((game) => !game.season);

  async function add(id: number, name: string): Promise<void> {
    const options = { path: { game_id: id }, body: { season: season.id } };
    if (!(await change(call("PUT /api/v1/games/{game_id}/season", options)))) return;
    close();
    toast(`${name} is in ${season.name}`);
  }

  if (!free) return failure ? <Complaint text={failure} /> : <p>Loading…</p>;
  return (
    <>
      <p>
        {free.length
          ? "Its players become members, and the league’s organisers can run it."
          : "You have no game that is outside a season."}
      </p>
      <ul class="rows">
        <Paged items={free}>
          {({ id, name, date, venue }) => (
            <li key={id}>
              <div>
                <b>{name}</b>
                <small>{[date && dayName(date), venue].filter(Boolean).join(" · ")}</small>
              </div>
              <Button aria-label={`Add ${name}`} act={() => add(id, name)}>
                Add
              </Button>
            </li>
          )}
        </Paged>
      </ul>
    </>
  );
}
