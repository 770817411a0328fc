import { useContext, useState } from "preact/hooks";
import { colourOf, hexAndAlpha } from "../../../parts/theme/colours.ts";
import { entriesOf, labelOf } from "../../../parts/theme/names.ts";
import { coloursIn, isSafeCss, shadowColourOf } from "../model/css-values.ts";
import { layout } from "../state/document.ts";
import { shownColour, theme } from "../theme/state.ts";
import { Slider } from "./basic.tsx";
import { StartsOpen } from "./starts-open.ts";
import { type ControlProps, useTyping } from "./typing.ts";

const MAX_OWN = 16;
const PALETTE = {
  White: "#ffffff",
  Cream: "#f7f3e6",
  Grey: "#9fada6",
  Black: "#000000",
  Gold: "#e6b957",
  Orange: "#ff9e4f",
  Red: "#ef4444",
  Pink: "#f472b6",
  Green: "#34d399",
  Blue: "#60a5fa",
  Purple: "#a78bfa",
  Felt: "#15533c",
  Forest: "#071e16",
  Navy: "#12304f",
  Wine: "#551420",
  Charcoal: "#1c1f24",
};

const EXAMPLES: Record<string, string> = {
  color: "#e6b957 or gold",
  padding: "2vh or 2vh 3vw",
  border: "0.3vh solid gold",
  "box-shadow": "0 1vh 2vh black",
  "text-shadow": "0 0.3vh 1vh black",
  "letter-spacing": "0.1em",
};

/** An input for any CSS value. Only what this browser understands reaches the layout. */
export function CssInput(props: {
  id?: string | undefined;
  label?: string | undefined;
  property: string;
  value: string | undefined;
  placeholder: string;
  required?: boolean | undefined;
  set(value: string | undefined, continuing: boolean): void;
}) {
  const { id, label, property, value, placeholder, required, set } = props;
  const typing = useTyping(value ?? "", (typed) => {
    const text = completeCss(typed.trim(), property);
    const valid = isSafeCss(text) && CSS.supports(property, shownColour(text));
    if ((text || required) && !valid) return undefined;
    set(text || undefined, true);
    return text;
  });
  const unknown = typing["aria-invalid"] && shownColour(typing.value).match(/\$[\w-]+/)?.[0];
  return (
    <>
      <input id={id} aria-label={label} class="code" placeholder={placeholder} {...typing} />
      {typing["aria-invalid"] && (
        <p class="complaint">
          {unknown
            ? `The theme has no colour ${unknown}.`
            : `Write it like ${EXAMPLES[property] ?? "2vh"}.`}
        </p>
      )}
    </>
  );
}

/** Completes shorthand: `2` as a padding means 2vh, and `ff0000` as a colour lacks only its #. */
function completeCss(text: string, property: string): string {
  if (property === "color") return text.replace(/^[\da-f]{6}$/i, "#$&");
  if (!["padding", "gap", "border-radius"].includes(property)) return text;
  return text.replace(/(?<=^|\s)(\d*\.?\d+)(?=\s|$)/g, (number) =>
    Number(number) ? `${number}vh` : number,
  );
}

interface PickerProps {
  id?: string;
  label: string;
  value: string | undefined;
  inherited?: string | undefined;
  /** The colour is part of a gradient or a border, so it cannot be cleared. */
  required?: boolean;
  set(value: string | undefined, continuing?: boolean): void;
}

export function ColourPicker({ id, label, value, inherited, required, set }: PickerProps) {
  const [open, setOpen] = useState(useContext(StartsOpen) && !required);
  const shown = value ?? inherited;
  const clearable = !required && value !== undefined;
  return (
    <div class="colour">
      <button
        type="button"
        class={`swatch ${shown ? "" : "none"}`}
        style={{ "--colour": shown && shownColour(shown) }}
        aria-label={`Pick ${label.toLowerCase()}`}
        aria-expanded={open}
        onClick={() => setOpen(!open)}
      />
      <CssInput
        id={id}
        label={id ? undefined : label}
        property="color"
        required={required}
        value={value}
        placeholder={inherited ?? "none"}
        set={set}
      />
      {open && <Palette colour={shown ?? "#ffffff"} set={set} clearable={clearable} />}
    </div>
  );
}

/** A colour split into the part that a swatch sets and the part that the opacity slider sets. */
function partsOf(colour: string): { name: string | undefined; hex: string; alpha: number } {
  const [, name, percent = 100] = colour.match(/^\$([\w-]+)(?:\/(\d+))?$/) ?? [];
  const { hex, alpha } = hexAndAlpha(shownColour(colour));
  return { name, hex, alpha: name ? Number(percent) / 100 : alpha };
}

const referenceTo = (name: string, alpha: number) =>
  alpha < 1 ? `$${name}/${Math.round(alpha * 100)}` : `$${name}`;

function Palette(props: { colour: string; clearable: boolean; set: PickerProps["set"] }) {
  const { colour, clearable, set } = props;
  const { name, hex, alpha } = partsOf(colour);
  const named = entriesOf(theme.value, "colours");
  // Read once when the palette opens, so that the swatches do not move while a colour is chosen.
  const [own] = useState(() =>
    coloursIn(JSON.stringify({ ...layout.peek(), theme: undefined })).slice(0, MAX_OWN),
  );
  const swatch = (title: string, chosen: string) => (
    <button
      key={title}
      type="button"
      class="swatch"
      style={{ "--colour": chosen }}
      aria-label={title}
      title={title}
      onClick={() => set(chosen)}
    />
  );
  return (
    <div class="palette">
      {named.length > 0 && (
        <fieldset class="swatches named">
          <legend>Theme</legend>
          {named.map(([one, value]) => (
            <button
              key={one}
              type="button"
              aria-pressed={one === name}
              title={labelOf(one)}
              onClick={() => set(referenceTo(one, alpha || 1))}
            >
              <i class="swatch" style={{ "--colour": value }} />
              <span class="clipped">{labelOf(one)}</span>
            </button>
          ))}
        </fieldset>
      )}
      {own.length > 0 && (
        <fieldset class="swatches">
          <legend>In this layout</legend>
          {own.map((used) => swatch(used, used))}
        </fieldset>
      )}
      <fieldset class="swatches">
        <legend>Colours</legend>
        {Object.entries(PALETTE).map(([title, usual]) => swatch(title, usual))}
      </fieldset>
      <div class="line">
        <span>Solid</span>
        <Slider
          label="Colour opacity"
          max={1}
          step={0.01}
          value={alpha}
          slide={(to) => set(name ? referenceTo(name, to) : colourOf(hex, to), true)}
        />
        <output>{Math.round(alpha * 100)}%</output>
      </div>
      <div class="line">
        <label class="button">
          <input
            type="color"
            value={hex}
            onInput={(event) => set(colourOf(event.currentTarget.value, alpha || 1), true)}
          />
          Mix
        </label>
        {clearable && (
          <button type="button" class="button" onClick={() => set(undefined)}>
            None
          </button>
        )}
      </div>
    </div>
  );
}

export function Colour({ field, ...props }: ControlProps<string>) {
  return <ColourPicker label={field.label} {...props} />;
}

/** The picker for a shadow's colour. Of several shadows it sets the first. */
export function ShadowColour(props: Omit<PickerProps, "id" | "inherited" | "required">) {
  const { label, value = "", set } = props;
  const found = shadowColourOf(value);
  if (!found) return null;
  return (
    <ColourPicker
      label={`${label} colour`}
      required
      value={found.colour}
      set={(colour = "", continuing) => set(found.withColour(colour), continuing)}
    />
  );
}
