/** The league that the page shows, and the season that is chosen. */

import { computed, type Signal, signal } from "@preact/signals";
import { call, Refused } from "../../api/client.ts";
import type {
  LeagueBoot,
  LeagueView,
  MemberView,
  SeasonView,
  Standings,
} from "../../api/generated/wire.ts";
import type { Codec } from "../../ui/amounts.ts";
import { number } from "../../ui/amounts.ts";
import { toastFailure } from "../../ui/toast.ts";

const REFRESH_MS = 5000;

export let boot: LeagueBoot;
export let league: Signal<LeagueView>;

/** Each is undefined until the server has answered. */
export const season = signal<SeasonView | undefined>(undefined);
export const table = signal<Standings | undefined>(undefined);
export const members = signal<MemberView[] | undefined>(undefined);
export const venue = signal("");
/** Why what is shown may be out of date. */
export const trouble = signal("");

export const locale = computed(() => (league.value.options.locale ?? "en").replaceAll("_", "-"));
export const leaguePath = () => ({ league_id: league.value.id });
export const writePoints = (points: number) => number(locale.value).write(points);

let chosen = Number(new URLSearchParams(location.search).get("season"));
let latest = 0;

export function follow(given: LeagueBoot): void {
  boot = given;
  league = signal(given.league);
  void refresh().then(keepFresh);
  document.addEventListener("visibilitychange", () => document.hidden || refresh());
}

/** Each wait starts after an answer, or on a slow link every answer would be overtaken. */
function keepFresh(): void {
  setTimeout(() => (document.hidden ? keepFresh() : refresh().then(keepFresh)), REFRESH_MS);
}

/** Other organisers and running games change things too, so everything is asked for again. */
export async function refresh(): Promise<void> {
  const turn = ++latest;
  try {
    const view = await call("GET /api/v1/leagues/{league_id}", { path: leaguePath() });
    const { id } = view.seasons.find((one) => one.id === chosen) ?? view.seasons[0] ?? { id: 0 };
    const path = { season_id: id };
    const query = { venue: venue.value || undefined, live: true };
    const [list, itsSeason, itsTable] = await Promise.all([
      call("GET /api/v1/leagues/{league_id}/members", { path: leaguePath() }),
      id ? call("GET /api/v1/seasons/{season_id}", { path }) : undefined,
      id ? call("GET /api/v1/seasons/{season_id}/standings", { path, query }) : undefined,
    ]);
    if (turn !== latest) return;
    const venues = itsSeason?.venues ?? [];
    // With its pill gone, there would be no way back to the whole table.
    if (venue.value && (venues.length < 2 || !venues.includes(venue.value))) return chooseVenue("");
    chosen = id; // so that the page stays on it when another season becomes the latest
    update(league, view);
    update(members, list.members);
    update(season, itsSeason);
    update(table, itsTable);
    trouble.value = "";
  } catch (error) {
    const isGone = error instanceof Refused && error.status === 404;
    if (turn === latest)
      trouble.value = isGone
        ? "This league is gone, or no longer yours to organise."
        : (error as Error).message;
  }
}

function update<Value>(shown: Signal<Value>, value: Value): void {
  if (JSON.stringify(shown.peek()) !== JSON.stringify(value)) shown.value = value;
}

export function chooseSeason(id: number): Promise<void> {
  chosen = id;
  venue.value = "";
  history.replaceState(null, "", `?season=${id}${location.hash}`);
  return refresh();
}

export function chooseVenue(name: string): Promise<void> {
  venue.value = name;
  return refresh();
}

/** Resolves once the page shows the change, and to undefined after a failure, which it reports. */
export async function change<Answer>(request: Promise<Answer>): Promise<Answer | undefined> {
  const answer = await request.catch((error) => void toastFailure(error));
  await refresh();
  return answer;
}

/** Points may be below zero, and have two decimals. */
export function asPoints(): Codec<number> {
  const { write, read } = number(locale.value, 2, 0, 1e9);
  // No `inputMode`, since a phone's number pad has no minus.
  return {
    write,
    read(typed) {
      const [, sign, rest = ""] = /^\s*([-−+]?)(.*)/.exec(typed) ?? [];
      return sign && sign !== "+" ? -read(rest) : read(rest);
    },
  };
}
