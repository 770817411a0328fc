import { LayoutDashboard, LogIn, Megaphone, QrCode, Smartphone, WifiOff } from "lucide";
import type { LiveGame } from "../../live/live-game.ts";
import { GameCommands } from "../../parts/game-commands.ts";
import { controlFromPhone, enlargeQr, explainConnecting } from "../../parts/joining.ts";
import { askForMessage } from "../../parts/message.ts";
import { hasVideo } from "../../stage/cells/loading.ts";
import type { Playback } from "../../stage/types.ts";
import { button, icon } from "../../ui/buttons.ts";
import { openDialog } from "../../ui/dialog.ts";
import { el } from "../../ui/dom.ts";
import { _, N_ } from "../../words/index.ts";
import type { KeepAwake } from "./awake.ts";
import { canGoFullscreen } from "./fullscreen.ts";

export const HOME_SCREEN_HINT = N_(
  "To fill the screen on an iPhone or iPad, tap Share, then Add to Home Screen. The icon opens this game.",
);

export function openMenu(game: LiveGame, awake: KeepAwake, playback: Playback): void {
  const { manager, room } = game.boot;
  const stayOn = el("input", { type: "checkbox", checked: awake.state !== "off" });
  stayOn.onchange = () => awake.setWanted(stayOn.checked);
  const plays = el("input", { type: "checkbox", checked: playback.wanted });
  plays.onchange = () => {
    playback.wanted = plays.checked;
    game.draw();
  };
  const link = (href: string, ...face: (Node | string)[]) =>
    el("a", { class: "button", href }, ...face);

  openDialog(
    _("This screen"),
    el(
      "div",
      { class: "menu" },
      FOR_HOSTS &&
        manager &&
        button(
          "",
          () => askForMessage(game, new GameCommands(manager)),
          icon(Megaphone),
          _("Send a message"),
        ),
      button("", () => enlargeQr(game), icon(QrCode), _("Show the QR code")),
      button("", () => explainConnecting(game), icon(WifiOff), _("Phone can’t connect?")),
      FOR_HOSTS &&
        manager &&
        button("", () => controlFromPhone(manager), icon(Smartphone), _("Control from my phone")),
      manager
        ? link(`/games/${manager.gameId}`, icon(LayoutDashboard), _("Go to the game’s page"))
        : !game.scene.tv && link(`/sign-in?next=/${room}`, icon(LogIn), _("Sign in as the host")),
      el("label", { class: "button" }, stayOn, _("Keep this screen awake")),
      hasVideo(game.scene.design.layout) &&
        el("label", { class: "button" }, plays, _("Play video")),
      document.querySelector<HTMLTemplateElement>("#languages")?.content.cloneNode(true),
    ),
    !canGoFullscreen && el("p", {}, _(HOME_SCREEN_HINT)),
  );
}
