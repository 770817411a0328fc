import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button, Complaint, Form, openSheet, type SheetProps } from "../../../ui/components.tsx";

import { LONGEST_NAME } from "../model/parts.ts";

interface Question {
  title: string;
  button: string;
  name: string;
}

/** Asks for a name. If `use` throws, the dialog stays open and shows why. */
export function askForName(question: Question, use: (name: string) => unknown): void {
  function Naming({ close }: SheetProps) {
    const input = useRef<HTMLInputElement>(null);
    const [complaint, setComplaint] = useState("");
    useLayoutEffect(() => input.current?.select(), []);

    async function submit(): Promise<void> {
      const name = input.current?.value.trim().replace(/\s+/g, " ");
      if (!name) return setComplaint("Type a name.");
      try {
        await use(name);
        close();
      } catch (error) {
        setComplaint((error as Error).message);
      }
    }

    return (
      <Form submit={submit}>
        <label class="field">
          Name
          <input ref={input} defaultValue={question.name} maxLength={LONGEST_NAME} autofocus />
        </label>
        <Complaint text={complaint} />
        <footer>
          <Button kind="primary">{question.button}</Button>
        </footer>
      </Form>
    );
  }
  openSheet(question.title, Naming);
}
