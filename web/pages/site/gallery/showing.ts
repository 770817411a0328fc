import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Stills } from "../../../api/generated/wire.ts";
import type { LiveGame } from "../../../live/live-game.ts";
import { frameOf, loadStills, type State } from "../../../parts/layouts/states.ts";
import { toastFailure } from "../../../ui/toast.ts";

/** A simulated clock runs this long and begins again, so that it stays in its state. */
const LOOP_MS = 60_000;

export type Showing = ReturnType<typeof useShowing>;

/** What every thumbnail shows: the game as it is, or as it would be in some state. */
export function useShowing(live: LiveGame | undefined) {
  const snapshot = live?.scene.snapshot;
  // Before the start every layout shows its waiting screen, which is not what it is chosen for.
  const underWay = snapshot?.clock.started && !snapshot.over;
  const [state, setState] = useState<State | "now">(underWay ? "now" : "running");
  const [stills, setStills] = useState<Stills>();
  const [{ now }, tick] = useState({ now: 0 });
  const since = useMemo(Date.now, [state, stills]);

  useLayoutEffect(() => {
    if (live) return live.watch(tick);
    const timer = setInterval(() => tick({ now: Date.now() }), 1000);
    return () => clearInterval(timer);
  }, []);
  useLayoutEffect(() => {
    let latest = true;
    loadStills(live?.boot.manager?.gameId).then((loaded) => {
      if (latest) setStills({ ...loaded, link: live?.scene.link ?? loaded.link });
    }, toastFailure);
    return () => (latest = false);
  }, [snapshot?.version]);

  const frame =
    state === "now"
      ? live && { game: live.scene, now }
      : stills && frameOf(stills, state, (Date.now() - since) % LOOP_MS);
  return { live, state, setState, stills, frame };
}
