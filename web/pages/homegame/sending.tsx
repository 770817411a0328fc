/** Forms and questions that send a change to a poll or a cash game. */

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button, Form } from "../../ui/components.tsx";
import { askFirst } from "../../ui/dialog.ts";
import { toastFailure } from "../../ui/toast.ts";

export interface Buttons {
  /** The label of the button that sends the form. */
  verb: string;
  /** A second button, which removes what the form is about. */
  danger?: { label: string; act(): unknown };
}

/** A refusal is shown above the buttons until the form is changed, and what was typed stays. */
export function SendingForm(props: Buttons & { submit(): unknown; children: ComponentChildren }) {
  const [refusal, setRefusal] = useState("");
  async function submit(): Promise<void> {
    setRefusal("");
    try {
      await props.submit();
    } catch (error) {
      setRefusal((error as Error).message);
    }
  }
  function forgetRefusal({ type, target }: Event): void {
    if (type === "input" || (target as Element).closest("[aria-pressed]")) setRefusal("");
  }
  return (
    <div
      onInvalidCapture={explainInPlace}
      onInputCapture={forgetRefusal}
      onClickCapture={forgetRefusal}
    >
      <Form submit={submit}>
        {props.children}
        {refusal && (
          <div class="error" role="alert">
            {refusal}
          </div>
        )}
        <div class="toolbar even">
          {props.danger && (
            <Button kind="danger" act={props.danger.act}>
              {props.danger.label}
            </Button>
          )}
          <Button kind="primary">{props.verb}</Button>
        </div>
      </Form>
    </div>
  );
}

/** A field shows its own error, which the browser's validation bubble would cover. */
function explainInPlace(event: Event): void {
  const field = event.target as HTMLInputElement;
  if (!field.validity.customError) return;
  event.preventDefault();
  field.dispatchEvent(new Event("change"));
  field.focus();
}

interface Deletion {
  name: string;
  /** What is deleted along with it, such as "its ledger". */
  contents: string;
  remove(): Promise<unknown>;
  /** The page to open afterwards. */
  onward: string;
}

export function askToDelete({ name, contents, remove, onward }: Deletion): void {
  const confirmed = () => remove().then(() => location.replace(onward), toastFailure);
  const detail = `It goes for good, with ${contents}, and its link stops working.`;
  askFirst(`Delete ${name}?`, detail, "Delete", confirmed);
}
