/** Pairing a TV by its code, or a window of this computer for an HDMI cable. */

import { Cable } from "lucide";
import { useEffect, useState } from "preact/hooks";
import { call, fetchPage, Unreachable } from "../../../api/client.ts";
import type { WelcomeBoot } from "../../../api/generated/wire.ts";
import { PairingForm } from "../../../parts/pairing.tsx";
import { Button } from "../../../ui/components.tsx";
import { toastFailure } from "../../../ui/toast.ts";

const REFRESH_MS = 2500;

/** It keeps asking, because a phone can pair the TV too, by its QR code. */
export function useHasTv(boot: WelcomeBoot): [boolean, () => void] {
  const [hasTv, setHasTv] = useState(boot.hasTv);
  const gameId = boot.live?.manager?.gameId;
  useEffect(() => {
    if (!gameId) return;
    const refresh = () =>
      document.hidden ||
      call("GET /api/v1/games/{game_id}/screens", { path: { game_id: gameId } }).then(
        ({ screens }) => setHasTv(screens.length > 0),
        () => {},
      );
    const timer = setInterval(refresh, REFRESH_MS);
    return () => clearInterval(timer);
  }, []);
  // A sample game that was made for the TV is not yet on this page.
  return [hasTv, () => (gameId ? setHasTv(true) : location.reload())];
}

export function TvStep(props: { boot: WelcomeBoot; hasTv: boolean; paired(): void }) {
  const { boot, hasTv, paired } = props;

  async function pair(code: string): Promise<void> {
    const id = boot.live?.manager?.gameId ?? (await call("POST /api/v1/welcome/sample")).id;
    await call("POST /api/v1/games/{game_id}/screens", { path: { game_id: id }, body: { code } });
  }

  /** Paired like any TV, so that the window follows the host from the sample to a real game. */
  async function openHere(): Promise<void> {
    const display = open("", "feltcast-tv", "popup,width=960,height=540"); // only a press may open one
    if (!display) return toastFailure("The browser blocked the window. Allow pop-ups here.");
    try {
      const html = await fetchPage(undefined, "/tv");
      if (!html) throw new Unreachable();
      const page = new DOMParser().parseFromString(html, "text/html");
      const code = page.querySelector<HTMLElement>("[data-pairing-code]")?.dataset.pairingCode;
      if (code) await pair(code);
      display.location.href = new URL("/tv", location.href).href;
      paired();
    } catch (error) {
      display.close();
      toastFailure(error);
    }
  }

  return (
    <>
      {hasTv ? (
        <p class="muted">Paired. It shows your games from now on.</p>
      ) : boot.networkUrl ? (
        <PairingForm
          networkUrl={boot.networkUrl}
          localUrl={boot.localUrl}
          pair={(code) => pair(code).then(paired, toastFailure)}
        />
      ) : (
        <p class="warning">This computer is not on a network, so a TV needs a cable.</p>
      )}
      <div class="by-cable">
        <Button icon={Cable} act={openHere}>
          Open the display on this computer
        </Button>
        <small>For an HDMI cable. Drag that window to the TV.</small>
      </div>
    </>
  );
}
