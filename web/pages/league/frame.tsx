/** A league's page: its heading, the choice of season, and the tabs. */

import { computed } from "@preact/signals";
import { useState } from "preact/hooks";
import type { LeagueBoot, SeasonView } from "../../api/generated/wire.ts";
import { hash } from "../../parts/tabs.ts";
import { Complaint } from "../../ui/components.tsx";
import { MembersTab } from "./members.tsx";
import { FirstSeason, openNewSeason } from "./new-season.tsx";
import { NightsTab } from "./nights.tsx";
import { RulesTab } from "./rules.tsx";
import { SettingsTab } from "./settings.tsx";
import { StandingsTab } from "./standings.tsx";
import { chooseSeason, follow, league, members, season, trouble } from "./state.ts";

const NEW = "new";
const OF_A_SEASON = { standings: StandingsTab, nights: NightsTab, rules: RulesTab };
const TABS = ["standings", "nights", "rules", "members", "settings"] as const;

const tab = computed(() => TABS.find((name) => `#${name}` === hash.value) ?? "standings");

export function LeaguePage({ boot }: { boot: LeagueBoot }) {
  useState(() => follow(boot)); // once, and before anything reads the league
  const { name, isOwnList } = league.value;
  return (
    <>
      <div class="heading">
        <h1>{name}</h1>
        {season.value && <SeasonChoice shown={season.value} />}
      </div>
      {isOwnList ? (
        <p class="muted">
          Everyone whom you have named in a game that is in no league. The door offers them as you
          type.
        </p>
      ) : (
        <nav class="league-tabs" aria-label="League">
          {TABS.map((name) => (
            <a key={name} href={`#${name}`} aria-current={name === tab.value}>
              {name[0]?.toUpperCase() + name.slice(1)}
            </a>
          ))}
        </nav>
      )}
      <Complaint kind="warning" text={trouble.value} />
      {members.value ? <Tab /> : !trouble.value && <p class="muted">Loading…</p>}
    </>
  );
}

function Tab() {
  if (league.value.isOwnList || tab.value === "members") return <MembersTab />;
  if (tab.value === "settings") return <SettingsTab />;
  const Shown = OF_A_SEASON[tab.value];
  return season.value ? <Shown key={season.value.id} season={season.value} /> : <FirstSeason />;
}

function SeasonChoice({ shown }: { shown: SeasonView }) {
  function choose(select: HTMLSelectElement): void {
    if (select.value !== NEW) return void chooseSeason(Number(select.value));
    select.value = `${shown.id}`;
    openNewSeason();
  }
  return (
    <>
      <select
        class="season-choice"
        aria-label="Season"
        value={shown.id}
        onChange={(event) => choose(event.currentTarget)}
      >
        {league.value.seasons.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
        <option value={NEW}>New season…</option>
      </select>
      <a class="button primary" href={`/games/new?season=${shown.id}`}>
        Plan a night
      </a>
    </>
  );
}
