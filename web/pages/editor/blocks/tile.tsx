import { useMemo, useRef } from "preact/hooks";
import type { Layout, LayoutNode, Screen } from "../../../stage/types.ts";
import { RemoveButton } from "../../../ui/icon.tsx";
import { takePlacement } from "../model/overlays.ts";
import { Thumbnail } from "../panels/thumbnail.tsx";
import { press } from "../pointer.ts";
import { layout } from "../state/document.ts";
import { type Block, dragOut, LINKED, tapIn, unpacked } from "./block.ts";
import { deleteOwn } from "./own.ts";
import { withRoles } from "./roles.ts";

/** A tile's width ÷ its height. */
const SHAPE = { usual: 16 / 9.5, wide: 16 / 3.6 };
const BACKDROP = { color: "$background" };

/** A screen with the box in its middle, where the tile shows it. */
function staged({ zoom = 1, wide, when }: Block, box: LayoutNode): Screen {
  const shown = 100 / zoom;
  const height = (shown * 16) / 9 / SHAPE[wide ? "wide" : "usual"];
  const middle: LayoutNode = {
    overlay: true,
    anchor: "center",
    width: shown * (wide ? 0.93 : 0.86),
    height: height * 0.84,
    justify: "center",
    col: [takePlacement(box)[1]],
  };
  return { when, bg: BACKDROP, root: { col: [middle] } };
}

/** Gives the same screen for as long as the box is the same, so that nothing is drawn again. */
function stager(block: Block) {
  let last: { source: string; screen: Screen } | undefined;
  function arrival(): { layout: Layout; node: LayoutNode } {
    const themed = withRoles(layout.peek(), BACKDROP);
    return unpacked({ ...block, box: block.sample ?? block.box }, themed);
  }
  return {
    layout: (): Layout => ({ ...arrival().layout, aspect: undefined }),
    screen(): Screen {
      const { node } = arrival();
      const source = JSON.stringify(node);
      if (source !== last?.source) last = { source, screen: staged(block, node) };
      return last.screen;
    },
  };
}

/** A browser counts quick taps on two neighbouring tiles as a double tap. */
let lastClicked: Block | undefined;

export function Tile({ block, note }: { block: Block; note?: string | undefined }) {
  const picture = useMemo(() => stager(block), [block]);
  const dragged = useRef(false);
  const { name, saved, wide, zoom = 1 } = block;
  const style = { "--zoom": zoom, aspectRatio: `${SHAPE[wide ? "wide" : "usual"]}` };

  function pressed(event: PointerEvent): void {
    dragged.current = false;
    press(event, {
      drag() {
        dragged.current = true;
        return dragOut(block);
      },
    });
  }

  /** A drag that ends where it began is followed by a click. A key's click has no `detail`. */
  function clicked(event: MouseEvent): void {
    const isDouble = event.detail > 1 && lastClicked === block;
    lastClicked = block;
    if (!isDouble && !(event.detail && dragged.current)) tapIn(block);
  }

  return (
    <li class={wide ? "block wide" : "block"}>
      <button type="button" onPointerDown={pressed} onClick={clicked}>
        <div class="window" style={style}>
          <Thumbnail {...picture} />
        </div>
        <span class="offscreen">Add {block.group === LINKED && "the linked part "}</span>
        <span class="clipped">
          {name}
          {note && <small aria-hidden="true"> · {note}</small>}
        </span>
      </button>
      {saved && <RemoveButton label={`Delete the block ${name}`} remove={() => deleteOwn(saved)} />}
    </li>
  );
}
