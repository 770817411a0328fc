/** The gallery: every layout, drawn live with the host's own game. */

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { call } from "../../../api/client.ts";
import type { GalleryBoot, LayoutList, LayoutSummary } from "../../../api/generated/wire.ts";
import { LiveGame } from "../../../live/live-game.ts";
import { GameCommands } from "../../../parts/game-commands.ts";
import { gameOptions } from "../../../parts/game-options.ts";
import { chooseLayoutFile, importFile } from "../../../parts/layouts/files.tsx";
import { StateButtons } from "../../../parts/layouts/preview.tsx";
import { STATES } from "../../../parts/layouts/states.ts";
import { openLibrary } from "../../../parts/media/library.tsx";
import { Moment } from "../../../stage/moment.ts";
import { Button } from "../../../ui/components.tsx";
import { takeDrops } from "../../../ui/files.ts";
import { toastFailure } from "../../../ui/toast.ts";
import { LayoutCard } from "./card.tsx";
import { type Showing, useShowing } from "./showing.ts";
import "./gallery.css";

const LOOKS = { own: "Their own looks", club: "Club colours" };

export function GalleryPage({ boot: { games, live: boot } }: { boot: GalleryBoot }) {
  const [live] = useState(() =>
    boot ? new LiveGame(boot, { draw: (scene, now) => new Moment(scene, now) }) : undefined,
  );
  const [commands] = useState(() => boot?.manager && new GameCommands(boot.manager));
  const [list, setList] = useState<LayoutList>();
  const [chosenLook, setLook] = useState<keyof typeof LOOKS | undefined>(
    new URLSearchParams(location.search).get("look") === "club" ? "club" : undefined,
  );
  const showing = useShowing(live);
  const game = boot?.manager?.gameId;
  // Always named, since the editor would otherwise take whichever game changed last.
  const editorQuery = game ? `?game=${game}&from=layouts` : "";
  const refresh = () =>
    call("GET /api/v1/layouts", { query: { game } }).then(setList, toastFailure);
  const importing = { done: refresh };
  useLayoutEffect(() => {
    takeDrops(document.body, ([file]) => {
      if (file && /^(image|audio)\//.test(file.type)) openLibrary(undefined, [file]);
      else if (file) void importFile(file, importing);
    });
    // On loading, and on coming back from the editor, in this tab or another.
    for (const event of ["pageshow", "focus"]) addEventListener(event, refresh);
  }, []);

  function card(layout: LayoutSummary) {
    const putOnTv = () =>
      commands?.act({ type: "use_layout", layout: layout.id }, `${layout.name} is on the TV`);
    // A changed layout gets a new card, which fetches its design again.
    return (
      <LayoutCard
        key={JSON.stringify(layout)}
        {...{ layout, showing, editorQuery, refresh, putOnTv }}
      />
    );
  }

  function shelf(
    heading: string,
    holds: (layout: LayoutSummary) => unknown,
    tools?: ComponentChildren,
  ) {
    const layouts = list?.layouts.filter(holds);
    if (!layouts?.length) return null;
    return (
      <section>
        <header>
          <h2 class="label">{heading}</h2>
          {tools}
        </header>
        {layouts.map(card)}
      </section>
    );
  }

  const branded = list?.layouts.filter((layout) => layout.branded) ?? [];
  const brandedOnTv = branded.some(({ id }) => id === live?.scene.design.id);
  const look = branded.length ? (chosenLook ?? (brandedOnTv ? "club" : "own")) : "own";
  const looks = branded.length ? (
    <StateButtons name="Look" labels={LOOKS} value={look} choose={setLook} />
  ) : (
    <a class="button quiet" href="/settings#colours">
      Use your club’s colours
    </a>
  );
  const inLook = (layout: LayoutSummary) => Boolean(layout.branded) === (look === "club");
  const chooseGame = (id: string) =>
    location.replace(`?game=${id}${chosenLook === "club" ? "&look=club" : ""}`);

  const labels = (live ? { now: "Now", ...STATES } : STATES) as Record<Showing["state"], string>;
  return (
    <>
      <div class="heading">
        <h1>Layouts</h1>
        <div class="layout-tools">
          <Button title="Your pictures, sounds, videos and fonts" act={() => openLibrary()}>
            Library
          </Button>
          <Button
            title="Or drop a .gntimer.json file on this page"
            act={() => chooseLayoutFile(importing)}
          >
            Import
          </Button>
          <a class="button primary" href={`/layouts/new${editorQuery}`}>
            New layout
          </a>
        </div>
      </div>
      <div class="showing">
        {boot ? (
          <label class="muted">
            Game
            <select onChange={(event) => chooseGame(event.currentTarget.value)}>
              {gameOptions(games).map(([id, name]) => (
                <option key={id} value={id} selected={Number(id) === boot.manager?.gameId}>
                  {name}
                </option>
              ))}
            </select>
          </label>
        ) : (
          <span class="muted">
            To put one on a TV, <a href="/games/new">make a game</a>.
          </span>
        )}
        <div id="states">
          <StateButtons labels={labels} value={showing.state} choose={showing.setState} />
        </div>
      </div>
      <div id="gallery">
        {!list && <p class="muted">Loading…</p>}
        {shelf("Yours", (layout) => layout.mine)}
        {shelf("From other hosts", (layout) => layout.owner)}
        {shelf("Built in", (layout) => layout.builtin && inLook(layout), looks)}
      </div>
    </>
  );
}
