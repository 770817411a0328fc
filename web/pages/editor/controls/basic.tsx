import { ChevronRight, Plus } from "lucide";
import type { ComponentChildren, ComponentProps } from "preact";
import { useContext } from "preact/hooks";
import { Button } from "../../../ui/components.tsx";
import { Pills } from "../../../ui/fields.tsx";
import { Icon } from "../../../ui/icon.tsx";
import { stylesDiffer } from "../model/fields.ts";
import type { ChoiceControl, Field, NumberControl } from "../model/property.ts";
import { type ControlProps, Mixed, useTyping } from "./typing.ts";

const MAX_SEGMENTS = 3;
const MIXED = "Mixed";

export function AddButton(props: { label: string; kind?: string } & ComponentProps<"button">) {
  const { label, ...rest } = props;
  return (
    <Button type="button" {...rest} icon={Plus}>
      {label}
    </Button>
  );
}

/** The button that folds and unfolds what is under it. */
export function Heading(props: { open: boolean; toggle(): void; children: ComponentChildren }) {
  return (
    <button type="button" class="heading" aria-expanded={props.open} onClick={props.toggle}>
      <Icon of={ChevronRight} />
      {props.children}
    </button>
  );
}

export const option = (value: string, label = value) => (
  <option key={value} value={value}>
    {label}
  </option>
);

export function Slider(props: {
  id?: string;
  label: string;
  min?: number | undefined;
  max: number;
  step: number;
  value: number;
  slide(value: number): void;
}) {
  const { label, min = 0, slide, ...range } = props;
  return (
    <input
      type="range"
      aria-label={label}
      min={min}
      {...range}
      onInput={(event) => slide(event.currentTarget.valueAsNumber)}
    />
  );
}

export function NumberInput({ field, id, value, inherited, set }: ControlProps<number>) {
  const { min, max, step, usualMax = max, empty } = field.control as NumberControl;
  const store = (number: number | undefined) => {
    const stored = field.key === "weight" ? number || undefined : number;
    set(stored, true);
    return String(stored ?? "");
  };
  const typing = useTyping(String(value ?? ""), (text) => {
    if (!text.trim()) return empty[0] ? store(undefined) : undefined;
    // A number over the maximum is clamped. One under the minimum may be half typed, such as 0.5.
    const number = Math.min(max, Number(text.replace(",", ".")));
    const allowed = number >= min && (step < 1 || Number.isInteger(number));
    return allowed ? store(number) : undefined;
  });
  return (
    <div class="pair">
      <Slider
        label={`${field.label} slider`}
        min={min}
        max={Math.max(usualMax, value !== undefined && value > usualMax ? max : 0)}
        step={step}
        value={value ?? inherited ?? empty[1]}
        slide={store}
      />
      <input id={id} inputmode="decimal" placeholder={String(inherited ?? empty[0])} {...typing} />
      {(typing["aria-invalid"] || Number(typing.value) > max) && (
        <p class="complaint">{`Use a ${step < 1 ? "" : "whole "}number from ${min} to ${max}.`}</p>
      )}
    </div>
  );
}

/** Whether a flag is on, and what to store to switch it. */
export function flagState(field: Field, value: unknown, inherited: unknown) {
  const overrides = "overrides" in field.control;
  const usual = overrides ? inherited === true : "usually" in field.control;
  const on = (inherited === true && !overrides) || Boolean(value ?? usual);
  return { on, switched: on !== usual && !stylesDiffer(field) ? undefined : !on };
}

export function Flag({ field, id, value, inherited, set }: ControlProps<boolean>) {
  const { on, switched } = flagState(field, value, inherited);
  const mixed = useContext(Mixed);
  return (
    <input
      id={id}
      type="checkbox"
      class="switch"
      checked={on}
      indeterminate={mixed}
      onChange={() => set(switched)}
    />
  );
}

export function Choice({ field, id, value, inherited, set }: ControlProps<string | boolean>) {
  const { options, required } = field.control as ChoiceControl;
  const usual = inherited ?? options[0]?.[0];
  const choose = (chosen: typeof value) =>
    set(chosen === usual && !required && !stylesDiffer(field) ? undefined : chosen);
  const current = useContext(Mixed) ? MIXED : (value ?? usual);
  if (options.length <= MAX_SEGMENTS) {
    const order = field.key === "align" || field.key === "scrollSpeed" ? [1, 0, 2] : [0, 1, 2];
    const ordered = order.flatMap((index) => options.slice(index, index + 1));
    return <Pills label={field.label} options={ordered} value={current} save={choose} />;
  }
  return (
    <select id={id} value={String(current)} onChange={(event) => choose(event.currentTarget.value)}>
      {current === MIXED && <option disabled>{MIXED}</option>}
      {options.map(([one, label]) => option(String(one), label))}
    </select>
  );
}

/** Pasted text can hold tabs and other characters that the file format has no place for. */
export const printable = (text: string) => text.replace(/\t/g, " ").replace(/[^\P{Cc}\n]/gu, "");

export function NameInput({ id, value, set }: ControlProps<string>) {
  return (
    <input
      id={id}
      maxLength={40}
      value={value ?? ""}
      onInput={(event) => set(printable(event.currentTarget.value) || undefined, true)}
    />
  );
}

const SHAPES: [number | undefined, string][] = [
  [undefined, "Fill any screen"],
  [1.7778, "16:9, a TV"],
  [0.5625, "9:16, a TV on its side"],
  [1.3333, "4:3, a tablet"],
  [2.3333, "21:9, extra wide"],
  [1, "1:1, square"],
];

export function Shape(props: ControlProps<number>) {
  const { field, id, value, set } = props;
  const known = SHAPES.findIndex(([shape]) => Math.abs((shape ?? 0) - (value ?? 0)) < 0.004);
  const control: NumberControl = { type: "number", min: 0.4, max: 4, step: 0.01, empty: ["", 1] };
  return (
    <div class="stack">
      <select id={id} onChange={(event) => set(SHAPES[event.currentTarget.selectedIndex]?.[0])}>
        {SHAPES.map(([, label], index) => (
          <option key={label} selected={index === known}>
            {label}
          </option>
        ))}
        {known < 0 && <option selected>Another shape</option>}
      </select>
      {value !== undefined && (
        <>
          <label class="offscreen" for={`${id}-ratio`}>
            Width ÷ height
          </label>
          <NumberInput {...props} id={`${id}-ratio`} field={{ ...field, control }} />
        </>
      )}
    </div>
  );
}
