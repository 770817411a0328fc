/** A layout's uploaded videos, held whole, so that they play on when the network has gone. */

import { sleep } from "../../ui/time.ts";
import type { Layout } from "../types.ts";

const UPLOAD = /"video":"(\/uploads\/timer_videos\/[\w.-]+)"/g;
/** Fetched a piece at a time, so that poor Wi-Fi never has to start again. */
const PIECE_BYTES = 2 ** 20;
const PIECE_WITHIN_MS = 60_000;
const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 30_000;

export interface Download {
  /** From 0 to 1. */
  progress: number;
  failing: boolean;
  /** Where to play it from, once it is whole. */
  address?: string;
  /** Its length, as the file states it. */
  seconds?: number;
}

const downloads = new Map<string, Download>();
let heldFor: Layout | undefined;

export const downloadOf = (reference: string) => downloads.get(reference);

/** Fetches the videos of every screen of the layout, and drops any others. */
export function hold(layout: Layout): void {
  if (layout === heldFor) return;
  heldFor = layout;
  const uses = JSON.stringify(layout).match(UPLOAD) ?? [];
  const wanted = uses.map((use) => use.replace(UPLOAD, "$1"));
  downloads.forEach(({ address }, reference) => {
    if (wanted.includes(reference)) return;
    if (address) URL.revokeObjectURL(address);
    downloads.delete(reference);
  });
  for (const reference of wanted) if (!downloads.has(reference)) void download(reference);
}

async function download(reference: string): Promise<void> {
  const state: Download = { progress: 0, failing: false };
  const pieces: Blob[] = [];
  let [received, retryMs] = [0, FIRST_RETRY_MS];
  downloads.set(reference, state);
  while (downloads.get(reference) === state) {
    if (state.progress >= 1) {
      state.address = URL.createObjectURL(new Blob(pieces, { type: pieces[0]?.type }));
      return;
    }
    const answer = await fetchPiece(reference, received).catch(() => undefined);
    state.failing = !answer;
    if (answer) {
      pieces.push(answer.piece);
      received += answer.piece.size;
      state.progress = received / answer.total;
      state.seconds = answer.seconds;
      retryMs = FIRST_RETRY_MS;
    } else {
      await sleep(retryMs);
      retryMs = Math.min(2 * retryMs, LONGEST_RETRY_MS);
    }
  }
}

async function fetchPiece(reference: string, start: number) {
  const abort = new AbortController();
  void sleep(PIECE_WITHIN_MS).then(() => abort.abort());
  const headers = { Range: `bytes=${start}-${start + PIECE_BYTES - 1}` };
  const response = await fetch(reference, { headers, signal: abort.signal });
  if (!response.ok) throw response;
  const body = await response.blob();
  const total = Number(response.headers.get("Content-Range")?.split("/")[1]);
  const seconds = Number(response.headers.get("X-Content-Duration"));
  // A proxy may ignore the range, and send it all.
  const piece = total ? body : body.slice(start, body.size, body.type);
  return { piece, total: total || body.size, seconds };
}
