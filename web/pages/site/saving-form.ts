import { find, setHidden, setText } from "../../ui/dom.ts";

export const typed = (id: string) => find<HTMLInputElement>(`#${id}`).value;

/** Send a form by script, once at a time. A refusal is shown in the form's `.error`. */
export function onSubmit(id: string, send: (form: HTMLFormElement) => Promise<unknown>): void {
  const form = find<HTMLFormElement>(`#${id}`);
  const complaint = find(`#${id} .error`);
  form.onsubmit = async (event) => {
    event.preventDefault();
    const pressed = Boolean((event as SubmitEvent).submitter);
    if (pressed && form.classList.contains("busy")) return; // a second tap makes no second link
    form.classList.add("busy");
    setHidden(complaint, true);
    try {
      await send(form);
    } catch (error) {
      setText(
        complaint,
        (error as Error).message.replace(/^./, (c) => c.toUpperCase()),
      );
      setHidden(complaint, false);
    }
    form.classList.remove("busy");
  };
}
