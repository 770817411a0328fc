import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { colourOf, hexAndAlpha, readColour } from "./colours.ts";

export interface ColourProps {
  label: string;
  value: string;
  /** `continuing` is true while the colour is being dragged or typed. */
  set(value: string, continuing: boolean): void;
}

/** A swatch that opens the device's colour picker, and then whatever describes the colour. */
export function ColourRow(props: ColourProps & { children: ComponentChildren }) {
  const { hex, alpha } = hexAndAlpha(props.value);
  return (
    <div class="theme-row">
      <label class="theme-swatch" style={{ "--colour": props.value }}>
        <input
          type="color"
          aria-label={`${props.label} colour`}
          value={hex}
          onInput={(event) => props.set(colourOf(event.currentTarget.value, alpha || 1), true)}
        />
      </label>
      {props.children}
    </div>
  );
}

/** The colour in writing. Half-typed text stays in the input. */
export function ColourCode({ label, value, set, id }: ColourProps & { id?: string }) {
  const [typed, setTyped] = useState<{ text: string; over: string }>();
  const text = typed?.over === value ? typed.text : value;
  return (
    <input
      id={id}
      class="theme-code"
      aria-label={`${label} code`}
      aria-invalid={!readColour(text)}
      title="Write it like #e6b957 or gold"
      autocomplete="off"
      autocapitalize="off"
      spellcheck={false}
      value={text}
      onInput={({ currentTarget }) => {
        const colour = readColour(currentTarget.value);
        setTyped({ text: currentTarget.value, over: colour ?? value });
        if (colour) set(colour, true);
      }}
      onBlur={() => setTyped(undefined)}
    />
  );
}
