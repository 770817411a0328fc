/** API tokens and one-use links: showing a new one, and listing those that can be revoked. */

import type { ComponentChildren } from "preact";
import type { TokenView } from "../../api/generated/wire.ts";
import { Button, openSheet } from "../../ui/components.tsx";
import { copy } from "../../ui/copy.ts";
import { writeDate } from "./dates.ts";

export function showOnce(title: string, label: string, secret: string, about: ComponentChildren) {
  openSheet(title, () => (
    <>
      {about}
      <div class="toolbar picking">
        <label class="field">
          {label}
          <input readOnly value={secret} onFocus={(event) => event.currentTarget.select()} />
        </label>
        <Button kind="primary" act={() => copy(secret, label)}>
          Copy
        </Button>
      </div>
      <small>Copy it now: it cannot be shown again.</small>
    </>
  ));
}

export function Row(props: {
  name: string;
  notes: unknown[];
  out?: boolean;
  verb: string;
  act(): unknown;
}) {
  const label = `${props.verb} ${props.name}`;
  return (
    <li class={props.out ? "out" : ""}>
      <div>
        <b>{props.name}</b>
        <small>{props.notes.filter(Boolean).join(" · ")}</small>
      </div>
      <Button aria-label={label} title={label} act={props.act}>
        {props.verb}
      </Button>
    </li>
  );
}

export function Tokens(props: {
  id: string;
  tokens: TokenView[];
  unnamed: string;
  revoke(id: string, name: string): unknown;
}) {
  const row = ({ id, name, createdAt, expiresAt }: TokenView) => {
    const label = name ?? props.unnamed;
    const dates = [
      createdAt && `Created ${writeDate(createdAt)}`,
      expiresAt && `expires ${writeDate(expiresAt)}`,
    ];
    return (
      <Row key={id} name={label} notes={dates} verb="Revoke" act={() => props.revoke(id, label)} />
    );
  };
  return (
    <ul id={props.id} class="rows" hidden={!props.tokens.length}>
      {props.tokens.map(row)}
    </ul>
  );
}
