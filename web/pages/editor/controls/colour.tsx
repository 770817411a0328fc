import { useContext, useState } from "preact/hooks";
import { coloursIn, isSafeCss } from "../model/css-values.ts";
import { layout } from "../state/document.ts";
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
    if ((text || required) && !(isSafeCss(text) && CSS.supports(property, text))) return undefined;
    set(text || undefined, true);
    return text;
  });
  return (
    <>
      <input id={id} aria-label={label} class="code" placeholder={placeholder} {...typing} />
      {typing["aria-invalid"] && (
        <p class="complaint">Write it like {EXAMPLES[property] ?? "2vh"}.</p>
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

const canvas = document.createElement("canvas").getContext("2d");

/** The browser is asked, since it knows every way to write a colour. */
function channelsOf(colour: string): { hex: string; alpha: number } {
  if (canvas) for (const tried of ["#ffffff", colour]) canvas.fillStyle = tried;
  const written = String(canvas?.fillStyle);
  if (written.startsWith("#")) return { hex: written, alpha: 1 };
  const [red = 0, green = 0, blue = 0, alpha = 1] = written.match(/[\d.]+/g)?.map(Number) ?? [];
  const hex = [red, green, blue].map((part) => Math.round(part).toString(16).padStart(2, "0"));
  return { hex: `#${hex.join("")}`, alpha };
}

function colourOf(hex: string, alpha: number): string {
  const parts = [1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16));
  return alpha === 1 ? hex : `rgba(${parts.join(",")},${alpha})`;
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
        style={{ "--colour": shown }}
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

function Palette(props: { colour: string; clearable: boolean; set: PickerProps["set"] }) {
  const { colour, clearable, set } = props;
  const { hex, alpha } = channelsOf(colour);
  // Read once when the palette opens, so that the swatches do not move while a colour is chosen.
  const [own] = useState(() => coloursIn(JSON.stringify(layout.peek())).slice(0, MAX_OWN));
  const swatch = (name: string, chosen: string) => (
    <button
      key={name}
      type="button"
      class="swatch"
      style={{ "--colour": chosen }}
      aria-label={name}
      title={name}
      onClick={() => set(chosen)}
    />
  );
  return (
    <div class="palette">
      {own.length > 0 && (
        <fieldset class="swatches">
          <legend>In this layout</legend>
          {own.map((used) => swatch(used, used))}
        </fieldset>
      )}
      <fieldset class="swatches">
        <legend>Colours</legend>
        {Object.entries(PALETTE).map(([name, usual]) => swatch(name, usual))}
      </fieldset>
      <div class="line">
        <span>Solid</span>
        <Slider
          label="Colour opacity"
          max={1}
          step={0.01}
          value={alpha}
          slide={(to) => set(colourOf(hex, to), true)}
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
