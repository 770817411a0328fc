/** The names that hang on the selected box, and on the linked part that it is in. */

import { computed } from "@preact/signals";
import { Ellipsis, Pencil } from "lucide";
import type { LayoutNode } from "../../../stage/types.ts";
import { IconButton } from "../../../ui/icon.tsx";
import { anchorInWords } from "../controls/anchor.tsx";
import { parentOf, samePath } from "../model/paths.ts";
import { openMenu } from "../panels/menu.tsx";
import { selection, several } from "../state/document.ts";
import { editText, hasText } from "../state/inspector.ts";
import { shownLabel } from "../state/labels.ts";
import { selectedPart } from "../state/parts.ts";
import { zoom } from "../state/zoom.ts";
import { rectAt } from "./geometry.ts";

/** The rest of the tag's height may lie over the gap above the canvas. */
const TAG_ROOM_PX = matchMedia("(pointer: coarse)").matches ? 26 : 14;
const TAG_WIDTH_PX = 220;
const TAG_HEIGHT_PX = 32;

const keepFromCanvas = (event: Event) => event.stopPropagation();

const partInWords = computed(() => {
  const part = selectedPart.value;
  return part && `${part.name} · on ${part.screens} ${part.screens === 1 ? "screen" : "screens"}`;
});

/** Where a tag hangs if there is no room above its box. Inside a low box it would hide the box. */
const awayFromTop = (rect: DOMRect) => (rect.height < 3 * TAG_HEIGHT_PX ? "below" : "inside");

function sideOf(rect: DOMRect): string {
  const part = selectedPart.value;
  const canvas = document.querySelector(".canvas")?.getBoundingClientRect();
  // A zoomed canvas has a margin for the tag, and a part's own tag hangs above the part.
  const atTop = !zoom.value && rect.y - (canvas?.y ?? 0) < TAG_ROOM_PX;
  const inPart = part && !samePath(part.path, selection.value);
  const underPartTag = inPart && rect.y - (rectAt(part.path)?.y ?? 0) < TAG_HEIGHT_PX;
  return atTop || underPartTag ? awayFromTop(rect) : "";
}

const endOf = (rect: DOMRect, origin: DOMRect) =>
  origin.right - rect.x < TAG_WIDTH_PX ? "leftwards" : "";

function placeInWords({ overlay, anchor, weight }: LayoutNode): string {
  if (overlay) return anchor ? anchorInWords(anchor).toLowerCase() : "covers";
  return weight ? `weight ${weight}` : "hugs";
}

export function Tag({ box, rect, origin }: { box: LayoutNode; rect: DOMRect; origin: DOMRect }) {
  const part = selectedPart.value;
  const isPart = part && samePath(part.path, selection.value);
  return (
    <span class={`tag ${sideOf(rect)} ${endOf(rect, origin)} ${isPart ? "linked" : ""}`}>
      {isPart ? partInWords : <span>{shownLabel(box)}</span>}
      {!isPart && parentOf(selection.value) && ` · ${placeInWords(box)}`}
      {hasText() && (
        <IconButton
          of={Pencil}
          label="Type in the selected box"
          onPointerDown={keepFromCanvas}
          onClick={editText}
        />
      )}
      <IconButton
        of={Ellipsis}
        label="Menu of the selected box"
        onPointerDown={keepFromCanvas}
        onClick={(event) => openMenu(event.currentTarget)}
      />
    </span>
  );
}

/** An edit inside a part is made on other screens too, so the part is always marked. */
export function PartMark(props: { origin: DOMRect; at(rect: DOMRect): Record<string, number> }) {
  const part = selectedPart.value;
  const rect = part && rectAt(part.path);
  if (!part || !rect) return null;
  return (
    <div class="mark part" style={props.at(rect)}>
      {(several.value || !samePath(part.path, selection.value)) && (
        <span class={`tag linked ${endOf(rect, props.origin)}`}>{partInWords}</span>
      )}
    </div>
  );
}
