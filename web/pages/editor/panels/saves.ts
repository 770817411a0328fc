/** The dialog that previews and restores earlier saves. */

import { call } from "../../../api/client.ts";
import { Stage } from "../../../stage/stage.ts";
import type { Layout } from "../../../stage/types.ts";
import { button } from "../../../ui/buttons.ts";
import { openDialog } from "../../../ui/dialog.ts";
import { el } from "../../../ui/dom.ts";
import { toastFailure } from "../../../ui/toast.ts";
import { mainScreen } from "../model/screens.ts";
import { designOf, parseConditions } from "../state/conditions.ts";
import { editOfferingUndo } from "../state/document.ts";
import { DEVICES, device, moment } from "../state/preview.ts";
import { stored } from "../state/saving.ts";

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

export async function showSaves(): Promise<void> {
  const path = { layout_id: stored.peek()?.id ?? "" };
  const list = await call("GET /api/v1/layouts/{layout_id}/saves", { path }).catch(toastFailure);
  if (!list) return;

  const host = el("div", { class: "tv saved-look" });
  const stage = new Stage(host, { device: device.peek(), virtualSize: DEVICES[device.peek()] });
  let viewed: Layout | undefined;
  let wanted: number | undefined;

  async function view(revision: number): Promise<void> {
    wanted = revision;
    restore.disabled = true;
    for (const choice of choices) choice.ariaPressed = String(choice.value === String(revision));
    const save = await call("GET /api/v1/layouts/{layout_id}/saves/{revision}", {
      path: { ...path, revision },
    }).catch(toastFailure);
    if (save) await parseConditions(save.layout as unknown as Layout);
    const now = moment.peek();
    if (!save || !now || wanted !== revision) return;
    viewed = save.layout as unknown as Layout;
    stage.draw({ ...now.scene, design: designOf(viewed) }, now.now);
    restore.disabled = false;
  }

  const choices = list.saves.map(({ revision, savedAt }) => {
    const face = [el("b", {}, `Save ${revision}`), el("small", {}, WHEN.format(savedAt))];
    return el(
      "button",
      { type: "button", value: String(revision), onclick: () => view(revision) },
      ...face,
    );
  });
  const restore = button(
    "primary",
    () => {
      if (!viewed) return;
      const restored = { layout: viewed, selection: mainScreen(viewed) };
      editOfferingUndo(restored, "Restored as a draft. Save to keep it.");
      dialog.close();
    },
    "Restore this save",
  );

  const body = el("div", { class: "saves" }, el("div", { class: "options" }, ...choices), host);
  const dialog = openDialog("Earlier saves", body, el("footer", {}, restore));
  dialog.element.classList.add("broad");
  if (list.saves[0]) await view(list.saves[0].revision);
}
