/** The games that a poll makes for its night, and the answers that have changed since. */

import { useEffect, useState } from "preact/hooks";
import { call } from "../../../api/client.ts";
import { type GameCommand, submitCommand } from "../../../api/commands.ts";
import type { NewGameFromPoll, PollGame, PollHosting } from "../../../api/generated/wire.ts";
import { Button } from "../../../ui/components.tsx";
import { Select, Switch } from "../../../ui/fields.tsx";
import { toastFailure, toastRetry } from "../../../ui/toast.ts";
import { _, pgettext } from "../../../words/index.ts";
import { listed } from "../words.tsx";
import type { Host } from "./hosting.tsx";

type Kind = NewGameFromPoll["kind"];

const OPEN = { tournament: _("Open the tournament"), cash: _("Open the cash game") };
const MAKE = { tournament: _("Make a tournament"), cash: _("Make a cash game") };

export function Games(props: { host: Host; hosting: PollHosting; maybes: number }) {
  const { id, version } = props.host.view.value;
  const path = { poll_id: id };
  const presets = Object.entries(props.hosting.presets);
  const [{ tournament, cash }, setGames] = useState(props.hosting.games);
  const [maybes, setMaybes] = useState(false);
  const [preset, setPreset] = useState("");

  const refresh = () => call("GET /api/v1/polls/{poll_id}/game", { path }).then(setGames, () => {});
  useEffect(() => {
    void refresh();
    // The host may have changed or deleted a game on another page.
    document.addEventListener("visibilitychange", refresh);
    return () => document.removeEventListener("visibilitychange", refresh);
  }, [version]);

  async function make(kind: Kind): Promise<void> {
    const body = { kind, maybes, preset: (kind === "tournament" && preset) || null };
    const options = { path, body, onRetry: toastRetry };
    const made = await call("POST /api/v1/polls/{poll_id}/game", options).catch(toastFailure);
    if (made) location.assign(made.url);
  }

  const to = (game: PollGame) => ({ path: { game_id: game.id }, onRetry: toastRetry });
  const tell = (game: PollGame, body: GameCommand) =>
    submitCommand("POST /api/v1/games/{game_id}/commands", { ...to(game), body })
      .catch(toastFailure)
      .then(refresh);
  const seat = (game: PollGame) =>
    submitCommand("POST /api/v1/cash-games/{game_id}/commands", {
      ...to(game),
      body: { type: "seat", names: game.unlisted },
    })
      .catch(toastFailure)
      .then(refresh);

  const openOrMake = (kind: Kind, game: PollGame | null) =>
    game ? (
      <a class="button" href={game.url}>
        {OPEN[kind]}
      </a>
    ) : (
      <Button act={() => make(kind)}>{MAKE[kind]}</Button>
    );

  return (
    <>
      {!tournament && presets.length > 0 && (
        <Select
          label={_("Preset for the tournament")}
          value={preset}
          options={[["", _("None: the standard structure")], ...presets]}
          save={setPreset}
        />
      )}
      {props.maybes > 0 && !(tournament && cash) && (
        <Switch label={_("List those who said maybe too")} value={maybes} save={setMaybes} />
      )}
      <div class="toolbar even">
        {openOrMake("tournament", tournament)}
        {openOrMake("cash", cash)}
      </div>
      <ul class="rows">
        {tournament && (
          <>
            <Difference
              names={tournament.unlisted}
              detail={_("Said yes, but not in the tournament")}
              verb={pgettext("button: add a player", "Add")}
              act={() => tell(tournament, { type: "expect", names: tournament.unlisted })}
            />
            <Difference
              names={tournament.notComing.map((one) => one.name)}
              detail={_("Said no, but expected at the tournament")}
              verb={pgettext("button: take players off a list", "Take off")}
              act={() =>
                tell(tournament, {
                  type: "remove_expected",
                  expected: tournament.notComing.map((one) => one.id),
                })
              }
            />
          </>
        )}
        {cash && (
          <Difference
            names={cash.unlisted}
            detail={_("Said yes, but not in the cash game")}
            verb={pgettext("button: add a player", "Add")}
            act={() => seat(cash)}
          />
        )}
      </ul>
    </>
  );
}

/** A row stays once it is dealt with, or the next row's button would slide under the finger. */
function Difference(props: { names: string[]; detail: string; verb: string; act(): unknown }) {
  const [dealtWith, setDealtWith] = useState("");
  const names = listed(props.names);
  if (!names && !dealtWith) return null;
  function act(): void {
    setDealtWith(names);
    props.act();
  }
  return (
    <li>
      <div>
        <b>{names || dealtWith}</b>
        <small>{names ? props.detail : _("The list is up to date")}</small>
      </div>
      <Button disabled={!names} act={act}>
        {names ? props.verb : pgettext("a job that has been dealt with", "Done")}
      </Button>
    </li>
  );
}
