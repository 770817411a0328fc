/**
 * The service worker, which lets a host's pages reload with no server.
 *
 * It asks the server for a page first. Whatever it does not name here, such as the API, downloads
 * and videos, goes by untouched.
 */

import { dropRefused, isFile, keep, refuses } from "./keeper.ts";
import * as store from "./store.ts";

declare const self: ServiceWorkerGlobalScope;

const PATIENCE_MS = 3000;
/** Where a host lands after signing out, deleting a game or losing access to one. */
const LANDINGS = ["/", "/sign-in", "/access-ended"];

self.addEventListener("install", () => void self.skipWaiting());
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("message", (event) => {
  const answer = (kept: boolean) => event.source?.postMessage(kept);
  event.waitUntil(keep(event.data).then(answer, () => "the copy stays as it was"));
});

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  if (origin !== location.origin) return;
  if (pathname === "/sign-out") event.waitUntil(store.empty()); // even if the server is away
  if (request.method !== "GET" || request.headers.has("Range")) return;
  if (isFile(pathname)) {
    event.respondWith(store.find(request.url).then((kept) => kept ?? fetch(request)));
  } else if (store.PAGE.test(pathname)) {
    // A page that fetches itself is asking what the server has, so it never gets the copy.
    event.respondWith(request.mode === "navigate" ? freshOrKept(event) : fresh(request));
  } else if (LANDINGS.includes(pathname)) {
    const page = fresh(request);
    event.respondWith(page);
    event.waitUntil(page.then(dropRefused).catch(() => "the server is away"));
  }
});

/** By the time a page has the server's answer, whatever that outdates has left the store. */
async function fresh(request: Request): Promise<Response> {
  const answer = await fetch(request);
  const dropping = refuses(answer) && store.drop([store.keyOf(request.url)]);
  await Promise.all([store.noteEdition(answer), dropping]).catch(() => "storage is blocked");
  return answer;
}

async function freshOrKept(event: FetchEvent): Promise<Response> {
  const asked = fresh(event.request);
  // From 502 up, it is a proxy that answers, or a server without its database.
  const usable = asked.then(
    (answer) => (answer.status < 502 ? answer : undefined),
    () => undefined,
  );
  event.waitUntil(usable);
  const late = new Promise<undefined>((resume) => setTimeout(resume, PATIENCE_MS));
  return (await Promise.race([usable, late])) ?? (await store.find(event.request.url)) ?? asked;
}
