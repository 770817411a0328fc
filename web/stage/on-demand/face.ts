import { el, fill } from "../../ui/dom.ts";
import { avatar } from "../cells/avatar.ts";
import type { Content } from "../cells/content.ts";
import type { Cell } from "../types.ts";
import "./face.css";

/** It is one em across, so it is fitted to its box as a letter would be. */
export function content({ face: who = "lastOut" }: Cell): Content {
  const element = el("div", { class: "stage-face" });
  let drawn: string | undefined;
  return {
    element,
    kind: "text",
    update({ scene }) {
      const face = scene.roster.faces?.[who];
      if (!face) return null;
      if (JSON.stringify(face) !== drawn) fill(element, avatar(face));
      drawn = JSON.stringify(face);
      return "";
    },
  };
}
