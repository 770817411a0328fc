/** The page on the TV and on every phone. It loads no framework, and runs on Chromium 68. */

import "feltcast:fonts"; // first, where its rules compress best
import { Ellipsis, Maximize, Minimize } from "lucide";
import type { Boot, Tv } from "../../api/generated/wire.ts";
import { leave } from "../../live/access.ts";
import { WAITING_MARK } from "../../live/ahead.ts";
import { HostedGame } from "../../live/hosted-game.ts";
import { keepGame } from "../../live/keeping.ts";
import { type Link, LiveGame } from "../../live/live-game.ts";
import { enlargeQr } from "../../parts/joining.ts";
import { Stage } from "../../stage/stage.ts";
import type { Playback } from "../../stage/types.ts";
import { button, icon, named } from "../../ui/buttons.ts";
import { openDialog } from "../../ui/dialog.ts";
import { el, fill, find, setHidden, setText, showText } from "../../ui/dom.ts";
import { remember, remembered } from "../../ui/memory.ts";
import { toastFailure } from "../../ui/toast.ts";
import { _, inEachLanguage, N_ } from "../../words/index.ts";
import { KeepAwake } from "./awake.ts";
import { addControls } from "./controls.ts";
import { deviceOf } from "./device.ts";
import { watchEdges } from "./edges.ts";
import {
  canGoFullscreen,
  isFullscreen,
  onFullscreenChange,
  toggleFullscreen,
} from "./fullscreen.ts";
import { HOME_SCREEN_HINT, openMenu } from "./menu.ts";
import { followRemote } from "./remote.ts";
import { DisplaySound } from "./sound.ts";
import "../../parts/base-styles.ts";
import "./classic/classic.css";
import "./display.css";

const LINK_NOTES: Record<Link, string> = {
  live: "",
  "cut off": N_("Offline · still counting"),
  gone: N_("This game is no longer here"),
};

const host = find("#stage");
const boot: Boot = JSON.parse(host.dataset.boot ?? "");
const override = new URLSearchParams(location.search).get("device");
const device = deviceOf(navigator.userAgent, navigator.maxTouchPoints, override);
const playback: Playback = { wanted: device !== "mobile", now: () => game.now() };
const stage = new Stage(host, { device, playback });
const game = FOR_HOSTS ? new HostedGame(boot, stage) : new LiveGame(boot, stage);
game.onRefused = leave;
game.onMoved = () => {
  const address = `/${boot.room}${location.search}`;
  if (remembered("clock") === location.pathname + location.search) remember("clock", address);
  history.replaceState(null, "", address);
  find<HTMLLinkElement>("[rel=manifest]").href = `/${boot.room}/manifest.webmanifest`;
};

// Deferred, because `awake` and `sound` may call this before both have been created.
const updateBannerSoon = () => void Promise.resolve().then(showBanner);
const awake = new KeepAwake(updateBannerSoon);
const sound = new DisplaySound(
  game,
  stage.notices,
  device !== "desktop" && !boot.manager && !game.scene.tv,
  updateBannerSoon,
);
playback.sound = sound.cuePlayer;

document.body.classList.add(device);
followRemote();
addControls(game, device, (name) => sound.test(name));
addCornerButtons();
host.onclick = (event) => {
  const cell = (event.target as Element).closest(".stage-cell");
  if (cell?.querySelector(".stage-qr")) enlargeQr(game);
  else if (cell && cell.textContent === game.scene.link?.url) open(`${cell.textContent}?public=1`);
};

const note = find("#link");
game.watch((moment) => {
  document.body.classList.toggle("transparent", Boolean(moment.scene.design.layout.transparent));
  const isAhead = FOR_HOSTS && game instanceof HostedGame && game.held.length > 0;
  const waiting = isAhead && !boot.manager && `${WAITING_MARK} ${_("Waiting for Feltcast")}`;
  showText(note, [_(LINK_NOTES[game.link]), waiting].filter(Boolean).join(" · "));
  showText(find("#banner"), bannerText()); // the language may have changed
  if (document.title !== moment.text("event.name")) document.title = moment.text("event.name");
  if (moment.scene.tv) showTv(moment.scene.tv, moment.now);
});
watchEdges(game);
if (FOR_HOSTS && !game.scene.tv) keepGame(game);

function showTv({ name, identifyUntilMs, pairing }: Tv, now: number): void {
  const [identity, code] = [find("#identity"), find("#pairing")];
  setText(identity, name);
  setHidden(identity, now >= identifyUntilMs);
  if (code.textContent === (pairing ?? "")) return;
  setText(code, pairing ?? "");
  if (pairing) code.dataset.pairingCode = pairing;
  else delete code.dataset.pairingCode;
}

function showBanner(): void {
  game.report(`${device} ${sound.state}`);

  const banner = find("#banner");
  showText(banner, bannerText());
  banner.classList.toggle("lasting", sound.needsATap);
  game.draw(); // the banner, or the volume slider, may need room
}

function bannerText(): string {
  if (awake.state === "needs a tap") {
    return sound.needsATap
      ? _("Tap anywhere once to turn on sound and keep this screen awake")
      : _("Tap anywhere once to keep this screen awake");
  }
  if (sound.needsATap) return _("Tap anywhere once to turn on sound");
  return awake.state === "cannot" ? _("This screen may go to sleep") : "";
}

function addCornerButtons(): void {
  const fullscreen = button("round", () => {
    if (canGoFullscreen) toggleFullscreen().catch(toastFailure);
    else openDialog(_("Fullscreen"), el("p", {}, _(HOME_SCREEN_HINT)));
  });
  const menu = button("round", () => openMenu(game, awake, playback), icon(Ellipsis));
  const label = () => {
    fill(fullscreen, icon(isFullscreen() ? Minimize : Maximize));
    named(fullscreen, isFullscreen() ? _("Leave fullscreen") : _("Fullscreen"));
    named(menu, _("More"));
  };
  inEachLanguage(label);
  onFullscreenChange(label);
  const fromHomeScreen = matchMedia("(display-mode: standalone)").matches;
  fill(find("#corner"), sound.controls, menu, (canGoFullscreen || !fromHomeScreen) && fullscreen);
}
