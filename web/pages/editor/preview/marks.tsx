/** What is drawn over the preview: the selection, padding, boundaries, handles and the drop marker. */

import { anchorPoint } from "../../../stage/view.ts";
import { anchorInWords } from "../controls/anchor.tsx";
import { ANCHORS, floats } from "../model/overlays.ts";
import { type Path, parentOf } from "../model/paths.ts";
import { press } from "../pointer.ts";
import { selected, selectedBox, selection, several } from "../state/document.ts";
import { showsPadding, typingAt } from "../state/inspector.ts";
import { type Boundary, boundariesOf, drawn, elementAt, rectAt } from "./geometry.ts";
import { activeBoundary, dropping, hovered, lifted } from "./gestures.ts";
import { type Handle, placing, placingOverlay } from "./overlay-gestures.ts";
import { PartMark, Tag } from "./tags.tsx";
import { TextOnCanvas } from "./typing.tsx";
import "../styles/marks.css";

const HANDLES: Handle[] = [
  [-1, -1],
  [0, -1],
  [1, -1],
  [-1, 0],
  [1, 0],
  [-1, 1],
  [0, 1],
  [1, 1],
];
/** Along a shorter side there is room only for the corners' handles. */
const HANDLE_ROOM_PX = 56;

export function Marks({ host }: { host: HTMLElement }) {
  void drawn.value;
  const origin = host.getBoundingClientRect();
  const at = ({ x, y, width, height }: DOMRect) => ({
    left: x - origin.x,
    top: y - origin.y,
    width,
    height,
  });
  const box = selectedBox.value;
  const chosen = box && rectAt(selection.value);
  const others = selected.value.slice(1).flatMap((path) => rectAt(path) ?? []);
  const pointed = hovered.value && rectAt(hovered.value);
  const drop = dropping.value;
  const grip = activeBoundary.value;
  const overlay = placing.value;
  const typing = typingAt.value === selection.value;
  const busy = lifted.value || drop || grip?.dragging || overlay;
  const adjustable = chosen && !busy && !typing && !several.value;
  const live = grip && current(grip.boundary);

  return (
    <div class="marks">
      {pointed && <div class="mark hovered" style={at(pointed)} />}
      {chosen && showsPadding.value && <Bands style={at(chosen)} path={selection.value} />}
      {!busy && <PartMark origin={origin} at={at} />}
      {others.map((rect, index) => (
        <div key={index} class="mark selected" style={at(rect)} />
      ))}
      {chosen && !grip?.dragging && (
        <div class={`mark selected ${lifted.value ? "lifted" : ""}`} style={at(chosen)}>
          {adjustable && floats(box) && <Handles rect={chosen} />}
          {adjustable && <Tag box={box} rect={chosen} origin={origin} />}
        </div>
      )}
      {adjustable &&
        besideSelection().map(({ line, direction, between }) => (
          <div key={between[0]} class={`mark grip ${direction}`} style={at(line)} />
        ))}
      {live && (
        <div class={`mark boundary ${live.direction}`} style={at(live.line)}>
          {grip.dragging && <output class="bubble clipped">{sharesOf(live)}</output>}
        </div>
      )}
      {overlay && (
        <div class="mark holder" style={at(overlay.holder)}>
          {ANCHORS.map((anchor) => {
            const [left, top] = anchorPoint(anchor).map((point) => `${point}%`);
            return (
              <i
                key={anchor}
                class={anchor === overlay.anchor ? "taken" : ""}
                style={{ left, top }}
              />
            );
          })}
          {overlay.anchor && (
            <output class="bubble clipped">{anchorInWords(overlay.anchor)}</output>
          )}
        </div>
      )}
      {drop && (
        <div class="mark drop" style={at(drop.marker)}>
          <output class="bubble clipped">{drop.label}</output>
        </div>
      )}
      {chosen && typing && <TextOnCanvas key={selection.value} origin={origin} />}
    </div>
  );
}

function Handles({ rect }: { rect: DOMRect }) {
  const hasRoom = ([across, down]: Handle) =>
    (across || rect.width > HANDLE_ROOM_PX) && (down || rect.height > HANDLE_ROOM_PX);
  return HANDLES.filter(hasRoom).map((handle) => (
    <i
      key={handle.join()}
      class="sizer"
      style={{ "--across": handle[0], "--down": handle[1], cursor: cursorOf(handle) }}
      onPointerDown={(event) => {
        event.stopPropagation();
        press(event, { drag: (from) => placingOverlay(selection.peek(), from, handle) });
      }}
    />
  ));
}

function cursorOf([across, down]: Handle): string {
  return `${["n", "", "s"][down + 1]}${["w", "", "e"][across + 1]}-resize`;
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
