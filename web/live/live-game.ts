import { call, fetchPage } from "../api/client.ts";
import type { Boot, Message } from "../api/generated/wire.ts";
import { preloadKinds } from "../stage/cells/loading.ts";
import { preloadFonts, retryFonts } from "../stage/fonts.ts";
import { preloadImages, retryImages } from "../stage/images.ts";
import type { Moment } from "../stage/moment.ts";
import { onceShown } from "../stage/shown.ts";
import type { Stage } from "../stage/stage.ts";
import type { Scene } from "../stage/types.ts";
import { sleep } from "../ui/time.ts";
import { language, takeWords } from "../words/index.ts";
import { checkAccess, type Refusal } from "./access.ts";
import { Connection } from "./connection.ts";
import { ServerTime } from "./server-time.ts";

/** A disconnection shorter than this is not shown. */
const GRACE_MS = 1500;
const RETRY_MS = 4000;
/** A file may be gone for good, so after this many tries it is asked for only one time in so many. */
const EAGER_TRIES = 15;

type Drawing = Pick<Stage, "draw"> & Partial<Pick<Stage, "drawAfresh">>;

const socketOf = ({ room, language }: Boot) => `/${room}/live?lang=${language || ""}`;

export type Link = "live" | "cut off" | "gone";

/** A game kept up to date on a stage, and kept counting when the server cannot be reached. */
export class LiveGame {
  readonly boot: Boot;
  /** As the server last sent it. */
  scene: Scene;
  link: Link = "live";
  /** For a host's page: its access has been taken away, and its socket is closed. */
  onRefused: (why: Refusal) => void = () => {};
  /** For a host's page: the public code was replaced, and `boot.room` has the new one. */
  onMoved: () => void = () => {};
  protected readonly connection: Connection;
  private readonly stage: Drawing;
  private readonly time: ServerTime;
  private readonly watchers = new Set<(moment: Moment) => void>();
  /** Parts wait here for the snapshot that follows them, so no half-changed game is drawn. */
  private arriving: Partial<Scene> = {};
  private status = "ping";
  private joins = 0;
  private joinFailed = false;
  private tries = 0;
  private tick: number | undefined;
  private grace: number | undefined;
  /** Access checks are queued, so that an old answer cannot lead back to an old code. */
  private asking = Promise.resolve();

  constructor(boot: Boot, stage: Drawing) {
    this.boot = boot;
    this.stage = stage;
    const { keptAt } = document.documentElement.dataset;
    if (keptAt) {
      // The service worker's copy: it is old, and it is cut off until the socket says otherwise.
      boot.now += Math.max(0, Date.now() - Number(keptAt));
      this.link = "cut off";
      this.grace = 0;
    }
    this.time = new ServerTime(boot.now);
    const parts: Message[] = boot.messages.map((text) => JSON.parse(text));
    this.scene = Object.assign(
      { link: boot.link },
      ...parts.map((part) => ({ [part.type]: part })),
    );
    this.preload();
    preloadImages(this.scene);
    this.connection = new Connection(
      socketOf(boot),
      this.time,
      {
        message: (message) => this.receive(message),
        lost: () => this.lose(),
        status: () => this.status,
      },
      `&has=${boot.has}`,
    );
    setInterval(() => this.retry(), RETRY_MS);
    addEventListener("resize", () => this.draw());
    document.addEventListener("visibilitychange", () => this.draw());
  }

  /** `watcher` is called now, and after every drawing until the function given back is. */
  watch(watcher: (moment: Moment) => void): () => void {
    this.watchers.add(watcher);
    this.draw();
    return () => void this.watchers.delete(watcher);
  }

  /** Tell the server how this screen is, for the host's list. */
  report(status: string): void {
    if (status === this.status) return;
    this.status = status;
    this.connection.check();
  }

  /** The server's time. */
  now(): number {
    return this.time.now();
  }

  draw(): void {
    const moment = this.stage.draw(this.sceneToDraw(), this.time.now());
    clearTimeout(this.tick);
    const spent = this.time.now() - moment.now;
    this.tick = window.setTimeout(() => {
      this.draw();
      if (this.link === "live" && this.time.wantsSamples) this.connection.check(); // after a jump
    }, moment.msUntilTick - spent);
    for (const watcher of this.watchers) watcher(moment);
  }

  protected sceneToDraw(): Scene {
    return this.scene;
  }

  private preload(): void {
    this.tries = 0;
    onceShown(() => preloadFonts(this.scene.design.layout));
    void preloadKinds(this.scene.design.layout);
  }

