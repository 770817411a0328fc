/** Typing a cell's text where it is drawn. The field lies over the cell, and copies its look. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { channelsOf } from "../../../stage/css.ts";
import { cellText, useElementCompletion } from "../controls/text.tsx";
import { LIMITS } from "../model/limits.ts";
import { getIn, type Path, startsWith } from "../model/paths.ts";
import { endGesture, layout, selectedBox, selection, set } from "../state/document.ts";
import { typingAt } from "../state/inspector.ts";
import { moment } from "../state/preview.ts";
import { scale } from "../state/zoom.ts";
import { drawn, elementAt } from "./geometry.ts";

/** Under a finger it is the size below which an iPad zooms in on a field. */
const SMALLEST_PX = matchMedia("(pointer: coarse)").matches ? 16 : 12;
/** The width that a field may take when its text does not fit in the cell. */
const ROOMY_PX = 280;
const SHRINK = 0.9;
const COMPLETIONS_PX = { width: 280, height: 240 };

const COPIED = [
  ...["color", "font-family", "font-weight", "font-style", "font-variant-numeric"],
  ...["text-align", "text-transform", "-webkit-text-stroke-color"],
];
/** These have lengths, which are copied in em so that they follow the field's own size. */
const SCALED = ["letter-spacing", "line-height", "text-shadow", "-webkit-text-stroke-width"];

/** The text that is showing: a variant's if one has its own, or else the cell's. */
function shownTextPath(): Path {
  const box = selectedBox.peek();
  const variants = (box && "cell" in box && box.cell.variants) || [];
  const index = variants.findIndex((variant) => moment.peek()?.holds(variant.when));
  const inside = variants[index]?.text === undefined ? [] : ["variants", index];
  return [...selection.peek(), "cell", ...inside, "text"];
}

/** Returns the size that the text is drawn at on the stage. */
function copyLook(frame: HTMLElement, { style }: HTMLElement): number {
  const look = getComputedStyle(frame);
  const size = Number.parseFloat(look.fontSize);
  for (const name of COPIED) style.setProperty(name, look.getPropertyValue(name));
  for (const name of SCALED) {
    const inEm = look.getPropertyValue(name).replace(/([\d.]+)px/g, (_, px) => `${px / size}em`);
    style.setProperty(name, inEm);
  }
  const [red = 0, green = 0, blue = 0] = channelsOf(look.color);
  const dark = 0.3 * red + 0.6 * green + 0.1 * blue < 110;
  style.setProperty("--plate", dark ? "var(--text)" : "var(--background)");
  return size;
}

/**
 * An element's name is often longer than its value, so the field shrinks its text to stay inside
 * the cell. If that would be unreadable it spreads over the neighbours instead, on a plate.
 */
function layOver(frame: HTMLElement, field: HTMLTextAreaElement, origin: DOMRect): DOMRect {
  const room = frame.getBoundingClientRect();
  const { style } = field;
  const drawnPx = copyLook(frame, field) * scale.peek();
  const unwrapped = frame.matches(".stage-fit");
  // A few pixels spare, since text at this size does not wrap exactly as the stage's does.
  let width = room.width + 4;
  let px = Math.max(SMALLEST_PX, drawnPx);
  Object.assign(style, { width: `${width}px`, height: "0", fontSize: `${px}px` });
  style.whiteSpace = unwrapped ? "pre" : "pre-wrap";
  field.classList.remove("spread");
  const overflows = () =>
    field.scrollWidth > width + 1 || field.scrollHeight > room.height + px / 2;
  while (overflows() && px > SMALLEST_PX) {
    px = Math.max(SMALLEST_PX, px * SHRINK);
    style.fontSize = `${px}px`;
  }
  if (overflows() || !field.value) {
    width = Math.max(width, Math.min(ROOMY_PX, origin.width));
    Object.assign(style, { width: `${width}px`, whiteSpace: "pre-wrap" });
    field.classList.toggle("spread", width > room.width + 4 || Boolean(field.value));
  }
  const height = Math.min(field.scrollHeight, origin.height);
  const share = { left: 0, right: 1 }[style.textAlign] ?? 0.5;
  const within = (at: number, most: number) => Math.max(-2, Math.min(most + 2, at));
  const x = within(room.x - origin.x + (room.width - width) * share, origin.width - width);
  const y = within(room.y - origin.y + (room.height - height) / 2, origin.height - height);
  Object.assign(style, { left: `${x}px`, top: `${y}px`, height: `${height}px` });
  return new DOMRect(x, y, width, height);
}

/** Under the field, or above it if the window ends there. */
function placeList({ style }: HTMLElement, field: DOMRect, origin: DOMRect): void {
  const { width, height } = COMPLETIONS_PX;
  const above = origin.y + field.bottom + height > innerHeight && origin.y + field.y > height;
  const centred = field.x + (field.width - width) / 2;
  style.left = `${Math.max(0, Math.min(origin.width - width, centred))}px`;
  style.top = `${above ? field.y - 6 : field.bottom + 6}px`;
  style.translate = above ? "0 -100%" : "";
}

const keepFromCanvas = (event: Event) => event.stopPropagation();

export function TextOnCanvas({ origin }: { origin: DOMRect }) {
  const [path] = useState(shownTextPath);
  const input = useRef<HTMLTextAreaElement>(null);
  const list = useRef<HTMLDivElement>(null);
  const completion = useElementCompletion(input);
  void drawn.value;

  useLayoutEffect(() => {
    const frame = elementAt(selection.peek())?.querySelector<HTMLElement>(".stage-frame");
    if (!frame || !input.current || !list.current) return;
    placeList(list.current, layOver(frame, input.current, origin), origin);
    frame.classList.add("being-typed");
    return () => frame.classList.remove("being-typed");
  });

  useLayoutEffect(() => {
    const began = typingAt.peek();
    endGesture();
    input.current?.focus({ preventScroll: true });
    input.current?.select();
    // Undo can bring the same selection back, and that is no request to type.
    return () => {
      if (typingAt.peek() === began) typingAt.value = undefined;
    };
  }, []);

  function onKeyDown(event: KeyboardEvent): void {
    if (event.isComposing) return;
    completion.handlers.onKeyDown(event);
    const finishes = event.key === "Escape" || (event.key === "Enter" && !event.shiftKey);
    if (event.defaultPrevented || !finishes) return;
    event.preventDefault();
    event.stopPropagation();
    input.current?.blur();
  }

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: this only keeps the field's events to itself
    <div
      class="typing"
      onPointerDown={keepFromCanvas}
      onDblClick={keepFromCanvas}
      onContextMenu={keepFromCanvas}
    >
      <textarea
        ref={input}
        aria-label="Text on the canvas"
        placeholder="Type here"
        maxLength={LIMITS.text}
        spellcheck={false}
        enterkeyhint="done"
        value={getIn<string>(layout.value, path) ?? ""}
        onInput={(event) => {
          set(path, cellText(event.currentTarget.value), true);
          completion.refresh();
        }}
        onKeyDown={onKeyDown}
        onBlur={() => {
          endGesture();
          if (typingAt.peek() && startsWith(path, typingAt.peek() ?? []))
            typingAt.value = undefined;
        }}
      />
      <div ref={list}>{completion.list}</div>
    </div>
  );
}
