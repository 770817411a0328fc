import { Download, Pencil, RefreshCw, Trash2 } from "lucide";
import type { LayoutList, LayoutSummary } from "../generated/wire.ts";
import { call } from "../ui/api.ts";
import { button, icon, named } from "../ui/buttons.ts";
import { el, fill, find } from "../ui/dom.ts";
import { toastFailure } from "../ui/toast.ts";
import {
  askToDelete,
  chooseFile,
  exportLayout,
  LAYOUTS,
  reportImport,
  upload,
} from "./layout-files.ts";

export function startLayoutsPage(): void {
  const list = find("#layouts");
  const csrf = list.dataset.csrf ?? "";

  function importFile(replacing?: LayoutSummary): void {
    chooseFile(async (file) => {
      const saved = await upload(file, csrf, replacing);
      if (saved) reportImport(saved, replacing ? "Replaced" : "Imported");
      await refresh();
    });
  }

  function row(layout: LayoutSummary): HTMLElement {
    const { id, name, builtin } = layout;
    const remove = () =>
      call<LayoutList>("DELETE", `${LAYOUTS}/${id}`, { csrf }).then(draw, toastFailure);
    const replace = button("quiet", () => importFile(layout), icon(RefreshCw));
    const bin = button("quiet danger", () => askToDelete(name, remove), icon(Trash2));
    const download = button("quiet", () => exportLayout(layout), icon(Download));
    const edit = el("a", { class: "button", href: `/layouts/${id}/edit` }, icon(Pencil), "Edit");
    return el(
      "li",
      {},
      el("div", {}, el("b", {}, name), el("small", {}, builtin ? "Built in" : "Yours")),
      !builtin && named(bin, `Delete ${name}`),
      !builtin && named(replace, `Replace ${name} from a file`),
      named(download, `Export ${name}`),
      named(edit, `Edit ${name}`),
    );
  }

  const draw = ({ layouts }: LayoutList) => fill(list, ...layouts.map(row));
  const refresh = () => call<LayoutList>("GET", LAYOUTS).then(draw, toastFailure);

  find("#import").onclick = () => importFile();
  addEventListener("pageshow", refresh); // also on coming back from the editor
}
