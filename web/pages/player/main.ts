/** The page inside a video's frame. Its policy lets it contact the one site that was allowed. */

import { FilePlayer } from "../../stage/video/file-player.ts";
import type { Direction } from "../../stage/video/frame-player.ts";
import { SitePlayer } from "./site-player.ts";
import "./player.css";

const { body } = document;
const { player: kind = "", address = "" } = body.dataset;
const player = kind === "file" ? new FilePlayer(address) : new SitePlayer(kind, address);
body.append(player.element);

addEventListener("message", ({ origin, data }: MessageEvent<Direction>) => {
  if (origin !== location.origin) return;
  body.dataset.fit = data.fit;
  player.follow(data.seconds, data.volume);
  body.dataset.state = player.state;
});
