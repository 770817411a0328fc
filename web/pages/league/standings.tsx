/** A season's table, and the ways of taking it elsewhere. */

import { Download, History, Image } from "lucide";
import { Fragment } from "preact";
import { resolve } from "../../api/client.ts";
import type { SeasonView, StandingView } from "../../api/generated/wire.ts";
import { Face } from "../../parts/face.tsx";
import { counted } from "../../ui/amounts.ts";
import { Button, Card, Complaint, openSheet, Paged } from "../../ui/components.tsx";
import { Pills } from "../../ui/fields.tsx";
import { Icon } from "../../ui/icon.tsx";
import { AdjustmentsCard } from "./adjustments.tsx";
import { openHistory } from "./history/history.tsx";
import { savePicture } from "./picture.ts";
import { chooseVenue, league, table, venue, writePoints } from "./state.ts";

export function StandingsTab({ season }: { season: SeasonView }) {
  const { standings = [], problems = [], live } = table.value ?? {};
  const venues = ["", ...season.venues].map((one): [string, string] => [one, one || "All venues"]);
  const tools = standings.length > 0 && (
    <div class="toolbar">
      <Button icon={Image} act={() => savePicture(season)}>
        Picture
      </Button>
      <Button icon={Download} act={() => openDownloads(season)}>
        Download
      </Button>
    </div>
  );
  return (
    <>
      {problems.map(({ night, name, message }) => (
        <Complaint key={night} kind="warning" text={`${name}: ${message}`} />
      ))}
      <Card title={live ? "Standings, if the night ended now" : "Standings"} tools={tools}>
        {venues.length > 2 && (
          <Pills label="Venue" options={venues} value={venue.value} save={chooseVenue} />
        )}
        {standings.length ? (
          <Table season={season} standings={standings} />
        ) : (
          <Empty season={season} />
        )}
      </Card>
      <AdjustmentsCard season={season} />
    </>
  );
}

function Empty({ season }: { season: SeasonView }) {
  return (
    <div class="stacked empty">
      <p class="muted">
        The table fills as games end. Plan a night, or bring the results that you have already.
      </p>
      <Button icon={History} act={() => openHistory(season)}>
        Bring your history
      </Button>
    </div>
  );
}

function Table({ season, standings }: { season: SeasonView; standings: StandingView[] }) {
  const page = `/l/${league.value.publicCode}/members`;
  return (
    <ol class="rows standings" aria-label="Table">
      <Paged items={standings}>
        {(one, at) => (
          <Fragment key={one.member}>
            {standings[at - 1]?.aboveLine && !one.aboveLine && (
              <li class="label line">{season.line}</li>
            )}
            <li>
              <span class="rank">{one.rank}</span>
              <Face name={one.name} photo={one.photo} />
              <div>
                <a href={`${page}/${one.member}?season=${season.id}`}>{one.name}</a>
                <small>{summaryOf(one)}</small>
              </div>
              {one.move ? (
                <small class={one.move > 0 ? "good" : "complaint"}>
                  {one.move > 0 ? "▲" : "▼"} {Math.abs(one.move)}
                </small>
              ) : null}
              <b class="points">{writePoints(one.points)}</b>
            </li>
          </Fragment>
        )}
      </Paged>
    </ol>
  );
}

function summaryOf({ played, wins, knockouts, gamesShort }: StandingView): string {
  const parts = [
    counted(played, "night"),
    wins && counted(wins, "win"),
    knockouts && counted(knockouts, "knockout"),
    gamesShort && `needs ${counted(gamesShort, "more night")}`,
  ];
  return parts.filter(Boolean).join(" · ");
}

function openDownloads({ id }: SeasonView): void {
  const path = { season_id: id };
  const here = venue.value || undefined;
  const csv = (table: "standings" | "results" | "nights" | "adjustments") =>
    resolve("GET /api/v1/seasons/{season_id}/{table}.csv", {
      path: { ...path, table },
      query: { form: "locale", venue: here },
    });
  const files = {
    "The standings as one web page": resolve("GET /api/v1/seasons/{season_id}/standings.html", {
      path,
      query: { venue: here },
    }),
    "Every table, for Excel": resolve("GET /api/v1/seasons/{season_id}/season.xlsx", { path }),
    "Standings as CSV": csv("standings"),
    "Results as CSV": csv("results"),
    "Nights as CSV": csv("nights"),
    "Adjustments as CSV": csv("adjustments"),
  };
  openSheet("Download", () => (
    <div class="menu">
      {Object.entries(files).map(([label, { url }]) => (
        <a key={label} class="button" href={url} download>
          <Icon of={Download} />
          {label}
        </a>
      ))}
    </div>
  ));
}
