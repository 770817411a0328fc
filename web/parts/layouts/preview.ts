/** A layout on a TV and on a phone, in any state. */

import type { Stills } from "../../api/generated/wire.ts";
import { Stage } from "../../stage/stage.ts";
import type { Design } from "../../stage/types.ts";
import { type Dialog, openDialog } from "../../ui/dialog.ts";
import { type Child, el } from "../../ui/dom.ts";
import { frameOf, STATES, type State, stateButtons } from "./states.ts";
import "./preview.css";

export const TV = { width: 1920, height: 1080 };
const PHONE = { width: 390, height: 844 };

export function openPreview(
  title: string,
  design: Design,
  stills: Stills,
  below: Child[],
  first: State = "running",
): Dialog {
  const [tv, phone] = [el("div", { class: "tv" }), el("div", { class: "phone" })];
  const stages = [
    new Stage(tv, { device: "desktop", pretend: TV }),
    new Stage(phone, { device: "mobile", pretend: PHONE }),
  ];
  let shown = first;
  const draw = (state = shown) => {
    shown = state;
    const frame = frameOf(stills, state);
    for (const stage of stages) if (frame) stage.draw({ ...frame.game, design }, frame.now);
  };
  const screens = el("div", { class: "both-screens" }, tv, phone);
  const dialog = openDialog(title, screens, stateButtons(STATES, first, draw), ...below);
  dialog.element.classList.add("previewing");
  const resizing = new ResizeObserver(() => draw());
  resizing.observe(screens);
  void dialog.closed.then(() => resizing.disconnect());
  return dialog;
}
