import type { GameCard, HomeBoot } from "../../api/generated/wire.ts";
import { askToPlayAgain } from "../../parts/play-again.tsx";
import { Button } from "../../ui/components.tsx";
import { dayName } from "../../ui/days.ts";
import { writeDate } from "./dates.ts";
import { Welcome } from "./welcome/welcome.tsx";

export function HomePage({ boot: { games, welcome } }: { boot: HomeBoot }) {
  const current = games.filter((game) => !game.archived);
  const archived = games.filter((game) => game.archived);
  const newGame = (
    <a class="button primary" href="/games/new">
      New game
    </a>
  );
  return (
    <>
      {welcome && <Welcome boot={welcome} />}
      <div id="home" class="heading">
        <h1>Your games</h1>
        <a class="button quiet" href="/clock#load">
          Load a code
        </a>
        {current.length > 0 && newGame}
      </div>
      {current.length ? (
        <div class="games">{current.map(gameCard)}</div>
      ) : (
        <div class="card empty">
          <p class="muted">
            You have no games {archived.length ? "on" : "yet"}. Making one takes a few seconds.
          </p>
          {newGame}
        </div>
      )}
      {archived.length > 0 && (
        <details>
          <summary>Archived ({archived.length})</summary>
          <div class="games">{archived.map(gameCard)}</div>
        </details>
      )}
      <p class="muted">
        Only counting a stack? <a href="/cash-up">Cash-Up</a> adds up chips.
      </p>
    </>
  );
}

function gameCard({ id, changedMs, date, venue, expected, values }: GameCard) {
  const status = values["clock.status"] ?? "";
  return (
    <article key={id} class="card">
      <a href={`/games/${id}`}>
        <p class={["Running", "Break"].includes(status) ? "label good" : "label"}>
          {status}
          {["Running", "Paused"].includes(status) && ` · ${values["round.orBreak"]}`}
        </p>
        <h2>{values["event.name"]}</h2>
        {venue && <p class="muted venue">{venue}</p>}
        <p class="blinds">{values["players.winner"] || values["blinds.now"]}</p>
        <p class="muted">
          {values["players.left"]} of {values["players.total"]} in · {values["money.pot"]} pool
          {expected > 0 && ` · ${expected} expected`}
        </p>
      </a>
      <footer>
        <small>{date ? dayName(date) : `Changed ${writeDate(changedMs)}`}</small>
        <Button kind="quiet" act={() => askToPlayAgain(id)}>
          Play again
        </Button>
      </footer>
    </article>
  );
}
