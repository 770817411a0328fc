/** Fields that save by themselves, when they are left or Enter is pressed. */

import type { ComponentChildren, ComponentProps, RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Codec } from "./amounts.ts";

let fields = 0;
/**
 * Preact's `useId` restarts in each dialog, so a label there could point to a field of the page.
 */
const useId = () => useState(() => `field-${++fields}`)[0];

type Native = Omit<ComponentProps<"input">, "value" | "label">;

export interface InputProps<Value> extends Native {
  label: string;
  value: Value;
  codec: Codec<Value>;
  /** `was` is the value as typing began. Another host may have changed it since. */
  save(value: Value, was: Value): unknown;
  hint?: string;
  /** Save on every keystroke. */
  eager?: boolean;
  /** Told whether the text can be read. While it cannot, `value` is out of date. */
  judged?(valid: boolean): unknown;
  /** Hide the label, as in a table. */
  bare?: boolean;
}

export function Input<Value>(props: InputProps<Value>) {
  const { label, value, codec, save, hint, eager, judged, bare, ...native } = props;
  const id = useId();
  // What is being typed, which another host's change must not wipe.
  const [draft, setDraft] = useState<string>();
  const [complaint, setComplaint] = useState("");
  const unfinished = useRef(false);
  const was = useRef(value);
  if (draft === undefined) was.current = value;

  async function commit(input: HTMLInputElement, finished: boolean): Promise<void> {
    if (finished) unfinished.current = false;
    const typed = input.value;
    let read: Value;
    try {
      read = codec.read(typed);
    } catch (error) {
      input.setCustomValidity((error as Error).message);
      if (finished) setComplaint(input.validationMessage);
      judged?.(false);
      return;
    }
    judged?.(true);
    input.setCustomValidity("");
    setComplaint("");
    if (read !== value) await save(read, was.current);
    if (finished) setDraft((latest) => (latest === typed ? undefined : latest));
  }

  return (
    <div class={bare ? "bare" : "field"}>
      <label for={id} class={bare ? "offscreen" : ""}>
        {label}
      </label>
      <input
        id={id}
        autocomplete="off"
        inputmode={codec.inputMode}
        maxLength={120}
        aria-invalid={Boolean(complaint)}
        aria-describedby={hint && !complaint ? `${id}-hint` : undefined}
        {...(native as object)}
        value={draft ?? codec.write(value)}
        onFocus={({ currentTarget }) => codec.inputMode && currentTarget.select()}
        onInput={({ currentTarget }) => {
          setDraft(currentTarget.value);
          unfinished.current = true;
          if (eager) void commit(currentTarget, false);
        }}
        onChange={({ currentTarget }) => commit(currentTarget, true)}
        // Typing what was there already is no `change`, and the draft would stay for good.
        onBlur={({ currentTarget }) => unfinished.current && commit(currentTarget, true)}
      />
      {complaint ? (
        <small class="complaint" role="alert">
          {complaint}
        </small>
      ) : (
        hint && <small id={`${id}-hint`}>{hint}</small>
      )}
    </div>
  );
}

/** Whether a figure in `area` cannot be read, so that whatever is worked out from it is out of date. */
export function useRejected(area: RefObject<HTMLElement>): boolean {
  const [rejected, setRejected] = useState(false);
  useLayoutEffect(() => {
    const element = area.current;
    const check = () =>
      setRejected(Boolean(element?.querySelector("[inputmode]:invalid, [list]:invalid")));
    check(); // the field may have gone
    element?.addEventListener("input", check);
    return () => element?.removeEventListener("input", check);
  });
  return rejected;
}

/** For a list of fields: Enter sends the form only from the last, so that half is never taken. */
export function enterMovesOn(event: KeyboardEvent): void {
  const fields = [...(event.currentTarget as Element).querySelectorAll("input")];
  const at = fields.indexOf(event.target as HTMLInputElement);
  const next = at < 0 ? undefined : fields[at + 1];
  if (event.key !== "Enter" || !next) return;
  event.preventDefault();
  next.focus();
}

export function Switch(props: {
  label: ComponentChildren;
  value: boolean | undefined;
  save(value: boolean): unknown;
  hint?: string;
  disabled?: boolean;
}) {
  const [pending, setPending] = useState<boolean>();
  async function change(to: boolean): Promise<void> {
    setPending(to);
    await props.save(to);
    setPending(undefined);
  }
  return (
    <label class="tick">
      <input
        type="checkbox"
        checked={pending ?? Boolean(props.value)}
        disabled={props.disabled}
        onChange={(event) => change(event.currentTarget.checked)}
      />
      <span>
        {props.label}
        {props.hint && <small>{props.hint}</small>}
      </span>
    </label>
  );
}

/** Each value with its label. Pairs also allow values that are not strings. */
type Options<Value> = Record<Value & string, string> | [Value, string][];

const pairsOf = <Value,>(options: Options<Value>) =>
  Array.isArray(options) ? options : (Object.entries(options) as [Value, string][]);

export function Select(props: {
  label: string;
  value: string;
  options: Options<string>;
  save(value: string): unknown;
  disabled?: boolean;
}) {
  const id = useId();
  const options = pairsOf(props.options);
  const listed = options.some(([value]) => value === props.value);
  return (
    <div class="field">
      <label for={id}>{props.label}</label>
      <select
        id={id}
        value={props.value}
        disabled={props.disabled}
        onChange={(event) => props.save(event.currentTarget.value)}
      >
        {!listed && <option>{props.value}</option>}
        {options.map(([value, label]) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </select>
    </div>
  );
}

export function Pills<Value>(props: {
  label: string;
  options: Options<Value>;
  value: Value;
  save(value: Value): unknown;
}) {
  return (
    <fieldset class="pills" aria-label={props.label}>
      {pairsOf(props.options).map(([value, label]) => (
        <button
          key={String(value)}
          type="button"
          aria-pressed={value === props.value}
          onClick={() => props.save(value)}
        >
          {label}
        </button>
      ))}
    </fieldset>
  );
}
