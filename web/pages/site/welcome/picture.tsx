/** The TV as it is now, or as it would be for a host who has no game. */

import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { call } from "../../../api/client.ts";
import type { Boot } from "../../../api/generated/wire.ts";
import { LiveGame } from "../../../live/live-game.ts";
import { GameCommands } from "../../../parts/game-commands.ts";
import { Picture } from "../../../parts/layouts/preview.tsx";
import type { Frame } from "../../../parts/layouts/states.ts";
import { Moment } from "../../../stage/moment.ts";
import type { Design } from "../../../stage/types.ts";
import { Button } from "../../../ui/components.tsx";
import { toastFailure } from "../../../ui/toast.ts";
import { useShowing } from "../gallery/showing.ts";

export function LivePicture({ boot, isSample }: { boot: Boot; isSample: boolean }) {
  const [live] = useState(
    () => new LiveGame(boot, { draw: (scene, now) => new Moment(scene, now) }),
  );
  const [{ now }, tick] = useState({ now: live.now() });
  useLayoutEffect(() => live.watch(tick), []);
  const { scene } = live;
  const { manager } = boot;
  const start = () => manager && new GameCommands(manager).send({ type: "start" });
  return (
    <Television design={scene.design} frame={{ game: scene, now }}>
      <p class="muted">
        <span class="label good">Live</span> {isSample ? "A sample game" : "Your game"}, as a TV
        shows it
      </p>
      {isSample && !scene.snapshot.clock.started ? (
        <Button act={start}>Start the sample clock</Button>
      ) : (
        <a class="button" href={`/games/${manager?.gameId}`}>
          Run this game
        </a>
      )}
    </Television>
  );
}

export function SamplePicture() {
  const { frame } = useShowing(undefined);
  const [design, setDesign] = useState<Design>();
  useEffect(() => {
    call("GET /api/v1/layouts/{layout_id}/design", { path: { layout_id: "default" } }).then(
      (view) => setDesign(view.design as Design),
      toastFailure,
    );
  }, []);
  return (
    <Television design={design} frame={frame}>
      <p class="muted">{design && frame ? "A sample game, as a TV shows it" : "Tuning in…"}</p>
    </Television>
  );
}

function Television(props: { design?: Design; frame?: Frame; children: ComponentChildren }) {
  return (
    <div class="television">
      <div class="bezel" role="img" aria-label="What the TV shows">
        <Picture on="tv" design={props.design} frame={props.frame} />
      </div>
      <div class="beside">{props.children}</div>
    </div>
  );
}
