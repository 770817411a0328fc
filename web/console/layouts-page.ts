import { Download, RefreshCw, Trash2 } from "lucide";
import type { LayoutList, LayoutSummary, LayoutView, SavedLayout } from "../generated/wire.ts";
import { call } from "../ui/api.ts";
import { button, icon, named } from "../ui/buttons.ts";
import { askFirst, openDialog } from "../ui/dialog.ts";
import { el, fill, find } from "../ui/dom.ts";
import { toast, toastFailure } from "../ui/toast.ts";

const LAYOUTS = "/api/v1/layouts";
const UPLOAD_PATIENCE_MS = 300_000;

export function startLayoutsPage(): void {
  const input = find<HTMLInputElement>("#file");
  const csrf = input.dataset.csrf;
  let replacing: LayoutSummary | undefined;

  function chooseFile(layout?: LayoutSummary): void {
    replacing = layout;
    input.click();
  }

  async function upload(file: File): Promise<void> {
    const options = { csrf, body: file, patienceMs: UPLOAD_PATIENCE_MS };
    const progress = find("#progress");
    progress.textContent = `Reading ${file.name}…`;
    try {
      const path = replacing && `${LAYOUTS}/${replacing.id}?revision=${replacing.revision}`;
      const saved = await call<SavedLayout>(
        path ? "PUT" : "POST",
        path ?? `${LAYOUTS}/import`,
        options,
      );
      report(saved, path ? "Replaced" : "Imported");
    } catch (error) {
      const reason = el("p", { class: "warning" }, (error as Error).message);
      openDialog(`${file.name} was not imported`, reason, el("p", {}, "Nothing was changed."));
    }
    progress.textContent = "";
    replacing = undefined;
    await refresh();
  }

  function remove(layout: LayoutSummary): void {
    const detail = "Games that use it return to Default Layout. Export it first to keep a copy.";
    askFirst(`Delete ${layout.name}?`, detail, "Delete", () =>
      call<LayoutList>("DELETE", `${LAYOUTS}/${layout.id}`, { csrf }).then(draw, toastFailure),
    );
  }

  function row(layout: LayoutSummary): HTMLElement {
    const { id, name, builtin } = layout;
    const href = `${LAYOUTS}/${id}/export`;
    const download = el("a", { class: "button", href, download: "" }, icon(Download), "Export");
    download.onclick = () => void explainAdditions(layout).catch(toastFailure);
    const replace = button("quiet", () => chooseFile(layout), icon(RefreshCw));
    const bin = button("quiet danger", () => remove(layout), icon(Trash2));
    return el(
      "li",
      {},
      el("div", {}, el("b", {}, name), el("small", {}, builtin ? "Built in" : "Yours")),
      !builtin && named(replace, `Replace ${name} from a file`),
      !builtin && named(bin, `Delete ${name}`),
      named(download, `Export ${name}`),
    );
  }

  const draw = ({ layouts }: LayoutList) => fill(find("#layouts"), ...layouts.map(row));
  const refresh = () => call<LayoutList>("GET", LAYOUTS).then(draw, toastFailure);

  find("#import").onclick = () => chooseFile();
  input.onchange = async () => {
    const file = input.files?.[0];
    if (file) await upload(file);
    input.value = ""; // so that the same file can be chosen again
  };
  void refresh();
}

function report({ name, warnings }: SavedLayout, verb: string): void {
  if (!warnings.length) {
    toast(`${verb} ${name}`);
    return;
  }
  const items = warnings.map((w) => el("li", {}, el("b", {}, w.message), el("small", {}, w.path)));
  openDialog(`${verb} ${name}, with warnings`, el("ul", { class: "warnings" }, ...items));
}

async function explainAdditions({ id, name }: LayoutSummary): Promise<void> {
  const { additions } = await call<LayoutView>("GET", `${LAYOUTS}/${id}`);
  if (!additions.length) return;
  openDialog(
    `Exported ${name}`,
    el("p", {}, "Any Feltcast opens the file whole. Other programs will ignore:"),
    el("ul", { class: "tight" }, ...additions.map((addition) => el("li", {}, addition))),
  );
}
