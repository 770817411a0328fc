/** A block, of any of the three kinds, and how it gets into the layout. */

import type { OwnBlock } from "../../../api/generated/wire.ts";
import { clubPartsIn } from "../../../parts/layouts/club.ts";
import { openLibrary } from "../../../parts/media/library.tsx";
import type { Layout, LayoutNode } from "../../../stage/types.ts";
import { toast } from "../../../ui/toast.ts";
import { chooseVideo } from "../controls/video.tsx";
import { addBlock, addByTap } from "../model/adding.ts";
import type { Place } from "../model/boxes.ts";
import { unpack } from "../model/clipboard.ts";
import { type Edge, edgeOf } from "../model/every-screen.ts";
import { kindOf } from "../model/kinds.ts";
import { partsOf } from "../model/parts.ts";
import { type Change, screenIndex, setIn } from "../model/paths.ts";
import type { Drag } from "../pointer.ts";
import { dragIn } from "../preview/drag-in.ts";
import { boot } from "../state/boot.ts";
import { edit, layout, select, selection, shownIndex } from "../state/document.ts";
import { editIntoFreeCorner } from "../state/overlays.ts";
import { moment } from "../state/preview.ts";
import { withRoles } from "./roles.ts";

/** An entry of builtins/blocks.json has this shape. */
export interface Block {
  name: string;
  group: string;
  /** Other words that a search finds it by. */
  words?: string;
  box: LayoutNode;
  /** The edge of the screen that a tap puts it at, if not the centre. */
  edge?: Edge;
  /** Its tile shows this in place of a box that would draw nothing. */
  sample?: LayoutNode;
  /** Its tile shows a moment at which this condition holds. */
  when?: string;
  /** Its tile shows the middle of a screen, this many times as large. */
  zoom?: number;
  /** Its tile takes the whole width of the palette. */
  wide?: boolean;
  saved?: OwnBlock;
}

export const LINKED = "Linked parts";
export const READY_MADE = boot.blocks as Block[];

/** A row that hugs its height is a band across the screen. */
function tileFor(box: LayoutNode): Pick<Block, "zoom" | "wide"> {
  const wide = "row" in box && !box.weight && box.row.length > 1;
  return { wide, zoom: box.weight ? 1.6 : wide ? 2 : 3 };
}

export function linkedBlock(name: string, box: LayoutNode): Block {
  return { name, group: LINKED, box, ...tileFor(box) };
}

export function ownBlock(saved: OwnBlock): Block {
  const box = (saved.layout as Partial<Layout>).screens?.[0]?.root ?? { col: [] };
  return { name: saved.name, group: "My blocks", box, saved, ...tileFor(box) };
}

/** A block's box as it would arrive, and the layout with all that the box needs. */
export function unpacked(block: Block, into: Layout): { layout: Layout; node: LayoutNode } {
  const copy = copiesOf(block, into)[0];
  if (copy) return { layout: into, node: copy.node };
  const themed = withRoles(into, block.saved?.layout ?? block.box);
  const arrived = unpack(themed, { ...block.saved?.layout, screens: [{ root: block.box }] });
  return { layout: arrived.layout, node: arrived.nodes[0] ?? block.box };
}

/** Once a layout has a header, the Header block is that one. */
const copiesOf = ({ box }: Block, within: Layout) => partsOf(within).get(box.part ?? "") ?? [];

/** A picture or a video has to be chosen before there can be a box for it. */
function prepared(block: Block, then: (block: Block) => void): void {
  const kind = READY_MADE.includes(block) ? kindOf(block.box) : "";
  const chosen = (file: string) => then(setIn(block, ["box", "cell", kind], file));
  if (kind === "image") openLibrary({ kind, chosen });
  else if (kind === "video") chooseVideo(chosen);
  else then(block);
}

function sayIfNothingToShow({ box }: Block): void {
  const now = moment.peek();
  if (kindOf(box) === "logo" && !now?.scene.snapshot.logo)
    toast("This shows the club’s logo once there is one in Settings.");
  else if (clubPartsIn(box).some((part) => part.label === "sponsors" && !(now && part.isSet(now))))
    toast("This shows the club’s sponsors once there are some in Settings.");
}

function placedByTap(block: Block): Change {
  const { layout: themed, node } = unpacked(block, layout.peek());
  const [copy] = copiesOf(block, themed);
  const edge = node.overlay ? "over" : copy ? edgeOf(themed, copy.path) : block.edge;
  return addByTap(themed, selection.peek(), node, edge);
}

export function tapIn(tapped: Block): void {
  const copies = copiesOf(tapped, layout.peek());
  const here = copies.find(({ path }) => screenIndex(path) === shownIndex.peek());
  if (here) {
    select(here.path);
    toast(`This screen has ${tapped.name} already`);
    return;
  }
  // A linked overlay that moved to a free corner would move on every screen.
  const apply = copies.length ? edit : editIntoFreeCorner;
  prepared(tapped, (block) => apply(placedByTap(block)) && sayIfNothingToShow(block));
}

export function dragOut(dragged: Block): Drag {
  function land(place: Place, placed: LayoutNode): void {
    prepared(dragged, (block) => {
      const moved = block === dragged ? { ...block, box: placed } : block;
      const { layout: themed, node } = unpacked(moved, layout.peek());
      if (edit(addBlock(themed, place, node))) sayIfNothingToShow(block);
    });
  }
  return dragIn(dragged.name, dragged.box, land);
}
