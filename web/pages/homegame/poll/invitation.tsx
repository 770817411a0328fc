/** The form for a poll's details and dates, whether the poll is new or being edited. */

import { useSignal } from "@preact/signals";
import type { Invitation } from "../../../api/generated/wire.ts";
import { optional, requiredText, text } from "../../../ui/amounts.ts";
import { bindKey } from "../../../ui/bind.ts";
import { Input } from "../../../ui/fields.tsx";
import { type Buttons, SendingForm } from "../sending.tsx";
import { DayPicker } from "./day-picker.tsx";

export function InvitationForm(props: {
  first: Invitation;
  save(invitation: Invitation): unknown;
  buttons: Buttons;
}) {
  const invitation = useSignal({ start: null, place: "", ...props.first });
  const { days } = invitation.value;
  const dropsDays = props.first.days.some((day) => !days.includes(day));

  function submit(): unknown {
    if (!days.length) throw new Error("Tap at least one date in the calendar.");
    return props.save(invitation.value);
  }

  return (
    <SendingForm submit={submit} {...props.buttons}>
      <Input eager label="Name" codec={requiredText} {...bindKey(invitation, "name")} />
      <DayPicker days={days} change={bindKey(invitation, "days").save} />
      {dropsDays && <p class="warning">A date that you remove takes its answers with it.</p>}
      <div class="columns halves">
        <Input
          eager
          label="Starts at"
          type="time"
          codec={optional(text)}
          {...bindKey(invitation, "start")}
        />
        <Input
          eager
          label="Where"
          placeholder="Optional"
          codec={text}
          {...bindKey(invitation, "place")}
        />
      </div>
    </SendingForm>
  );
}
