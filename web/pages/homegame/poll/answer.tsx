/** One person's yes, maybe or no for each date. */

import { useState } from "preact/hooks";
import type { AnswerView } from "../../../api/generated/wire.ts";
import { requiredText } from "../../../ui/amounts.ts";
import { Input, Pills } from "../../../ui/fields.tsx";
import { type Buttons, SendingForm } from "../sending.tsx";
import { dayName } from "./days.ts";

export type Given = Omit<AnswerView, "id">;
type Vote = Given["votes"][string];

const VOTES = { yes: "Yes", maybe: "Maybe", no: "No" };

export function AnswerForm(props: {
  days: string[];
  first: Given;
  nameLabel: string;
  save(answer: Given): unknown;
  buttons: Buttons;
}) {
  const [name, setName] = useState(props.first.name);
  const [votes, setVotes] = useState(props.first.votes);

  function submit(): unknown {
    if (!name) throw new Error("Type a name first.");
    // The host may have withdrawn a date meanwhile.
    const offered = Object.entries(votes).filter(([day]) => props.days.includes(day));
    return props.save({ name, votes: Object.fromEntries(offered) });
  }

  return (
    <SendingForm submit={submit} {...props.buttons}>
      <Input eager label={props.nameLabel} codec={requiredText} value={name} save={setName} />
      <div class="ballot">
        {props.days.map((day) => (
          <div key={day} class={votes[day]}>
            <b>{dayName(day)}</b>
            <Pills
              label={dayName(day)}
              options={VOTES}
              value={votes[day] as Vote}
              save={(vote) => setVotes((old) => ({ ...old, [day]: vote }))}
            />
          </div>
        ))}
      </div>
    </SendingForm>
  );
}
