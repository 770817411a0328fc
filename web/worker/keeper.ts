/** Fills the store with a game's pages and their files, and takes out what is no longer wanted. */

import type { KeepRequest } from "../api/keeping.ts";
import * as store from "./store.ts";

/** Games, with Cash-Up counted as one. */
const MOST_KEPT = 5;
const PAGE_WITHIN_MS = 15_000;
const FILE_WITHIN_MS = 120_000;

const SCRIPTS_AND_STYLES = /\/static\/[\w.-]+\?v=\w+(?=")/g;
/** Not videos, which are large and are fetched in ranges. */
const MEDIA = /\/(uploads\/timer_(layouts|sounds|fonts)|img\/timer_beta)\/[\w.-]+/g;

const namedIn = (html: string, pattern: RegExp): string[] => [...new Set(html.match(pattern))];

export const isFile = (path: string) =>
  path.startsWith("/static/") || namedIn(path, MEDIA)[0] === path;

/** The server has answered, and will not have this page kept. */
export const refuses = (answer: Response) =>
  answer.type === "opaqueredirect" ||
  [401, 403, 404].includes(answer.status) ||
  (answer.ok && !store.groupOf(answer).length);

let turn: Promise<unknown> = Promise.resolve();

/** One change at a time, so that an older copy never replaces a newer one. */
function inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
  const result = turn.then(work);
  turn = result.catch(() => {});
  return result;
}

function fetchWithin(ms: number, address: string, method = "GET"): Promise<Response> {
  const abort = new AbortController();
  setTimeout(() => abort.abort(), ms);
  return fetch(address, { method, signal: abort.signal });
}

/** Resolves to whether the page is now kept. Rejects if the server did not answer. */
export async function keep({ page, main, script, files }: KeepRequest): Promise<boolean> {
  const key = store.keyOf(page);
  const cache = await refreshSoon(main, key);
  if (!cache) return false;
  // Out of turn, so that a large picture does not hold up the game's next version.
  const kept = (await store.pages()).filter((other) => other.main === main);
  const html = kept.map((other) => other.html).join(" ");
  const wanted = [...(html.includes(script) ? files : []), ...namedIn(html, MEDIA)];
  await Promise.all(wanted.map((file) => keepFile(cache, file).catch(() => {})));
  return kept.some((other) => other.key === key);
}

const waiting = new Map<string, { asked: Set<string>; done: Promise<Cache | undefined> }>();

/** Windows that ask about one game before its turn comes share one refresh. */
function refreshSoon(main: string, key: string): Promise<Cache | undefined> {
  let next = waiting.get(main);
  if (!next) {
    const asked = new Set<string>();
    const done = inTurn(() => {
      waiting.delete(main);
      return refresh(main, asked).finally(tidy);
    });
    next = { asked, done };
    waiting.set(main, next);
  }
  next.asked.add(key);
  return next.done;
}

/** The main page goes first, because asking for a display that has gone counts as a wrong guess. */
async function refresh(main: string, asked: Set<string>): Promise<Cache | undefined> {
  const first = await keepPage(main);
  const held = (await store.pages()).filter((page) => page.main === main).map(({ key }) => key);
  const group = first?.group ?? [];
  const belongs = (key: string) => group.includes(key.replace("?public", ""));
  await store.drop(held.filter((key) => !belongs(key)));
  for (const key of new Set([...group, ...asked, ...held])) {
    if (key !== main && belongs(key)) await keepPage(key);
  }
  return first?.cache;
}

/** Gives nothing if the server refuses. */
async function keepPage(key: string): Promise<{ cache: Cache; group: string[] } | undefined> {
  const era = store.era;
  const answer = await fetchWithin(PAGE_WITHIN_MS, key);
  const at = Date.now();
  if (era !== store.era) return keepPage(key);
  await store.noteEdition(answer);
  if (refuses(answer)) return undefined;
  if (!answer.ok) throw new Error(`${key} answered ${answer.status}`);
  const [html, cache] = await Promise.all([answer.text(), store.cacheFor(answer)]);
  // These first, because a page without them is worse than none.
  await Promise.all(namedIn(html, SCRIPTS_AND_STYLES).map((file) => keepFile(cache, file)));
  await store.putPage(cache, key, answer, html, at);
  return { cache, group: store.groupOf(answer) };
}

async function keepFile(cache: Cache, address: string): Promise<void> {
  const key = store.keyOf(address);
  if (await cache.match(key, { ignoreVary: true })) return;
  const answer = await fetchWithin(FILE_WITHIN_MS, key);
  if (!answer.ok) throw new Error(`${key} answered ${answer.status}`);
  await cache.put(key, answer);
}

/** Drops every game that has been deleted, or that this user may no longer run. */
export const dropRefused = () =>
  inTurn(async () => {
    const pages = await store.pages();
    for (const main of new Set(pages.map((page) => page.main))) {
      if (!refuses(await fetchWithin(PAGE_WITHIN_MS, main, "HEAD"))) continue;
      await store.drop(pages.filter((page) => page.main === main).map(({ key }) => key));
    }
    await tidy();
  });

/** Drops the oldest games, and the media that no remaining page names. */
async function tidy(): Promise<void> {
  const pages = await store.pages();
  const newest = [...new Set(pages.map(({ main }) => main))].slice(0, MOST_KEPT);
  const staying = pages.filter(({ main }) => newest.includes(main));
  const wanted = (key: string) =>
    key.startsWith("/static/") ||
    staying.some((page) => (isFile(key) ? page.html.includes(key) : page.key === key));
  await store.drop((await store.keys()).filter((key) => !wanted(key)));
}
