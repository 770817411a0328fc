/** Sending changes over Wi-Fi that may lose the answer. */

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { call, Unreachable } from "../../api/client.ts";
import { newId, retried } from "../../api/retrying.ts";
import { Form } from "../../ui/components.tsx";
import { askFirst } from "../../ui/dialog.ts";
import { toastFailure } from "../../ui/toast.ts";

const PRESSED_AGAIN_WITHIN_MS = 120_000;

let unanswered: { request: string; id: string; at: number } | undefined;

/** It keeps its id when retried, here or by pressing again, so the server applies it once. */
export async function sendOnce<Answer>(method: string, path: string, csrf: string, body: object) {
  const request = JSON.stringify([path, body]);
  const recent = unanswered && Date.now() - unanswered.at < PRESSED_AGAIN_WITHIN_MS;
  const id = recent && unanswered?.request === request ? unanswered.id : newId();
  unanswered = undefined;
  try {
    return await retried(() => call<Answer>(method, path, { csrf, body: { ...body, id } }));
  } catch (error) {
    if (error instanceof Unreachable) unanswered = { request, id, at: Date.now() };
    throw error;
  }
}

/** A refusal is shown above the buttons until the form is changed, and what was typed stays. */
export function SendingForm(props: {
  submit(): unknown;
  buttons: ComponentChildren;
  children: ComponentChildren;
}) {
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
        <div class="toolbar even">{props.buttons}</div>
      </Form>
    </div>
  );
}

/** A field gives its own reason, which the browser's bubble would cover. */
function explainInPlace(event: Event): void {
  const field = event.target as HTMLInputElement;
  if (!field.validity.customError) return;
  event.preventDefault();
  field.dispatchEvent(new Event("change"));
  field.focus();
}

interface Deletion {
  name: string;
  /** What goes with it, such as "its ledger". */
  contents: string;
  path: string;
  csrf: string;
  /** The page to open afterwards. */
  onward: string;
}

export function askToDelete({ name, contents, path, csrf, onward }: Deletion): void {
  const remove = () =>
    call("DELETE", path, { csrf }).then(() => location.replace(onward), toastFailure);
  const detail = `It goes for good, with ${contents}, and its link stops working.`;
  askFirst(`Delete ${name}?`, detail, "Delete", remove);
}
