/**
 * What is kept. It is all in one cache, named by the server's edition: the build, and who is signed
 * in. So an update and a change of user both empty it.
 */

const PREFIX = "feltcast ";
const EDITION = "X-Feltcast-Edition";
/** The server's list of the pages that are kept together. The first is the main one. */
const KEEP = "X-Feltcast-Keep";
const KEPT_AT = "X-Feltcast-Kept-At";

export const PAGE = /^\/(d\/[^/]+|games\/\d+|cash-up)$/;

export interface KeptPage {
  key: string;
  main: string;
  keptAt: number;
  html: string;
}

/** Counts the emptyings, so that an answer asked for before one is not kept after it. */
export let era = 0;

const names = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

export const groupOf = (page: Response) => page.headers.get(KEEP)?.split(" ") ?? [];

/** An address without what makes no difference to its answer. */
export function keyOf(address: string): string {
  const { pathname, search, searchParams } = new URL(address, location.href);
  if (PAGE.test(pathname)) return pathname + (searchParams.has("public") ? "?public" : "");
  // A picture is kept whole, and stands in for a phone's copy of it.
  return pathname + search.replace(/&try=\d+$|^\?small=phone$/, "");
}

export async function empty(): Promise<void> {
  era += 1;
  await Promise.all((await names()).map((name) => caches.delete(name)));
}

/** Empties the store if this answer of the server's is of another edition. */
export async function noteEdition(answer: Response): Promise<void> {
  const edition = answer.headers.get(EDITION);
  if (edition && (await names()).some((name) => name !== PREFIX + edition)) await empty();
}

export const cacheFor = (page: Response) => caches.open(PREFIX + page.headers.get(EDITION));

async function current(): Promise<Cache | undefined> {
  const [name] = await names();
  return name ? caches.open(name) : undefined;
}

/** Storage that fails is no reason for a page to fail. */
export const find = (address: string) =>
  caches.match(keyOf(address), { ignoreVary: true }).catch(() => undefined);

export function putPage(cache: Cache, key: string, page: Response, html: string, at: number) {
  const headers = new Headers(page.headers);
  headers.set(KEPT_AT, `${at}`);
  for (const name of ["Content-Length", "Content-Encoding", "Vary"]) headers.delete(name);
  // The page works out the server's time from this.
  const stamped = html.replace("<html", `<html data-kept-at="${at}"`);
  return cache.put(key, new Response(stamped, { headers }));
}

export async function keys(): Promise<string[]> {
  return ((await (await current())?.keys()) ?? []).map(({ url }) => keyOf(url));
}

/** The newest first. */
export async function pages(): Promise<KeptPage[]> {
  const found: KeptPage[] = [];
  for (const key of await keys()) {
    const page = PAGE.test(key.replace(/\?.*/, "")) && (await find(key));
    if (!page) continue;
    const [main = key] = groupOf(page);
    found.push({ key, main, keptAt: Number(page.headers.get(KEPT_AT)), html: await page.text() });
  }
  return found.sort((a, b) => b.keptAt - a.keptAt);
}

export async function drop(unwanted: string[]): Promise<void> {
  const cache = await current();
  await Promise.all(unwanted.map((key) => cache?.delete(key)));
}
