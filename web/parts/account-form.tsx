/** Adding another host, by the name that they sign in with. */

import { useSignal } from "@preact/signals";
import { bindText } from "../ui/bind.ts";
import { Button, Form } from "../ui/components.tsx";
import { toast } from "../ui/toast.ts";

/** `add` resolves to undefined if it was refused. */
export function AccountForm(props: {
  label: string;
  action: string;
  news: string;
  add(name: string): Promise<unknown>;
}) {
  const typed = useSignal("");
  async function submit(): Promise<void> {
    if (!(await props.add(typed.value))) return;
    typed.value = "";
    toast(props.news);
  }
  return (
    <Form class="toolbar picking" submit={submit}>
      <label class="field">
        {props.label}
        <input
          required
          maxLength={60}
          autocomplete="off"
          autocapitalize="none"
          placeholder="Their sign-in name"
          {...bindText(typed)}
        />
      </label>
      <Button>{props.action}</Button>
    </Form>
  );
}
