/** The form for a poll's details and dates, whether the poll is new or being edited. */

import { useSignal } from "@preact/signals";
import type { Invitation } from "../../../api/generated/wire.ts";
import { optional, requiredText, text } from "../../../ui/amounts.ts";
import { bindKey } from "../../../ui/bind.ts";
import { Input } from "../../../ui/fields.tsx";
import { _, pgettext } from "../../../words/index.ts";
import { type Buttons, SendingForm } from "../sending.tsx";
import { DayPicker } from "./day-picker.tsx";

export function InvitationForm(props: {
  first: Invitation;
  save(invitation: Invitation): unknown;
  buttons: Buttons;
}) {
  const invitation = useSignal({ start: null, place: "", ...props.first });
  const { days } = invitation.value;

  function submit(): unknown {
    if (!days.length) throw new Error(_("Tap at least one date in the calendar."));
    return props.save(invitation.value);
  }

  return (
    <SendingForm submit={submit} {...props.buttons}>
      <Input eager label={_("Name")} codec={requiredText} {...bindKey(invitation, "name")} />
      <DayPicker days={days} change={bindKey(invitation, "days").save} />
      <div class="columns halves">
        <Input
          eager
          label={_("Starts at")}
          type="time"
          codec={optional(text)}
          {...bindKey(invitation, "start")}
        />
        <Input
          eager
          label={pgettext("label: the place of the game", "Where")}
          placeholder={pgettext("a field that may stay empty", "Optional")}
          codec={text}
          {...bindKey(invitation, "place")}
        />
      </div>
    </SendingForm>
  );
}
