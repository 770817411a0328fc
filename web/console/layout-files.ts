/** Layout files coming in and going out, for the layouts list and the editor. */

import type { LayoutSummary, LayoutView, SavedLayout } from "../generated/wire.ts";
import { call } from "../ui/api.ts";
import { button } from "../ui/buttons.ts";
import { askFirst, openDialog } from "../ui/dialog.ts";
import { el } from "../ui/dom.ts";
import { toast, toastFailure } from "../ui/toast.ts";

export const LAYOUTS = "/api/v1/layouts";
const UPLOAD_PATIENCE_MS = 300_000;

export function chooseFile(chosen: (file: File) => unknown): void {
  // No `accept`: with one, iOS and macOS grey out files that end in .gntimer.json.
  const input =
    document.querySelector<HTMLInputElement>("#file") ??
    el("input", { id: "file", type: "file", hidden: true });
  input.value = ""; // so that the same file can be chosen again
  input.onchange = () => input.files?.[0] && chosen(input.files[0]);
  document.body.appendChild(input).click();
}

/** Undefined if the file was refused, which the host has then been told. */
export async function upload(file: File, csrf: string, replacing?: LayoutSummary) {
  const options = { csrf, body: file, patienceMs: UPLOAD_PATIENCE_MS };
  const waiting = openDialog(`Reading ${file.name}…`, el("progress"));
  try {
    const saved = replacing
      ? await call<SavedLayout>(
          "PUT",
          `${LAYOUTS}/${replacing.id}?revision=${replacing.revision}`,
          options,
        )
      : await call<SavedLayout>("POST", `${LAYOUTS}/import`, options);
    waiting.close();
    return saved;
  } catch (error) {
    const reason = el("p", { class: "warning" }, (error as Error).message);
    openDialog(`${file.name} was not imported`, reason, el("p", {}, "Nothing was changed."));
    return undefined;
  }
}

/** `open` is called at once if there is nothing to read first. */
export function reportImport(
  { name, warnings }: SavedLayout,
  verb: string,
  open?: () => void,
): void {
  if (!warnings.length) {
    toast(`${verb} ${name}`);
    open?.();
    return;
  }
  const items = warnings.map((w) => el("li", {}, w.message, el("small", {}, w.path)));
  const onward = open && el("footer", {}, button("primary", open, "Open it"));
  openDialog(`${verb} ${name}, with warnings`, el("ul", {}, ...items), onward);
}

export async function exportLayout({ id, name }: LayoutSummary): Promise<void> {
  const view = await call<LayoutView>("GET", `${LAYOUTS}/${id}`).catch(toastFailure);
  if (!view) return;
  el("a", { href: `${LAYOUTS}/${id}/export`, download: "" }).click();
  if (!view.additions.length) return;
  openDialog(
    `Exported ${name}`,
    el("p", {}, "Any Feltcast opens the file whole. Other programs will ignore:"),
    el("p", {}, `${view.additions.join(", ")}.`),
  );
}

export function askToDelete(name: string, remove: () => unknown): void {
  const detail = "Games that use it return to Default Layout. Export it first to keep a copy.";
  askFirst(`Delete ${name}?`, detail, "Delete", remove);
}
