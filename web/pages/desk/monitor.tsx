/** What the TV shows. The rest of the page is in English, so another language has its own socket. */

import { effect, signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { fetchPage } from "../../api/client.ts";
import type { Message } from "../../api/generated/wire.ts";
import { sceneAhead } from "../../live/ahead.ts";
import { Connection } from "../../live/connection.ts";
import { ServerTime } from "../../live/server-time.ts";
import { live, moment, settings } from "../../parts/game/state.ts";
import { TV } from "../../parts/layouts/preview.tsx";
import { Stage } from "../../stage/stage.ts";
import type { Scene } from "../../stage/types.ts";
import { type Catalogue, withWords, wordsOf } from "../../words/index.ts";

/** Until the server has sent these, as on a page opened offline, the monitor is in English. */
const translated = signal<Scene | undefined>(undefined);
const words = signal<Catalogue | undefined>(undefined);

let connection: Connection | undefined;
let path = "";
let parts: Partial<Scene> = {};
let wordsAsked = "";

/** The socket outlasts the monitor, so that coming back to its tab shows no English. */
function follow(): void {
  const wanted = settings.value.language === "en" ? "" : `/${live.boot.room}/live`;
  if (wanted === path) return;
  path = wanted;
  if (!path) {
    connection?.end();
    translated.value = undefined;
  } else if (connection) connection.moveTo(path);
  else connection = new Connection(path, new ServerTime(live.now()), { message, lost() {} });
}

function message(part: Message): void {
  if (part.type === "gone") connection?.end();
  // An unchanged part keeps its identity, so that reconnecting redraws nothing.
  if (JSON.stringify(part) !== JSON.stringify(parts[part.type as keyof Scene])) {
    parts = { ...parts, [part.type]: part };
  }
  if (part.type === "snapshot") translated.value = parts as Scene;
  if (parts.design) void fetchWords(parts.design.language);
}

/** The display's page holds every word that a stage uses. */
async function fetchWords(code: string): Promise<void> {
  if (code === wordsAsked) return;
  wordsAsked = code;
  const html = await fetchPage(code, `/${live.boot.room}?public=1`);
  if (code !== wordsAsked) return;
  if (html) words.value = wordsOf(new DOMParser().parseFromString(html, "text/html"));
  else wordsAsked = "";
}

/** A stage also draws by itself, when a kind of cell has loaded. */
class TranslatedStage extends Stage {
  override draw(...given: Parameters<Stage["draw"]>) {
    return withWords(translated.peek() && words.peek(), () => super.draw(...given));
  }
}

export function Monitor() {
  const host = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = host.current as HTMLElement;
    const stage = new TranslatedStage(element, { device: "desktop", virtualSize: TV });
    const stopDrawing = effect(() => {
      follow();
      const { scene, now } = moment.value;
      const theirs = translated.value && { ...translated.value, link: scene.link };
      const shown = theirs ? sceneAhead(theirs, live.ownPresses) : scene;
      element.firstElementChild?.setAttribute("lang", shown.design.language);
      stage.draw(shown, now);
    });
    const stopWording = words.subscribe((arrived) => arrived && stage.drawAfresh());
    return () => {
      stopDrawing();
      stopWording();
    };
  }, []);
  return <div ref={host} id="monitor" class="tv" role="img" aria-label="What the TV shows" />;
}
