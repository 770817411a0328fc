/** Files dropped on the editor. A picture goes where it lands; anything else may be a layout. */

import { importFile } from "../../parts/layouts/files.tsx";
import { uploadMedia } from "../../parts/media/uploads.ts";
import { openDialog } from "../../ui/dialog.ts";
import { el } from "../../ui/dom.ts";
import { toast, toastFailure } from "../../ui/toast.ts";
import { boxAt, type Path, screenPath } from "./model/paths.ts";
import { spotOf } from "./pointer.ts";
import { boxUnder } from "./preview/geometry.ts";
import { layout, select, set, shownIndex } from "./state/document.ts";
import { importing } from "./state/saving.ts";

export async function dropped([file]: File[], event: DragEvent): Promise<void> {
  if (!file?.type.startsWith("image/")) return file && importFile(file, importing);
  const target = boxUnder(spotOf(event)) ?? screenPath(shownIndex.peek());
  const [key, what] = placeForPicture(target);
  const bar = el("progress");
  const waiting = openDialog(`Uploading ${file.name}…`, bar);
  const stored = await uploadMedia(file, "image", bar).catch(toastFailure);
  if (!stored || !bar.isConnected) return waiting.close();
  waiting.close();
  select(target);
  set([...target, ...key], stored.ref);
  toast(`${stored.title} is now ${what}`);
}

function placeForPicture(target: Path): [Path, string] {
  const box = boxAt(layout.peek(), target);
  if (!box) return [["bg", "image"], "the screen’s picture"];
  if (!("cell" in box)) return [["bgImage"], "that box’s image"];
  return box.cell.image
    ? [["cell", "image"], "that picture"]
    : [["cell", "bgImage"], "that box’s image"];
}
