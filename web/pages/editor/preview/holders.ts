/** What placing an overlay needs to know of the page: the boxes that can hold it, and what it covers. */

import type { Cell } from "../../../stage/types.ts";
import type { Area } from "../model/overlays.ts";
import { ancestorsOf, boxAt, type Path, rootPath, samePath, walk } from "../model/paths.ts";
import { layout } from "../state/document.ts";
import { elementAt, rectAt } from "./geometry.ts";

/** Covering a little of the clock is worse than covering all of anything else. */
const CLOCK_IMPORTANCE = 1000;
/** A code that is partly covered may not scan. */
const QR_IMPORTANCE = 20;

function importanceOf(cell: Cell): number {
  if (cell.qr) return QR_IMPORTANCE;
  return /<clock>/i.test(cell.text ?? "") ? CLOCK_IMPORTANCE : 1;
}

export interface Holder {
  path: Path;
  /** Inside its border, which is what an overlay's percentages are of. */
  rect: DOMRect;
}

export function holderAt(path: Path): Holder | undefined {
  const element = elementAt(path);
  const outer = rectAt(path);
  if (!element || !outer?.width || !outer.height) return undefined;
  const scale = outer.width / element.offsetWidth;
  const [left, top] = [element.clientLeft * scale, element.clientTop * scale];
  const size = [element.clientWidth * scale, element.clientHeight * scale] as const;
  return { path, rect: new DOMRect(outer.x + left, outer.y + top, ...size) };
}

/**
 * The boxes around `path`, the nearest first. They end at a linked part or a box with a condition,
 * because leaving one of those would change when and where the overlay shows.
 */
export function holdersOf(path: Path): Holder[] {
  const around = ancestorsOf(path).slice(0, -1);
  const outermost = around.findLastIndex((one) => {
    const node = boxAt(layout.peek(), one);
    return node && (node.part || "when" in node);
  });
  return around
    .slice(Math.max(0, outermost))
    .reverse()
    .flatMap((one) => holderAt(one) ?? []);
}

/** `rect` in percent of `whole`. */
export function shareOf(rect: DOMRect, whole: DOMRect): Area {
  return {
    x: (100 * (rect.x - whole.x)) / whole.width,
    y: (100 * (rect.y - whole.y)) / whole.height,
    width: (100 * rect.width) / whole.width,
    height: (100 * rect.height) / whole.height,
  };
}

/** Where the screen's text and pictures are drawn, apart from those in the box at `except`. */
export function inkBesides(except: Path): { rect: DOMRect; importance: number }[] {
  const found: { rect: DOMRect; importance: number }[] = [];
  const root = boxAt(layout.peek(), rootPath(except));
  if (!root) return found;
  walk(root, rootPath(except), (node, path) => {
    if (samePath(path, except) || !rectAt(path)) return false;
    if (!("cell" in node)) return true;
    const element = elementAt(path);
    const ink =
      element?.querySelector(".stage-frame:not(.stage-picture-frame, .stage-moving) > *") ??
      element;
    const importance = importanceOf(node.cell);
    return ink && found.push({ rect: ink.getBoundingClientRect(), importance });
  });
  return found;
}
