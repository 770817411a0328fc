import { useLayoutEffect } from "preact/hooks";
import type { GameCard, HomeBoot } from "../../api/generated/wire.ts";
import { askToPlayAgain } from "../../parts/play-again.tsx";
import { Button } from "../../ui/components.tsx";
import { dayName } from "../../ui/days.ts";
import { writeDate } from "./dates.ts";
import { Welcome } from "./welcome/welcome.tsx";

/** Fewer than this are quicker to look through than to search. */
const WORTH_SEARCHING = 9;

export function HomePage({ boot }: { boot: HomeBoot }) {
  const { games, welcome, search, inArchive, page, hasOlder, archived } = boot;
  const isStart = !search && !inArchive && page === 1;
  const isEmpty = isStart && !games.length;
  useLayoutEffect(() => {
    // Back may bring the page out of the browser's memory, with the games as they were.
    addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
  }, []);
  const newGame = (
    <a class="button primary" href="/games/new">
      New game
    </a>
  );
  function link(label: string, toPage: number, toArchive = inArchive) {
    const query = new URLSearchParams();
    if (search) query.set("search", search);
    if (toArchive) query.set("archive", "");
    if (toPage > 1) query.set("page", String(toPage));
    return (
      <a class="button" href={`/?${query}`}>
        {label}
      </a>
    );
  }
  return (
    <>
      {welcome && <Welcome boot={welcome} />}
      <div id="home" class="heading">
        <h1>{inArchive ? "Archived games" : "Your games"}</h1>
        <a class="button quiet" href="/clock#load">
          Load a code
        </a>
        {!isEmpty && newGame}
      </div>
      {(!isStart || games.length + archived >= WORTH_SEARCHING) && (
        <form class="toolbar game-search" action="/" aria-label="Search your games">
          <input
            type="search"
            name="search"
            aria-label="Name, venue or date"
            placeholder="Name, venue or date"
            autocomplete="off" // or Back would leave a search above the unsearched list
            defaultValue={search}
            maxlength={120}
          />
          {inArchive && <input type="hidden" name="archive" />}
          <button type="submit" class="button">
            Search
          </button>
        </form>
      )}
      {games.length > 0 && <div class="games">{games.map(gameCard)}</div>}
      {isEmpty && (
        <div class="card empty">
          <p class="muted">
            You have no games {archived ? "on" : "yet"}. Making one takes a few seconds.
          </p>
          {newGame}
        </div>
      )}
      {!isStart && !games.length && (
        <div class="card empty">
          <p class="muted">{search ? `No game here matches “${search}”.` : "No games are here."}</p>
          <a class="button" href="/">
            Show your games
          </a>
        </div>
      )}
      {(page > 1 || hasOlder || inArchive || archived > 0) && (
        <nav class="toolbar" aria-label="More games">
          {page > 1 && link("Newer", page - 1)}
          {hasOlder && link("Older", page + 1)}
          {inArchive
            ? link("Your games", 1, false)
            : archived > 0 && link(`Archived (${archived})`, 1, true)}
        </nav>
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
