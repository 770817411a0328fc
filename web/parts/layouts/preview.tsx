/** A layout on a TV and on a phone, in any state. */

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Stills } from "../../api/generated/wire.ts";
import { Stage, type StageOptions } from "../../stage/stage.ts";
import type { Design } from "../../stage/types.ts";
import { Button, openPopup } from "../../ui/components.tsx";
import type { Dialog } from "../../ui/dialog.ts";
import { type Frame, frameOf, knockoutCard, STATES, type State } from "./states.ts";
import "./preview.css";

export const TV = { width: 1920, height: 1080 };
const SCREENS: Record<"tv" | "phone", StageOptions> = {
  tv: { device: "desktop", virtualSize: TV },
  phone: { device: "mobile", virtualSize: { width: 390, height: 844 } },
};

/** A layout scaled to its box. It keeps its last picture while `design` or `frame` is missing. */
export function Picture(props: { on: "tv" | "phone"; design?: Design; frame?: Frame }) {
  const { on, design, frame } = props;
  const host = useRef<HTMLDivElement>(null);
  const stage = useRef<Stage>();
  useLayoutEffect(() => {
    if (!host.current) return;
    stage.current ??= new Stage(host.current, SCREENS[on]);
    const screen = design && frame?.state === "knockout" ? knockoutCard(design.layout) : undefined;
    const draw = () =>
      design && frame && stage.current?.draw({ ...frame.game, design }, frame.now, { screen });
    draw();
    addEventListener("resize", draw);
    return () => removeEventListener("resize", draw);
  });
  return <div ref={host} class={on} />;
}

export function StateButtons<Key extends string>(props: {
  name?: string;
  labels: Record<Key, string>;
  value: NoInfer<Key>;
  choose(key: NoInfer<Key>): void;
}) {
  return (
    // biome-ignore lint/a11y/useSemanticElements: these buttons are not fields
    <div class="states" role="group" aria-label={props.name ?? "Shown as"}>
      {(Object.keys(props.labels) as Key[]).map((key) => (
        <Button
          key={key}
          kind="quiet"
          aria-pressed={key === props.value}
          act={() => props.choose(key)}
        >
          {props.labels[key]}
        </Button>
      ))}
    </div>
  );
}

export function openPreview(
  title: string,
  { design, stills, first = "running" }: { design: Design; stills: Stills; first?: State },
  below: (dialog: Dialog) => ComponentChildren,
): void {
  function Preview({ dialog }: { dialog: Dialog }) {
    const [state, setState] = useState(first);
    return (
      <>
        <div class="both-screens">
          <Picture on="tv" design={design} frame={frameOf(stills, state)} />
          <Picture on="phone" design={design} frame={frameOf(stills, state)} />
        </div>
        <StateButtons labels={STATES} value={state} choose={setState} />
        {below(dialog)}
      </>
    );
  }
  openPopup(title, Preview, "previewing");
}
