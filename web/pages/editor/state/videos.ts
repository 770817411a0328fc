/** The layout's videos on other sites: what the server says of each, and the host's agreement. */

import { computed, effect, signal } from "@preact/signals";
import { call } from "../../../api/client.ts";
import type { VideoAddress } from "../../../api/generated/wire.ts";
import { addressesIn } from "../../../parts/layouts/videos.ts";
import { hasVideo } from "../../../stage/cells/loading.ts";
import { askFirst } from "../../../ui/dialog.ts";
import { toastFailure } from "../../../ui/toast.ts";
import type { Problem } from "../model/paths.ts";
import { layout } from "./document.ts";
import { RETRY_MS } from "./retry.ts";

const uses = computed(() => addressesIn(layout.value));
const addresses = computed(() =>
  JSON.stringify([...new Set(uses.value.map((use) => use.address))]),
);

export const withVideo = computed(() => hasVideo(layout.value));
export const checked = signal(new Map<string, VideoAddress>());
/** The preview is silent until the host asks to hear it. */
export const listening = signal(false);

export const players = computed(() =>
  Object.fromEntries(
    [...checked.value].flatMap(([at, { player }]) => (player ? [[at, player]] : [])),
  ),
);

export const videoProblems = computed(() =>
  uses.value.flatMap(({ address, path }): Problem[] => {
    const found = checked.value.get(address);
    if (!found || found.player) return [];
    return [
      {
        message: found.problem ?? `The video from ${found.site} does not play until you allow it.`,
        path,
      },
    ];
  }),
);

function note(...videos: VideoAddress[]): void {
  checked.value = new Map([...checked.peek(), ...videos.map((one) => [one.address, one] as const)]);
}

export async function check(addresses: string[]): Promise<VideoAddress[]> {
  const { videos } = await call("POST /api/v1/videos/check", { body: { addresses } });
  note(...videos);
  return videos;
}

export function setAllowed(address: string, allowed: boolean): void {
  call("PUT /api/v1/videos/allowed", { body: { address, allowed } }).then(note, toastFailure);
}

export function askToAllow({ address, site }: VideoAddress): void {
  const detail = `This preview and the screens of your games will contact ${site} to play ${address}. That site learns each screen’s internet address, and decides what is shown. Phones wait for a tap.`;
  askFirst(`Allow video from ${site}?`, detail, "Allow", () => setAllowed(address, true));
}

effect(() => {
  const asked: string[] = JSON.parse(addresses.value);
  let retry: number | undefined;
  let wanted = asked.length > 0;
  const ask = () =>
    check(asked).catch(() => (retry = wanted ? setTimeout(ask, RETRY_MS) : undefined));
  if (wanted) void ask();
  return () => {
    wanted = false;
    clearTimeout(retry);
  };
});
