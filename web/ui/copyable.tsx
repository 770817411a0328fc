import { Copy } from "lucide";
import type { ComponentChildren } from "preact";
import { language, pgettext } from "../words/index.ts";
import { copy } from "./copy.ts";
import { IconButton } from "./icon.tsx";

/** A read-only field with a Copy button. `act` takes the place of copying `value`. */
export function Copyable(props: {
  label: string;
  value: string;
  act?(): unknown;
  buttonLabel?: string;
  /** For a code that is read aloud or written down, and so must be seen to its end. */
  whole?: boolean;
  children?: ComponentChildren;
}) {
  const { label, value, act = () => copy(value, label) } = props;
  const buttonLabel =
    props.buttonLabel ??
    (language() === "en" ? `Copy the ${label}` : pgettext("button: copy to the clipboard", "Copy"));
  return (
    <div class="toolbar picking">
      <label class={`field ${props.whole ? "whole-code" : ""}`}>
        {label}
        <input readOnly value={value} onFocus={(event) => event.currentTarget.select()} />
      </label>
      <IconButton of={Copy} class="button square" label={buttonLabel} onClick={act} />
      {props.children}
    </div>
  );
}
