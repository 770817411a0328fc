import { el, fill, setText } from "../../ui/dom.ts";
import { restyle } from "../css.ts";
import type { Look } from "../look.ts";
import type { Moment, Spelling } from "../moment.ts";
import { split } from "../template.ts";
import type { Content } from "./content.ts";

/** Up to this long, a figure such as `33 BB` or `300 / 600` is never split across lines. */
const UNBROKEN_LENGTH = 24;
/** An item ends at a line break or a wide gap. A ticker that turns keeps each item whole. */
const TICKER_ITEM = /[\s\S]+?(\n|\s\s+|$)/g;

type Run = (moment: Moment) => string;

const withGaps = (text: string) => text.replace(/\n/g, "    ");
/** So that a ticker never turns between a place and its prize. */
const withWholeLines = (text: string) =>
  text.includes("\n") ? text.replace(/ /g, "\u00a0") : text;

/** A ticker is `oneLine`: its line breaks become gaps. */
export function textContent(oneLine: boolean): Content {
  const element = el("div", { class: "stage-text" });
  let source: string | undefined;
  let runs: Run[] = [];

  function build(moment: Moment, look: Look): void {
    source = look.text;
    fill(element);
    runs = [];
    for (const item of (oneLine && source?.match(TICKER_ITEM)) || [source ?? ""]) {
      const holder = oneLine ? element.appendChild(el("span", { class: "stage-item" })) : element;
      split(item).forEach((piece, index) => {
        const span = index % 2 ? styled(piece, moment, look) : undefined;
        holder.append(span ?? (oneLine ? withGaps(piece) : piece));
        runs.push(span ? elementRun(span, piece as Spelling, oneLine) : () => piece);
      });
    }
  }

  return {
    element,
    kind: "text",
    update(moment, look) {
      if (look.text !== source) build(moment, look);
      const shape = runs.map((run) => run(moment)).join("");
      return shape.trim() ? shape : null;
    },
  };
}

function styled(spelling: string, moment: Moment, look: Look): HTMLElement {
  const span = el("span");
  const name = moment.nameOf(spelling);
  for (const [key, style] of Object.entries(look.elStyles ?? {})) {
    if (moment.nameOf(key) !== name || !style) continue;
    restyle(span, {
      color: style.color,
      "font-weight": style.bold === undefined ? undefined : style.bold ? 700 : 400,
      "font-size": style.scale && `${style.scale}em`,
    });
  }
  return span;
}

function elementRun(span: HTMLElement, spelling: Spelling, oneLine: boolean): Run {
  let shown: string | undefined;
  let shape = "";
  return (moment) => {
    const text = moment.text(spelling);
    if (text === shown) return shape;
    const value = moment.value(spelling);
    if (typeof value !== "string" && (value.kind === "duration" || value.kind === "countdown")) {
      const sameShape = shape === text.replace(/\d/g, "0");
      shape = text.replace(/\d/g, "0");
      drawDigits(span, text, sameShape);
    } else {
      shape = text;
      span.textContent = oneLine ? withGaps(withWholeLines(text)) : text;
    }
    shown = text;
    span.classList.toggle("stage-unbroken", text.length <= UNBROKEN_LENGTH && /\d/.test(text));
    return shape;
  };
}

/** Many faces have no tabular figures, so each digit of a running time gets a box of one width. */
function drawDigits(span: HTMLElement, text: string, sameShape: boolean): void {
  const characters = text.split("");
  if (!sameShape) {
    fill(span, ...characters.map((c) => (/\d/.test(c) ? el("span", { class: "stage-digit" }) : c)));
  }
  span.childNodes.forEach((node, index) => {
    setText(node, characters[index] ?? "");
  });
}
