/** The form for a poll's details and dates, whether the poll is new or being edited. */

import { useState } from "preact/hooks";
import type { Invitation } from "../../../api/generated/wire.ts";
import { optional, requiredText, text } from "../../../ui/amounts.ts";
import { Input } from "../../../ui/fields.tsx";
import { type Buttons, SendingForm } from "../sending.tsx";
import { DayPicker } from "./day-picker.tsx";

export function InvitationForm(props: {
  first: Invitation;
  save(invitation: Invitation): unknown;
  buttons: Buttons;
}) {
  const [invitation, setInvitation] = useState(props.first);
  const set = (changes: Partial<Invitation>) => setInvitation((old) => ({ ...old, ...changes }));
  const dropsDays = props.first.days.some((day) => !invitation.days.includes(day));

  function submit(): unknown {
    if (!invitation.days.length) throw new Error("Tap at least one date in the calendar.");
    return props.save(invitation);
  }

  return (
    <SendingForm submit={submit} {...props.buttons}>
      <Input
        eager
        label="Name"
        codec={requiredText}
        value={invitation.name}
        save={(name) => set({ name })}
      />
      <DayPicker days={invitation.days} change={(days) => set({ days })} />
      {dropsDays && <p class="warning">A date that you remove takes its answers with it.</p>}
      <div class="halves">
        <Input
          eager
          label="Starts at"
          type="time"
          codec={optional(text)}
          value={invitation.start ?? null}
          save={(start) => set({ start })}
        />
        <Input
          eager
          label="Where"
          placeholder="Optional"
          codec={text}
          value={invitation.place ?? ""}
          save={(place) => set({ place })}
        />
      </div>
    </SendingForm>
  );
}
