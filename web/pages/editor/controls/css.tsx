/** Visual controls for CSS values, so that nobody has to type one. */

import { useSignal, useSignalEffect } from "@preact/signals";
import { useContext } from "preact/hooks";
import { Pills } from "../../../ui/fields.tsx";
import {
  amountOf,
  BORDER_STYLES,
  type Border,
  borderOf,
  type Gradient,
  gradientOf,
  joinGradient,
  joinSides,
  lengthOf,
  sidesOf,
} from "../model/css-values.ts";
import type { LengthControl } from "../model/property.ts";
import { showsPadding } from "../state/inspector.ts";
import { roleOr } from "../theme/state.ts";
import { Flag, option, Slider } from "./basic.tsx";
import { ColourPicker, CssInput, ShadowColour } from "./colour.tsx";
import { type ControlProps, Mixed } from "./typing.ts";

export function Length({ field, id, value, inherited, set }: ControlProps<string>) {
  const { property, unit, min, max } = field.control as LengthControl;
  return (
    <div class="pair">
      <Slider
        label={`${field.label} slider`}
        min={min}
        max={max}
        step={max > 1 ? 0.1 : 0.01}
        value={amountOf(value ?? inherited, unit)}
        slide={(amount) => set(amount || inherited ? lengthOf(amount, unit) : undefined, true)}
      />
      <CssInput
        id={id}
        property={property}
        value={value}
        placeholder={inherited ?? "0"}
        set={set}
      />
    </div>
  );
}

export function Padding({ field, id, value, inherited, set }: ControlProps<string>) {
  const sides = sidesOf(value ?? inherited);
  const inUse = useSignal(false);
  useSignalEffect(() => {
    if (!inUse.value || !field.path.includes("root")) return;
    showsPadding.value = true;
    return () => {
      showsPadding.value = false;
    };
  });
  const using = (now: boolean) => () => {
    inUse.value = now;
  };
  const slider = (label: string, side: 0 | 1, unit: string) => (
    <div class="line">
      <span aria-hidden="true">{side ? "↔" : "↕"}</span>
      <Slider
        label={label}
        max={12}
        step={0.1}
        value={amountOf(sides[side], unit)}
        slide={(amount) => {
          const length = lengthOf(amount, unit);
          const padding = joinSides(sides.with(side, length).with(side + 2, length));
          inUse.value = true; // a finger on a slider gives it no focus
          set(padding ?? (inherited && "0"), true);
        }}
      />
    </div>
  );
  return (
    <div class="stack" onFocusIn={using(true)} onFocusOut={using(false)}>
      <CssInput id={id} property="padding" value={value} placeholder={inherited ?? "0"} set={set} />
      {slider("Padding above and below", 0, "vh")}
      {slider("Padding at the sides", 1, "vw")}
    </div>
  );
}

export function BorderInput({ id, value, set }: ControlProps<string>) {
  const border = borderOf(value, value ? undefined : roleOr("text", "#ffffff"));
  const change = (part: Partial<Border>, continuing?: boolean) => {
    const { width, style, colour } = { ...border, ...part };
    set(width === "0" ? undefined : `${width} ${style} ${colour}`, continuing);
  };
  return (
    <div class="stack">
      <div class="pair">
        <Slider
          label="Border width"
          max={2}
          step={0.1}
          value={amountOf(border.width, "vh")}
          slide={(amount) => change({ width: lengthOf(amount, "vh") }, true)}
        />
        <CssInput id={id} property="border" value={value} placeholder="none" set={set} />
      </div>
      {value && (
        <>
          <select
            aria-label="Border line"
            value={border.style}
            onChange={(event) => change({ style: event.currentTarget.value })}
          >
            {BORDER_STYLES.map((style) => option(style))}
          </select>
          <ColourPicker
            label="Border colour"
            required
            value={border.colour}
            set={(colour = "", continuing) => change({ colour }, continuing)}
          />
        </>
      )}
    </div>
  );
}

const SHADOWS: [string | undefined, string][] = [
  [undefined, "None"],
  ["0 0.6vh 2vh rgba(0,0,0,0.35)", "Soft"],
  ["0 1.6vh 4vh rgba(0,0,0,0.6)", "Deep"],
  ["0 0 3vh rgba(255,255,255,0.35)", "Glow"],
];

export function Shadow({ id, value, set }: ControlProps<string>) {
  return (
    <div class="stack">
      <Pills label="Shadow" options={SHADOWS} value={useContext(Mixed) ? "" : value} save={set} />
      {value && (
        <CssInput id={id} property="box-shadow" value={value} placeholder="none" set={set} />
      )}
      <ShadowColour label="Shadow" value={value} set={set} />
    </div>
  );
}

const top = () => roleOr("panel", "#15533c");
const bottom = () => roleOr("background", "#071e16");
const AIMS = { linear: "160deg", radial: "circle at 50% 40%" };

/** A control for a colour or a gradient. For a cell's gradient field it offers only gradients. */
export function Paint({ field, id, value, set }: ControlProps<string>) {
  const plainAllowed = field.control.type === "paint";
  const gradient = gradientOf(value);
  const pressed = useContext(Mixed) ? "mixed" : gradient?.shape;
  const change = (part: Partial<Gradient>, continuing?: boolean) => {
    const stops = [value ?? top(), bottom()].map((colour) => ({ colour, at: "" }));
    set(joinGradient({ shape: "linear", aim: "", stops, ...gradient, ...part }), continuing);
  };
  const choose = (shape: typeof pressed) => {
    if (shape === pressed) return;
    if (shape && shape !== "mixed") change({ shape, aim: AIMS[shape] });
    else set(plainAllowed ? gradient?.stops[0]?.colour : undefined);
  };
  const shapes: [typeof pressed, string][] = [
    [undefined, plainAllowed ? "Plain" : "None"],
    ["linear", "Fade"],
    ["radial", "Glow"],
  ];
  return (
    <div class="stack">
      <Pills label={`${field.label} kind`} options={shapes} value={pressed} save={choose} />
      {!gradient && plainAllowed && (
        <ColourPicker id={id} label={field.label} value={value} set={set} />
      )}
      {gradient?.stops.map((stop, index) => (
        <ColourPicker
          key={index}
          label={`Gradient colour ${index + 1}`}
          required
          value={stop.colour}
          set={(colour = "", continuing) =>
            change({ stops: gradient.stops.with(index, { ...stop, colour }) }, continuing)
          }
        />
      ))}
      {gradient?.shape === "linear" && (
        <div class="line">
          <span>Angle</span>
          <Slider
            label="Gradient angle"
            max={360}
            step={5}
            value={Number.parseFloat(gradient.aim) || 180 * Number(gradient.aim !== "0deg")}
            slide={(angle) => change({ aim: `${angle}deg` }, true)}
          />
        </div>
      )}
    </div>
  );
}

/** A screen's gradient, which the format keeps as just two colours. */
export function TwoColours({ field, id, value, set }: ControlProps<string[]>) {
  const switchTo = (on?: boolean) => set(on ? [top(), bottom()] : undefined);
  return (
    <div class="stack">
      <Flag field={field} id={id} value={Boolean(value)} set={switchTo} />
      {value?.map((colour, index) => (
        <ColourPicker
          key={index}
          label={index ? "Bottom colour" : "Top colour"}
          required
          value={colour}
          set={(chosen = "", continuing) => set(value.with(index, chosen), continuing)}
        />
      ))}
    </div>
  );
}