  private receive(message: Message): void {
    switch (message.type) {
      case "hello":
        if (message.build !== this.boot.build) void reloadFor(message.build);
        if (this.grace === undefined) return;
        void this.refreshLink();
        this.recheck(); // the notice may have come while it was cut off
        return;
      case "recheck":
        this.recheck();
        return;
      case "address":
        void this.refreshLink();
        return;
      case "gone":
        this.connection.end();
        if (this.boot.manager) {
          this.recheck(true); // only the code may have gone
          return;
        }
        this.link = "gone";
        if (this.scene.tv) location.reload(); // for a new pairing code
        break;
      case "time":
        break;
      case "snapshot": {
        const { tv } = this.scene;
        this.scene = { ...this.scene, ...this.arriving, snapshot: message };
        if (this.arriving.design) this.preload();
        void this.followLanguage();
        preloadImages(this.scene);
        if (tv?.game !== this.scene.tv?.game || tv?.pairing !== this.scene.tv?.pairing) {
          this.scene.link = undefined; // no QR code is better than the last one
          void this.refreshLink();
        }
        this.arriving = {};
        this.link = "live";
        clearTimeout(this.grace);
        this.grace = undefined;
        break;
      }
      default:
        // An unchanged part keeps its identity, so that reconnecting redraws nothing.
        if (JSON.stringify(message) !== JSON.stringify(this.scene[message.type])) {
          this.arriving = { ...this.arriving, [message.type]: message };
        }
        return;
    }
    this.draw();
  }

  private recheck(gone = false): void {
    const { manager } = this.boot;
    if (!manager) return;
    this.asking = this.asking.then(async () => {
      const answer = await checkAccess("GET /api/v1/games/{game_id}/access", {
        path: { game_id: manager.gameId },
      });
      if (typeof answer === "string") {
        this.link = "gone";
        this.connection.end();
        // A deleted game stays on the page as it last stood.
        if (!gone || answer === "signed-out") this.onRefused(answer);
        this.draw();
      } else if (`d/${answer.publicCode}` !== this.boot.room) {
        this.moveTo(`d/${answer.publicCode}`);
      }
    });
  }

  /** Switches to a new public code without a reload, which would end fullscreen and block sound. */
  private moveTo(room: string): void {
    this.boot.room = room;
    this.connection.moveTo(socketOf(this.boot));
    void this.refreshLink();
    this.onMoved();
  }

  private lose(): void {
    this.tries = 0;
    this.arriving = {};
    this.grace ??= window.setTimeout(() => {
      if (this.link === "live") this.link = "cut off";
      this.draw();
    }, GRACE_MS);
  }

  private async refreshLink(): Promise<void> {
    const request = ++this.joins;
    const [kind, code] = this.boot.room.split("/") as ["d" | "t", string];
    this.joinFailed = false;
    const join = await call(`GET /${kind}/{code}/join`, { path: { code } }).catch(() => undefined);
    if (request !== this.joins) return;
    this.joinFailed = !join;
    // The answer also names the server's voices, which sound reads from `boot`.
    if (join) this.scene = { ...this.scene, link: Object.assign(this.boot, join).link };
    this.draw();
  }

  /** A TV's game, or that game's language, may change. A reload would cost it fullscreen and sound. */
  private async followLanguage(): Promise<void> {
    const wanted = this.scene.design.language;
    const html = wanted !== language() && (await fetchPage(wanted));
    if (!html) return;
    const page = new DOMParser().parseFromString(html, "text/html");
    for (const one of page.querySelectorAll("template")) {
      document.getElementById(one.id)?.replaceWith(one);
    }
    takeWords(page);
    this.stage.drawAfresh?.();
    this.draw();
  }

  private retry(): void {
    if (this.link !== "live") return;
    if (this.joinFailed) void this.refreshLink();
    void this.followLanguage();
    this.tries += 1;
    if (this.tries > EAGER_TRIES && this.tries % EAGER_TRIES) return;
    const arrived = () => this.stage.drawAfresh?.();
    retryImages(arrived);
    retryFonts(this.scene.design.layout, arrived);
  }
}

let awaitedBuild: string | undefined;

/** Reloading too soon would leave an error page on the TV, or bring back a host's kept copy. */
async function reloadFor(build: string): Promise<void> {
  if (awaitedBuild === build) return;
  awaitedBuild = build;
  while (awaitedBuild === build) {
    if ((await fetchPage()).includes(build)) return location.reload();
    await sleep(2000);
  }
}
