/** The address to open on a TV, and a field for the code that it then shows. */

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { requiredText } from "../ui/amounts.ts";
import { Button, Form } from "../ui/components.tsx";
import { Input } from "../ui/fields.tsx";

export function PairingForm(props: {
  /** Any address at which other devices reach Feltcast. */
  networkUrl?: string | null;
  /** At feltcast.local, while that name is announced. */
  localUrl?: string | null;
  scanned?: string;
  autofocus?: boolean;
  pair(code: string): Promise<unknown>;
  children?: ComponentChildren;
}) {
  const [code, setCode] = useState(props.scanned ?? "");
  return (
    <Form class="stacked pairing" submit={() => props.pair(code)}>
      <p>
        On the TV, open <b>{new URL("/tv", props.networkUrl ?? location.href).href}</b>.{" "}
        {props.children}
      </p>
      {props.localUrl && (
        <p>
          Many TVs can also open <b>{props.localUrl}/tv</b>.
        </p>
      )}
      <Input
        eager
        required
        autofocus={props.autofocus}
        autocapitalize="characters"
        label="The code on the TV"
        codec={requiredText}
        value={code}
        save={setCode}
      />
      <Button kind="primary">Pair</Button>
    </Form>
  );
}
