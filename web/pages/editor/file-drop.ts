/** Files dropped on the editor. A picture or a video goes where it lands; the rest may be layouts. */

import type { MediaItem } from "../../api/generated/wire.ts";
import { importFile } from "../../parts/layouts/files.tsx";
import { uploadMedia } from "../../parts/media/uploads.ts";
import { openDialog } from "../../ui/dialog.ts";
import { el } from "../../ui/dom.ts";
import { toast, toastFailure } from "../../ui/toast.ts";
import { kindOf } from "./model/kinds.ts";
import { boxAt, type Path, screenPath } from "./model/paths.ts";
import { withValue } from "./model/setting.ts";
import { spotOf } from "./pointer.ts";
import { boxUnder } from "./preview/geometry.ts";
import { edit, layout, select, shownIndex } from "./state/document.ts";
import { importing } from "./state/saving.ts";

export async function dropped([file]: File[], event: DragEvent): Promise<void> {
  const kind = file?.type.split("/")[0];
  if (!file || (kind !== "image" && kind !== "video")) return file && importFile(file, importing);
  const target = boxUnder(spotOf(event)) ?? screenPath(shownIndex.peek());
  const bar = el("progress");
  const waiting = openDialog(`Uploading ${file.name}…`, bar);
  const stored = await uploadMedia(file, kind, bar).catch(toastFailure);
  if (!stored || !bar.isConnected) return waiting.close();
  waiting.close();
  if (kind === "video") return placeVideo(target, stored);
  const [key, what] = placeForPicture(target);
  put(target, key, stored.ref);
  toast(`${stored.title} is now ${what}`);
}

function put(target: Path, key: Path, ref: string): void {
  select(target);
  edit({ layout: withValue(layout.peek(), [...target, ...key], ref) });
}

function placeVideo(target: Path, { ref, title, warning }: MediaItem): void {
  const box = boxAt(layout.peek(), target);
  const isOnVideo = box && kindOf(box) === "video";
  if (isOnVideo) put(target, ["cell", "video"], ref);
  else put(screenPath(shownIndex.peek()), ["bg", "video"], ref);
  toast(`${title} is now ${isOnVideo ? "that video" : "the screen’s video"}. ${warning ?? ""}`);
}

function placeForPicture(target: Path): [Path, string] {
  const box = boxAt(layout.peek(), target);
  if (!box) return [["bg", "image"], "the screen’s picture"];
  if (!("cell" in box)) return [["bgImage"], "that box’s image"];
  return box.cell.image
    ? [["cell", "image"], "that picture"]
    : [["cell", "bgImage"], "that box’s image"];
}
