import { createContext } from "preact";
import { useContext, useRef, useState } from "preact/hooks";
import type { Field } from "../model/property.ts";

/** True for a control whose selected boxes differ. Its value is then undefined. */
export const Mixed = createContext(false);

/** What every control is given. */
export interface ControlProps<Value> {
  field: Field;
  /** For the input that the field's label names. */
  id: string;
  value: Value | undefined;
  inherited?: Value | undefined;
  /** `continuing` joins the change to the same undo step, as during a slider drag or typing. */
  set(value: Value | undefined, continuing?: boolean): void;
}

/**
 * Props for an input whose text is on its way to being a value. Half-typed text stays in the input
 * and out of the layout. `accept` stores the text if it can, and returns how what it stored reads.
 */
export function useTyping(shown: string, accept: (text: string) => string | undefined) {
  const [typed, setTyped] = useState<{ text: string; valid: boolean }>();
  const expected = useRef(shown);
  // If undo or a slider has changed the value, the typed text is dropped.
  const current = shown === expected.current ? typed : undefined;
  return {
    value: current?.text ?? shown,
    "aria-invalid": current?.valid === false,
    ...(useContext(Mixed) && { placeholder: "Mixed" }),
    spellcheck: false,
    autocomplete: "off",
    autocapitalize: "off" as const,
    onInput(event: { currentTarget: { value: string } }) {
      const text = event.currentTarget.value;
      const stored = accept(text);
      expected.current = stored ?? shown;
      setTyped({ text, valid: stored !== undefined });
    },
    onBlur: () => setTyped(undefined),
  };
}
