/** The cards of Settings and Administration, which save when their button is pressed. */

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button, Complaint, Form } from "../../ui/components.tsx";

const AS_TYPED = { read: String, write: String };

/** What is typed in a form. `field(name)` gives the props of that name's `Input`. */
export function useFields<Name extends string>(first: Record<Name, string>) {
  const [typed, setTyped] = useState(first);
  const field = (name: Name) => ({
    name,
    eager: true,
    codec: AS_TYPED,
    value: typed[name],
    save: (text: string) => setTyped((earlier) => ({ ...earlier, [name]: text })),
  });
  return { typed, field, reset: () => setTyped(first) };
}

export function FormCard(props: {
  label: string;
  title?: string;
  about?: string;
  /** A refusal is shown in the card, above `button`. */
  save(): Promise<unknown>;
  savesOnChange?: boolean;
  disabled?: boolean;
  /** The label of a button at the foot of the card. */
  button?: string;
  primary?: boolean;
  children: ComponentChildren;
}) {
  const [complaint, setComplaint] = useState("");
  async function submit(): Promise<void> {
    setComplaint("");
    await props.save().catch(({ message }: Error) => {
      setComplaint(message.replace(/^./, (first) => first.toUpperCase()));
    });
  }
  return (
    <Form class="card" label={props.label} submit={submit}>
      <fieldset
        class="stacked"
        disabled={props.disabled}
        onChange={props.savesOnChange ? submit : undefined}
      >
        <div>
          <h2 class="label">{props.title ?? props.label}</h2>
          {props.about && <p class="muted">{props.about}</p>}
        </div>
        {props.children}
        <Complaint text={complaint} />
        {props.button && (
          <Button kind={props.primary ? "primary submit" : "submit"}>{props.button}</Button>
        )}
      </fieldset>
    </Form>
  );
}
