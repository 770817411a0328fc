/** Forms and questions that send a change to a poll or a cash game. */

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Refused } from "../../api/client.ts";
import { Button, Form } from "../../ui/components.tsx";
import { askFirst } from "../../ui/dialog.ts";
import { toastFailure } from "../../ui/toast.ts";
import { _, language } from "../../words/index.ts";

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
      setRefusal(inWords(error as Error));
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

/** The server describes a value that is out of bounds only in English. */
function inWords(error: Error): string {
  const isInvalid = error instanceof Refused && error.status === 400 && error.path;
  return isInvalid && language() !== "en"
    ? _("That was not accepted. Check what you typed, and try again.")
    : error.message;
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
  /** Says what is deleted along with it. */
  detail: string;
  remove(): Promise<unknown>;
  /** The page to open afterwards. */
  onward: string;
}

export function askToDelete({ name, detail, remove, onward }: Deletion): void {
  const confirmed = () => remove().then(() => location.replace(onward), toastFailure);
  askFirst(_("Delete {name}?", { name }), detail, _("Delete"), confirmed);
}
