/** A text's shadow and outline. */

import { useContext } from "preact/hooks";
import { Pills } from "../../../ui/fields.tsx";
import { amountOf, borderOf, lengthOf } from "../model/css-values.ts";
import { Slider } from "./basic.tsx";
import { ColourPicker, CssInput } from "./colour.tsx";
import { type ControlProps, Mixed } from "./typing.ts";

/** In em, so that they suit text of any size. */
const SHADOWS: [string, string][] = [
  ["none", "None"],
  ["0 0.04em 0.16em rgba(0,0,0,0.6)", "Soft"],
  ["0.05em 0.05em 0 rgba(0,0,0,0.85)", "Hard"],
  ["0 0 0.3em currentColor", "Glow"],
];

export function TextShadow({ field, id, value, inherited, set }: ControlProps<string>) {
  const usual = inherited ?? "none";
  const shown = value ?? usual;
  return (
    <div class="stack">
      <Pills
        label={field.label}
        options={SHADOWS}
        value={useContext(Mixed) ? "" : shown}
        save={(chosen) => set(chosen === usual ? undefined : chosen)}
      />
      {(value ?? inherited) !== undefined && (
        <CssInput id={id} property="text-shadow" value={value} placeholder={usual} set={set} />
      )}
    </div>
  );
}

export function Outline({ field, id, value, inherited, set }: ControlProps<string>) {
  const { width, colour } = borderOf(value ?? inherited ?? "0 #000000");
  const none = inherited && `0 ${colour}`;
  return (
    <div class="stack">
      <Slider
        id={id}
        label={field.label}
        max={2}
        step={0.05}
        value={amountOf(width, "vh")}
        slide={(to) => set(to ? `${lengthOf(to, "vh")} ${colour}` : none, true)}
      />
      {width !== "0" && (
        <ColourPicker
          label="Outline colour"
          required
          value={colour}
          set={(chosen = "", continuing) => set(`${width} ${chosen}`, continuing)}
        />
      )}
    </div>
  );
}
