/** The league's page, which Jinja draws. This keeps it up to date. */

import type { Message } from "../../api/generated/wire.ts";
import { Connection } from "../../live/connection.ts";
import { ServerTime } from "../../live/server-time.ts";
import { enhanceForms } from "../../parts/forms.ts";
import { find } from "../../ui/dom.ts";
import { sleep } from "../../ui/time.ts";
import "feltcast:fonts";
import "./styles.ts";

/** A room's phones fetch the page at slightly different times. */
const SPREAD_MS = 400;
const RETRY_MS = 3000;

const { address = "", room, version } = find("main").dataset;
let shown = Number(version);
let newest = shown;
let fetching = false;

const all = <E extends Element>(selector: string, within: ParentNode = document) =>
  Array.from(within.querySelectorAll<E>(selector));

/** A name that is being typed must not be lost, so its part waits. */
const isInUse = (part: Element) => part.querySelector("details[open]") !== null;

function show(page: Document): void {
  for (const part of all<HTMLElement>("[data-live]")) {
    const fresh = page.querySelector(`[data-live="${part.dataset.live}"]`);
    if (fresh && !isInUse(part) && !fresh.isEqualNode(part)) part.replaceWith(fresh);
  }
}

async function catchUp(): Promise<void> {
  if (fetching) return;
  fetching = true;
  while (shown < newest && !document.hidden) {
    await sleep(Math.random() * SPREAD_MS);
    const wanted = newest;
    try {
      const response = await fetch(address);
      if (response.status === 404) return location.replace(address);
      if (!response.ok) throw new Error();
      show(new DOMParser().parseFromString(await response.text(), "text/html"));
      shown = wanted;
    } catch {
      await sleep(RETRY_MS);
    }
  }
  fetching = false;
}

function follow(path: string): void {
  const connection = new Connection(path, new ServerTime(Date.now()), {
    message(message: Message | { type: "league"; version: number }) {
      if (message.type === "gone") {
        connection.end();
        location.replace(address);
      } else if (message.type === "league") {
        find("#away").hidden = true;
        newest = message.version;
        if (newest < shown) shown = -1; // a backup was restored
        void catchUp();
      }
    },
    lost() {
      find("#away").hidden = false;
    },
  });
  document.addEventListener("visibilitychange", catchUp);
}

function focusName({ target }: Event): void {
  if (target instanceof HTMLDetailsElement && target.open)
    target.querySelector<HTMLElement>("[name=name]")?.focus();
}

enhanceForms();
document.addEventListener("toggle", focusName, true);
if (room) follow(`/${room}/live`);
