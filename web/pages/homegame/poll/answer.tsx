/** One person's yes, maybe or no for each date. */

import { useSignal } from "@preact/signals";
import type { AnswerView } from "../../../api/generated/wire.ts";
import { requiredText } from "../../../ui/amounts.ts";
import { bind, bindKey } from "../../../ui/bind.ts";
import { dayName } from "../../../ui/days.ts";
import { Input, Pills } from "../../../ui/fields.tsx";
import { _, pgettext } from "../../../words/index.ts";
import { type Buttons, SendingForm } from "../sending.tsx";

export type Given = Omit<AnswerView, "id">;

const VOTES = {
  yes: pgettext("a vote in a poll", "Yes"),
  maybe: pgettext("a vote in a poll", "Maybe"),
  no: pgettext("a vote in a poll", "No"),
};

export function AnswerForm(props: {
  days: string[];
  first: Given;
  nameLabel: string;
  save(answer: Given): unknown;
  buttons: Buttons;
}) {
  const name = useSignal(props.first.name);
  const votes = useSignal(props.first.votes);

  function submit(): unknown {
    if (!name.value) throw new Error(_("Type a name first."));
    // The host may have withdrawn a date meanwhile.
    const offered = Object.entries(votes.value).filter(([day]) => props.days.includes(day));
    return props.save({ name: name.value, votes: Object.fromEntries(offered) });
  }

  return (
    <SendingForm submit={submit} {...props.buttons}>
      <Input eager label={props.nameLabel} codec={requiredText} {...bind(name)} />
      <div class="ballot">
        {props.days.map((day) => (
          <div key={day} class={votes.value[day]}>
            <b>{dayName(day)}</b>
            <Pills label={dayName(day)} options={VOTES} {...bindKey(votes, day)} />
          </div>
        ))}
      </div>
    </SendingForm>
  );
}
