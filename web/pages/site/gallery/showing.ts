import type { Stills } from "../../../api/generated/wire.ts";
import type { LiveGame } from "../../../live/live-game.ts";
import {
  type Frame,
  frameOf,
  loadStills,
  STATES,
  type State,
  stateButtons,
} from "../../../parts/layouts/states.ts";
import { toastFailure } from "../../../ui/toast.ts";

/** A pretended clock runs this long and begins again, so that it stays in its state. */
const LOOP_MS = 60_000;

/** What every thumbnail shows: the game as it is, or as it would be in some state. */
export class Showing {
  readonly buttons: HTMLElement;
  readonly live: LiveGame | undefined;
  state: State | "now";
  stills: Stills | undefined;
  private now = 0;
  private since = Date.now();
  private version: number | undefined;
  private readonly changed: () => void;

  constructor(live: LiveGame | undefined, changed: () => void) {
    this.live = live;
    this.changed = changed;
    // Before the start every layout shows its waiting screen, which is not what it is chosen for.
    this.state =
      live?.scene.snapshot.clock.started && !live.scene.snapshot.over ? "now" : "running";
    const labels = (live ? { now: "Now", ...STATES } : STATES) as Record<State | "now", string>;
    this.buttons = stateButtons(labels, this.state, (state) => {
      this.state = state;
      this.since = Date.now();
      changed();
    });
    if (live) {
      live.watch(({ now, scene }) => {
        this.now = now;
        if (scene.snapshot.version !== this.version) void this.load(scene.snapshot.version);
        changed();
      });
    } else {
      void this.load(0);
      setInterval(changed, 1000);
      addEventListener("resize", changed);
    }
  }

  get frame(): Frame | undefined {
    const { state, live, stills } = this;
    if (state === "now") return live && { game: live.scene, now: this.now };
    return stills && frameOf(stills, state, (Date.now() - this.since) % LOOP_MS);
  }

  private async load(version: number): Promise<void> {
    this.version = version;
    const stills = await loadStills(this.live?.boot.manager?.gameId).catch(toastFailure);
    if (!stills || version !== this.version) return;
    this.stills = { ...stills, link: this.live?.scene.link ?? stills.link };
    this.since = Date.now();
    this.changed();
  }
}
