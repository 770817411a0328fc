/** Paired TVs, and how many phones are watching. */

import { signal, useSignal } from "@preact/signals";
import { Plus, Smartphone, Tv } from "lucide";
import { useEffect } from "preact/hooks";
import { call } from "../../api/client.ts";
import type { ScreenChange, ScreenList, ScreenView } from "../../api/generated/wire.ts";
import { commands, game, live, request } from "../../parts/game/state.ts";
import { gameOptions } from "../../parts/game-options.ts";
import { PairingForm } from "../../parts/pairing.tsx";
import { counted, requiredText } from "../../ui/amounts.ts";
import { Button, Card, openSheet, type SheetProps } from "../../ui/components.tsx";
import { askFirst } from "../../ui/dialog.ts";
import { Input, Select, Switch } from "../../ui/fields.tsx";
import { Icon } from "../../ui/icon.tsx";
import { useLayoutNames } from "./layout-picker.tsx";

const REFRESH_MS = 2500;
const SOUNDS = { ready: "sound ready", blocked: "sound blocked: press OK on it", muted: "muted" };

const list = signal<ScreenList | undefined>(undefined);

function show(answer?: ScreenList): boolean {
  list.value = answer ?? list.value;
  return Boolean(answer);
}

async function changeScreen(id: number, body: ScreenChange): Promise<void> {
  const path = { ...commands.path, screen_id: id };
  show(await request("PATCH /api/v1/games/{game_id}/screens/{screen_id}", { path, body }));
}

export function Tvs() {
  useEffect(() => {
    const { path } = commands;
    const refresh = () =>
      document.hidden || call("GET /api/v1/games/{game_id}/screens", { path }).then(show, () => {});
    const scanned = new URLSearchParams(location.search).get("pair");
    history.replaceState(null, "", location.pathname + location.hash);
    if (scanned) openPairing(scanned);
    void refresh();
    const timer = setInterval(refresh, REFRESH_MS);
    return () => clearInterval(timer);
  }, []);
  const { screens = [], phones = 0, others = 0 } = list.value ?? {};
  const pair = (
    <Button icon={Plus} act={() => openPairing("")}>
      Pair a TV
    </Button>
  );
  return (
    <Card title="Screens" tools={pair}>
      <ul class="rows tvs">
        {screens.map((screen) => (
          <li key={screen.id}>
            <button type="button" class="who" onClick={() => openDetails(screen)}>
              <span class={screen.connected ? "good" : "muted"}>
                <Icon of={Tv} />
              </span>
              <span>
                <b>{screen.name}</b>
                <small>{statusOf(screen)}</small>
              </span>
            </button>
            <Button
              aria-label={`Identify ${screen.name}`}
              act={() => changeScreen(screen.id, { identify: true })}
            >
              Identify
            </Button>
          </li>
        ))}
        <li class="muted">
          <Icon of={Smartphone} />
          {counted(phones, "phone")}
          {others > 0 && ` and ${counted(others, "other screen")}`} watching
        </li>
      </ul>
    </Card>
  );
}

function statusOf({ connected, sound, game: its, layout }: ScreenView): string {
  const showing =
    its === game.value.id ? layout && "its own layout" : its ? "on another game" : "idle";
  return [connected ? "Connected" : "Not connected", sound && SOUNDS[sound], showing]
    .filter(Boolean)
    .join(" · ");
}

function openPairing(scanned: string): void {
  openSheet("Pair a TV", ({ close }) => {
    async function pair(code: string): Promise<void> {
      const options = { path: commands.path, body: { code } };
      if (show(await request("POST /api/v1/games/{game_id}/screens", options))) close();
    }
    return (
      <PairingForm
        autofocus
        networkUrl={live.scene.link?.url}
        localUrl={list.value?.local}
        scanned={scanned}
        pair={pair}
      >
        It will show {game.value.name}, and your later games too.
      </PairingForm>
    );
  });
}

const openDetails = ({ id, name }: ScreenView) =>
  openSheet(name, ({ close }) => <Details id={id} close={close} />);

function Details({ id, close }: { id: number } & SheetProps) {
  const games = useSignal<[string, string][]>([[`${game.value.id}`, game.value.name]]);
  const layouts = useLayoutNames();
  useEffect(() => {
    void request("GET /api/v1/games").then((all) => {
      if (all) games.value = gameOptions(all.games.filter((one) => !one.archived));
    });
  }, []);
  const screen = list.value?.screens.find((one) => one.id === id);
  if (!screen) return null;
  const change = (body: ScreenChange) => changeScreen(id, body);
  async function unpair(): Promise<void> {
    const path = { ...commands.path, screen_id: id };
    if (show(await request("DELETE /api/v1/games/{game_id}/screens/{screen_id}", { path })))
      close();
  }
  const warning =
    "It stops showing your games, and its name and settings go. To pair it again, you need the code that it then shows.";
  return (
    <>
      <Input
        label="Name"
        value={screen.name}
        codec={requiredText}
        save={(name) => change({ name })}
      />
      <Select
        label="Game"
        value={`${screen.game ?? ""}`}
        options={[["", "None"], ...games.value]}
        save={(to) => change({ game: to ? Number(to) : null })}
      />
      <Select
        label="Layout"
        value={screen.layout ?? ""}
        options={[["", "The game’s"], ...layouts]}
        save={(to) => change({ layout: to || null })}
      />
      <Switch label="Mute" value={screen.muted} save={(muted) => change({ muted })} />
      <Button
        kind="danger"
        act={() => askFirst(`Unpair ${screen.name}?`, warning, "Unpair", unpair)}
      >
        Unpair
      </Button>
    </>
  );
}
