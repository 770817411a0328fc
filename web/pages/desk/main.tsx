/** The pages that make a game and run it. */

import { render } from "preact";
import type { GameBoot } from "../../api/generated/wire.ts";
import { leave } from "../../live/access.ts";
import { LiveGame } from "../../live/live-game.ts";
import { enhanceForms } from "../../parts/forms.ts";
import { follow } from "../../parts/game/state.ts";
import { Moment } from "../../stage/moment.ts";
import { find } from "../../ui/dom.ts";
import { Frame } from "./frame.tsx";
import { NewGame } from "./new-game.tsx";
import "../../parts/page.css";
import "./desk.css";

const host = find("#desk");
const boot = JSON.parse(host.dataset.boot ?? "");
host.textContent = "";

if (document.body.dataset.page === "new") {
  enhanceForms();
  render(<NewGame boot={boot} />, host);
} else {
  const { live, game }: GameBoot = boot;
  const watched = new LiveGame(live, { draw: (scene, now) => new Moment(scene, now) });
  watched.onRefused = leave;
  if (live.manager) follow(watched, live.manager, game);
  render(<Frame boot={boot} />, host);
}
