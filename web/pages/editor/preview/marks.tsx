/** What is drawn over the preview: the selection, padding, boundaries and the drop marker. */

import { Ellipsis } from "lucide";
import { IconButton } from "../../../ui/icon.tsx";
import { labelOf } from "../model/kinds.ts";
import { type Path, parentOf } from "../model/paths.ts";
import { openMenu } from "../panels/menu.tsx";
import { selectedBox, selection } from "../state/document.ts";
import { showsPadding } from "../state/inspector.ts";
import { type Boundary, boundariesOf, drawn, elementAt, rectAt } from "./geometry.ts";
import { activeBoundary, draggedBox, hovered } from "./gestures.ts";

/** The rest of the tag's height may lie over the gap above the canvas. */
const TAG_ROOM_PX = 14;
const TAG_WIDTH_PX = 220;

export function Marks({ host }: { host: HTMLElement }) {
  void drawn.value;
  const origin = host.getBoundingClientRect();
  const ceiling = (host.closest(".canvas") ?? host).getBoundingClientRect().y;
  const at = ({ x, y, width, height }: DOMRect) => ({
    left: x - origin.x,
    top: y - origin.y,
    width,
    height,
  });
  const box = selectedBox.value;
  const chosen = box && rectAt(selection.value);
  const pointed = hovered.value && rectAt(hovered.value);
  const drop = draggedBox.value?.drop;
  const grip = activeBoundary.value;
  const busy = draggedBox.value || grip?.dragging;
  const live = grip && current(grip.boundary);

  return (
    <div class="marks">
      {pointed && <div class="mark hovered" style={at(pointed)} />}
      {chosen && showsPadding.value && <Bands style={at(chosen)} path={selection.value} />}
      {chosen && !grip?.dragging && (
        <div class={`mark selected ${draggedBox.value ? "lifted" : ""}`} style={at(chosen)}>
          {!busy && (
            <span
              class={`tag ${chosen.y - ceiling < TAG_ROOM_PX ? "inside" : ""} ${origin.right - chosen.x < TAG_WIDTH_PX ? "leftwards" : ""}`}
            >
              <span>{labelOf(box)}</span>
              {parentOf(selection.value) && ` · ${box.weight ? `weight ${box.weight}` : "hugs"}`}
              <IconButton
                of={Ellipsis}
                label="Menu of the selected box"
                onPointerDown={(event) => event.stopPropagation()}
                onClick={(event) => openMenu(event.currentTarget)}
              />
            </span>
          )}
        </div>
      )}
      {chosen &&
        !busy &&
        besideSelection().map(({ line, direction, between }) => (
          <div key={between[0]} class={`mark grip ${direction}`} style={at(line)} />
        ))}
      {live && (
        <div class={`mark boundary ${live.direction}`} style={at(live.line)}>
          {grip.dragging && <output class="bubble clipped">{sharesOf(live)}</output>}
        </div>
      )}
      {drop && (
        <div class="mark drop" style={at(drop.marker)}>
          <output class="bubble clipped">{drop.label}</output>
        </div>
      )}
    </div>
  );
}

function current({ parent, between }: Boundary): Boundary | undefined {
  return boundariesOf(parent).find((boundary) => boundary.between[0] === between[0]);
}

function besideSelection(): Boundary[] {
  const parent = parentOf(selection.value);
  const index = Number(selection.value.at(-1));
  return parent ? boundariesOf(parent).filter(({ between }) => between.includes(index)) : [];
}

function sharesOf({ between, sizes }: Boundary): string {
  const whole = sizes.reduce((sum, size) => sum + size, 0);
  return between.map((index) => `${Math.round((100 * (sizes[index] ?? 0)) / whole)}%`).join(" · ");
}

/** Green bands for the padding, and a dashed line around what is left for the content. */
function Bands({ style, path }: { style: { width: number }; path: Path }) {
  const element = elementAt(path);
  if (!element) return null;
  const computed = getComputedStyle(element);
  const scale = style.width / (element.offsetWidth || 1);
  const sides = (name: (side: string) => string) =>
    ["top", "right", "bottom", "left"]
      .map((side) => `${Number.parseFloat(computed.getPropertyValue(name(side))) * scale}px`)
      .join(" ");
  return (
    <div class="mark" style={{ ...style, padding: sides((side) => `border-${side}-width`) }}>
      <div class="bands" style={{ borderWidth: sides((side) => `padding-${side}`) }}>
        <div />
      </div>
    </div>
  );
}
