/** Importing, exporting and deleting layouts, for the gallery and the editor. */

import { call, resolve, Unreachable } from "../../api/client.ts";
import { newId } from "../../api/commands.ts";
import type {
  ImportPreview,
  LayoutSummary,
  SavedLayout,
  Stills,
} from "../../api/generated/wire.ts";
import { upload } from "../../api/upload.ts";
import { Moment } from "../../stage/moment.ts";
import type { Design } from "../../stage/types.ts";
import { counted } from "../../ui/amounts.ts";
import { Button, openPopup } from "../../ui/components.tsx";
import { askFirst, openDialog } from "../../ui/dialog.ts";
import { el } from "../../ui/dom.ts";
import { chooseFiles } from "../../ui/files.ts";
import { toast, toastFailure } from "../../ui/toast.ts";
import { previewFonts } from "../media/fonts.ts";
import { clubInWords, clubPartsIn } from "./club.ts";
import { openPreview } from "./preview.tsx";
import { frameOf, loadStills } from "./states.ts";
import { addressesIn } from "./videos.ts";

export interface Importing {
  replacing?: LayoutSummary | undefined;
  done(saved: SavedLayout): unknown;
}

/** The key of each file whose import had no answer, so that a second try makes no second layout. */
const unanswered = new Map<string, string>();

/** No `accept`: with one, iOS and macOS grey out files that end in .gntimer.json. */
export function chooseLayoutFile(importing: Importing): void {
  chooseFiles(([file]) => file && importFile(file, importing));
}

/** Shows what the file holds, and stores it only if the host then agrees. */
export async function importFile(file: File, { replacing, done }: Importing): Promise<void> {
  const sending = { body: file, limitMib: 64 };
  const read = await withProgress(`Reading ${file.name}…`, file, (bar) =>
    Promise.all([upload("POST /api/v1/layouts/preview", { ...sending, bar }), loadStills()]),
  );
  if (read?.stillWanted) offer(...read.answer);

  function offer(preview: ImportPreview, stills: Stills): void {
    const { name, warnings } = preview;
    openPreview(name, { design: withPictures(preview), stills }, (dialog) => (
      <>
        <p>{contentsOf(preview)}</p>
        {unsetClubNote(preview.design as Design, stills)}
        {addressesIn((preview.design as Design).layout).length > 0 && (
          <p>It has video from another site. That plays only once you allow it in the editor.</p>
        )}
        {warnings.length > 0 && (
          <ul class="warning warnings">
            {warnings.map(({ message, path }) => (
              <li key={path + message}>
                {message}
                <small>{path}</small>
              </li>
            ))}
          </ul>
        )}
        <footer>
          <Button act={dialog.close}>Cancel</Button>
          <Button kind="primary" act={store}>
            {replacing ? `Replace ${replacing.name}` : "Import"}
          </Button>
        </footer>
      </>
    ));
  }

  async function store(): Promise<void> {
    const which = [file.name, file.size, file.lastModified].join();
    const key = unanswered.get(which) ?? newId();
    unanswered.set(which, key);
    const stored = await withProgress(`Saving ${file.name}…`, file, (bar) =>
      replacing
        ? upload("PUT /api/v1/layouts/{layout_id}", {
            ...sending,
            bar,
            path: { layout_id: replacing.id },
            query: { revision: replacing.revision },
          })
        : upload("POST /api/v1/layouts/import", { ...sending, bar, query: { key } }),
    );
    if (!stored) return;
    unanswered.delete(which);
    toast(`${replacing ? "Replaced" : "Imported"} ${stored.answer.name}`);
    done(stored.answer);
  }
}

/** Runs `work` behind a progress bar. A failure is shown to the host, and gives undefined. */
async function withProgress<Answer>(
  title: string,
  file: File,
  work: (bar: HTMLProgressElement) => Promise<Answer>,
) {
  const bar = el("progress");
  const waiting = openDialog(title, bar);
  try {
    const answer = await work(bar);
    const stillWanted = bar.isConnected; // closing the dialog means "never mind"
    waiting.close();
    return { answer, stillWanted };
  } catch (error) {
    if (error instanceof Unreachable) {
      waiting.close();
      toastFailure(error);
      return undefined;
    }
    openPopup(`${file.name} was not imported`, () => (
      <>
        <p class="warning">{(error as Error).message}</p>
        <p>Nothing was changed.</p>
      </>
    ));
    return undefined;
  }
}

/** Nothing is stored yet, so the pictures themselves take the place of their paths. */
function withPictures({ design, pictures, fonts }: ImportPreview): Design {
  previewFonts(fonts);
  const byPath = new Map(Object.entries(pictures));
  return JSON.parse(JSON.stringify(design), (_, value) => byPath.get(value) ?? value);
}

/** Without this, a layout from another install would seem to have lost its branding. */
function unsetClubNote(design: Design, stills: Stills) {
  const frame = frameOf(stills, "running");
  if (!frame) return undefined;
  const moment = new Moment({ ...frame.game, design }, frame.now);
  const unset = clubPartsIn(design.layout).filter((part) => !part.isSet(moment));
  if (!unset.length) return undefined;
  return <p>It has a place for {clubInWords(unset)}, which you can add in Settings.</p>;
}

function contentsOf({ design, pictures, sounds, videos, fonts, warnings }: ImportPreview): string {
  const counts: [number, string][] = [
    [(design as Design).layout.screens.length, "screen"],
    [Object.keys(pictures).length, "picture"],
    [sounds, "sound"],
    [videos, "video"],
    [Object.keys(fonts).length, "font"],
    [warnings.length, "warning"],
  ];
  const parts = counts.filter(([count]) => count).map(([count, what]) => counted(count, what));
  return `${parts.join(", ")}. Nothing is saved yet.`;
}

export async function exportLayout({ id, name }: LayoutSummary): Promise<void> {
  const path = { layout_id: id };
  const view = await call("GET /api/v1/layouts/{layout_id}", { path }).catch(toastFailure);
  if (!view) return;
  const { url } = resolve("GET /api/v1/layouts/{layout_id}/export", { path });
  el("a", { href: url, download: "" }).click();
  if (view.missing.length) {
    const lacking = counted(view.missing.length, "missing upload");
    return void toastFailure(`Exported ${name} without ${lacking}. The editor lists them.`);
  }
  const clubParts = clubPartsIn(view.layout);
  const note = clubParts.length ? `. Each Feltcast fills in ${clubInWords(clubParts)}.` : "";
  toast(`Exported ${name}${note}`);
}

export async function exportForGameNight({
  id,
  name,
}: Pick<LayoutSummary, "id" | "name">): Promise<void> {
  const path = { layout_id: id };
  const { changes } = await call("GET /api/v1/layouts/{layout_id}/gamenight", { path });
  const query = { for: "gamenight" } as const;
  const { url } = resolve("GET /api/v1/layouts/{layout_id}/export", { path, query });
  el("a", { href: url, download: "" }).click();
  openPopup(`Exported ${name} for GameNight`, () => (
    <>
      <p>Your layout is as it was. In the file:</p>
      <ul>
        {changes.map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
    </>
  ));
}

export function askToDelete(name: string, remove: () => unknown): void {
  const detail =
    "It goes for good, with its earlier saves. Your games and presets that use it return to Default Layout. Export it first to keep a copy.";
  askFirst(`Delete ${name}?`, detail, "Delete", remove);
}
