/** The pages that make a game and run it. */

import { useState } from "preact/hooks";
import type { GameBoot, NewGameBoot } from "../../api/generated/wire.ts";
import { leave } from "../../live/access.ts";
import { HostedGame } from "../../live/hosted-game.ts";
import { keepGame } from "../../live/keeping.ts";
import { startPage } from "../../parts/boot.tsx";
import { followGame } from "../../parts/game/state.ts";
import { Outbox } from "../../parts/outbox/outbox.ts";
import { Moment } from "../../stage/moment.ts";
import { chooseFirstTab, Frame } from "./frame.tsx";
import { NewGame } from "./new-game.tsx";
import "../../parts/page-styles.ts";
import "../../parts/structure/structure.css";
import "./tables.css";
import "./desk.css";
import "./door.css";

function connect({ live, game }: GameBoot): void {
  const watched = new HostedGame(live, { draw: (scene, now) => new Moment(scene, now) });
  watched.onRefused = leave;
  if (live.manager) followGame(new Outbox(watched, game), live.manager);
  keepGame(watched);
  chooseFirstTab();
}

function GamePage({ boot }: { boot: GameBoot }) {
  useState(() => connect(boot)); // once, and before the frame reads the game
  return <Frame boot={boot} />;
}

function NewGamePage({ boot }: { boot: NewGameBoot }) {
  return (
    <>
      <h1>New game</h1>
      <NewGame boot={boot} />
    </>
  );
}

startPage({ new: NewGamePage, game: GamePage });
