/** The real renderer, with the editor's marks over it. */

import { computed, effect, untracked, useSignalEffect } from "@preact/signals";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { screenNamed } from "../../../stage/moment.ts";
import { Stage } from "../../../stage/stage.ts";
import type { Playback } from "../../../stage/types.ts";
import { AddButton } from "../controls/basic.tsx";
import { ancestorsOf, boxAt, childrenOf } from "../model/paths.ts";
import { screenLabel } from "../model/screens.ts";
import { openAddMenu } from "../panels/menu.tsx";
import { press, spotOf } from "../pointer.ts";
import { layout, selected, selection, shownIndex, shownScreen } from "../state/document.ts";
import { editText } from "../state/inspector.ts";
import {
  chosenIndex,
  DEVICES,
  device,
  frameAt,
  moment,
  momentOf,
  point,
  showsHidden,
} from "../state/preview.ts";
import { cuePlayer, endTakeover, takenOverBy } from "../state/triggers.ts";
import { listening } from "../state/videos.ts";
import { bringIntoView, drawnWidth, zoom, zoomToFit } from "../state/zoom.ts";
import { drawn, rectAt } from "./geometry.ts";
import { activeBoundary, hover, leave, menuAt, pressOnPreview } from "./gestures.ts";
import { Marks } from "./marks.tsx";
import { followFinger, panning, zoomByWheel } from "./zoom.tsx";

const cursor = computed(() => {
  const direction = activeBoundary.value?.boundary.direction;
  return direction ? `cursor: ${direction === "row" ? "col" : "row"}-resize` : "";
});

/** The middle button pans from anywhere, and any pointer pans from beside the preview. */
function pan(event: PointerEvent): void {
  if (event.button === 1) event.preventDefault(); // or the browser would scroll by itself too
  const onScrollbar =
    event.offsetX > (event.target as Element).clientWidth ||
    event.offsetY > (event.target as Element).clientHeight;
  const beside = event.target === event.currentTarget && !onScrollbar;
  if (beside || event.button === 1) press(event, { drag: panning, button: event.button });
}

export function Preview() {
  const hostRef = useRef<HTMLDivElement>(null);
  const [host, setHost] = useState<HTMLElement>();
  const on = device.value;
  const { width, height } = DEVICES[on];

  useLayoutEffect(() => {
    const element = hostRef.current;
    if (!element) return;
    zoomToFit();
    const fitted = () => {
      drawn.value = { stage };
    };
    const playback: Playback = {
      wanted: on !== "mobile",
      alone: true,
      now: Date.now,
      get sound() {
        return listening.peek() ? cuePlayer : undefined;
      },
    };
    const stage: Stage = new Stage(element, {
      device: on,
      virtualSize: DEVICES[on],
      fitted,
      playback,
    });
    let wasTakenOver = false;
    const draw = () => {
      const now = moment.value;
      // The selected box shows even where it is hidden or empty, so that it can be worked on.
      const line = new Set(
        selected.value.flatMap(ancestorsOf).map((path) => boxAt(layout.value, path)),
      );
      const all = showsHidden.value;
      if (!now) return;
      const { name, at, turn } = takenOverBy.value ?? {};
      const takeover = name && screenNamed(now.scene, name);
      const fired = at !== undefined && frameAt(at);
      const moves = Boolean(takeover) || wasTakenOver || typeof point.value === "number";
      wasTakenOver = Boolean(takeover);
      stage.draw(now.scene, now.now, {
        screen: takeover || shownScreen.value,
        cardMoment: fired ? momentOf(fired, on) : undefined,
        turn,
        moves,
        reveals: (node) => !takeover && (all || line.has(node)),
      });
    };
    const stop = effect(draw);
    const resizing = new ResizeObserver(() => {
      drawnWidth.value = element.clientWidth;
      untracked(draw);
    });
    resizing.observe(element);
    setHost(element);
    return () => {
      stop();
      resizing.disconnect();
    };
  }, [on]);

  useSignalEffect(() => {
    const path = selection.value;
    if (!zoom.peek()) return;
    // Wait for the stage, which may have another screen to draw first.
    queueMicrotask(() => {
      const rect = rectAt(path);
      if (rect) bringIntoView(rect);
    });
  });

  return (
    <div
      class="canvas"
      onWheel={zoomByWheel}
      onPointerDownCapture={followFinger}
      onPointerDown={pan}
    >
      {/* biome-ignore lint/a11y/noStaticElementInteractions: the tree does all of this by keyboard */}
      <div
        class="device"
        style={{ "--shape": width / height, "--width": `${width}px` }}
        onPointerDown={takenOverBy.value ? endTakeover : pressOnPreview}
        onPointerMove={takenOverBy.value ? undefined : hover}
        onPointerLeave={leave}
        onDblClick={(event) => event.shiftKey || editText()}
        onContextMenu={(event) => {
          event.preventDefault();
          menuAt(spotOf(event));
        }}
      >
        <div ref={hostRef} id="preview" />
        <div class="glass" style={cursor} />
        {host && !takenOverBy.value && <Marks host={host} />}
        <Invitation />
      </div>
    </div>
  );
}

function Invitation() {
  const root = shownScreen.value?.root;
  if (!moment.value) return <p class="invitation">Loading the preview…</p>;
  if (takenOverBy.value || !root || "cell" in root || childrenOf(root).length) return null;
  return (
    <div class="invitation">
      <p>This screen is empty. Tap a block under Add, such as Clock.</p>
      <AddButton
        label="Add the first box"
        onPointerDown={(event) => event.stopPropagation()}
        onClick={(event) => openAddMenu(event.currentTarget)}
      />
    </div>
  );
}

/** The preview always shows the screen being edited, so it says when a display would not. */
export function ScreenNote() {
  const index = chosenIndex.value ?? shownIndex.value;
  const chosen = layout.value.screens[index];
  if (takenOverBy.value || !chosen || index === shownIndex.value) return null;
  if (shownScreen.value?.overlay) {
    return chosen.overlay ? null : (
      <p class="screen-note">
        <span>
          This card is shown over <b>{screenLabel(chosen, index)}</b>
        </span>
      </p>
    );
  }
  const rotates =
    chosen.cycle && shownScreen.value?.cycle && moment.value?.holds(shownScreen.value.when);
  return (
    <p class="screen-note">
      <span>
        {rotates ? "This screen takes turns with" : "In this preview a display would show"}{" "}
        <b>{screenLabel(chosen, index)}</b>
      </span>
    </p>
  );
}
