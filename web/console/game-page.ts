import { Commands } from "../display/commands.ts";
import { controlFromPhone, enlargeQr, explainConnecting } from "../display/joining.ts";
import { LiveGame } from "../display/live-game.ts";
import { askForMessage } from "../display/message.ts";
import { transport } from "../display/transport.ts";
import type { Boot, LayoutList } from "../generated/wire.ts";
import { qrPicture } from "../stage/cells/pictures.ts";
import type { Moment } from "../stage/moment.ts";
import { Stage } from "../stage/stage.ts";
import type { Design, JoinLink } from "../stage/types.ts";
import { call } from "../ui/api.ts";
import { copy } from "../ui/copy.ts";
import { el, fill, find, setHidden, setText } from "../ui/dom.ts";
import { startChipSet } from "./chip-set.ts";
import { askForEntries, askToFinish, askToRename, askToRestart } from "./game-dialogs.ts";
import { LAYOUTS } from "./layout-files.ts";
import { TV } from "./layout-preview.ts";
import { startPlayerList } from "./player-list.ts";

export function startGamePage(): void {
  const monitor = find("#monitor");
  const boot: Boot = JSON.parse(monitor.dataset.boot ?? "");
  const { manager } = boot;
  if (!manager) return;
  const game = new LiveGame(boot, new Stage(monitor, { device: "desktop", pretend: TV }));
  const commands = new Commands(manager);

  find("#run").append(transport(game, commands, false));
  startPlayerList(game, commands);
  startChipSet(game, commands);
  followTabs();
  followLayout(game, commands);
  followLink(game);
  game.watch((moment) => showFigures(moment, game));

  const actions: Record<string, () => unknown> = {
    undo: () => commands.undoLast(),
    rebuy: () => commands.forSomeone("rebuy"),
    "add-on": () => commands.forSomeone("add_on"),
    bust: () => commands.forSomeone("bust"),
    seats: () => commands.act({ type: "draw_seats" }),
    rename: () => askToRename(commands),
    entries: () => askForEntries(commands),
    restart: () => askToRestart(commands),
    finish: () => askToFinish(commands),
    message: () => askForMessage(game, commands),
    enlarge: () => enlargeQr(game),
    copy: () => copy(game.scene.link?.url ?? ""),
    help: () => explainConnecting(game),
    phone: () => controlFromPhone(manager),
  };
  for (const [name, act] of Object.entries(actions)) find(`[data-act=${name}]`).onclick = act;
}

/** The address holds the tab, so that a reload and Back keep to it. */
function followTabs(): void {
  const tabs = Array.from(document.querySelectorAll<HTMLAnchorElement>(".tabs a"));
  const show = () => {
    const chosen = tabs.find((tab) => tab.hash === location.hash) ?? tabs[0];
    for (const tab of tabs) {
      tab.setAttribute("aria-current", `${tab === chosen}`);
      setHidden(find(`[data-tab="${tab.hash}"]`), tab !== chosen);
    }
  };
  addEventListener("hashchange", show);
  show();
}

function showFigures(moment: Moment, game: LiveGame): void {
  for (const figure of Array.from(document.querySelectorAll<HTMLElement>("[data-value]"))) {
    setText(figure, moment.text(figure.dataset.value ?? ""));
  }
  setHidden(find("#ante"), !moment.fact("hasAnte") || Boolean(moment.fact("onBreak")));
  find<HTMLButtonElement>("[data-act=finish]").disabled = moment.scene.snapshot.over;
  setText(find("#link"), game.link === "live" ? "Live" : "Offline");
  find("#link").classList.toggle("lost", game.link !== "live");
}

function followLayout(game: LiveGame, commands: Commands): void {
  const picker = find<HTMLSelectElement>("#layout");
  async function refresh(): Promise<void> {
    const list = await call<LayoutList>("GET", LAYOUTS).catch(() => undefined);
    const options = list?.layouts.map(({ id, name }) => el("option", { value: id }, name));
    if (options) fill(picker, ...options);
    picker.value = game.scene.design.id;
  }
  let shown: Design | undefined;
  game.watch(({ scene }) => {
    if (scene.design !== shown) void refresh();
    shown = scene.design;
  });
  addEventListener("focus", refresh); // one may have been made in another tab
  picker.onchange = async () => {
    const changed = await commands.send({ type: "use_layout", layout: picker.value });
    if (!changed) picker.value = game.scene.design.id;
  };
}

function followLink(game: LiveGame): void {
  let shown: JoinLink | null | undefined;
  game.watch(({ scene: { link } }) => {
    if (link === shown) return;
    shown = link;
    setHidden(find("#joinable"), !link);
    setHidden(find("#unjoinable"), Boolean(link));
    if (!link) return;
    fill(find("[data-act=enlarge]"), qrPicture(link.qr, "QR code of the display. Enlarge"));
    const address = find<HTMLAnchorElement>("#address");
    address.href = link.url;
    address.textContent = link.url;
  });
}
