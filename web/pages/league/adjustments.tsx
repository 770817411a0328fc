/** Points that are given or taken by hand, each with its reason. */

import { useSignal } from "@preact/signals";
import { useState } from "preact/hooks";
import { call } from "../../api/client.ts";
import { newId } from "../../api/commands.ts";
import type { AdjustmentView, MemberView, SeasonView } from "../../api/generated/wire.ts";
import { counted, required } from "../../ui/amounts.ts";
import { bind, bindText } from "../../ui/bind.ts";
import { Button, Card, Form, openSheet, Paged, type SheetProps } from "../../ui/components.tsx";
import { askFirst } from "../../ui/dialog.ts";
import { Input } from "../../ui/fields.tsx";
import { RemoveButton } from "../../ui/icon.tsx";
import { MemberPicker } from "./member-picker.tsx";
import { asPoints, change, writePoints } from "./state.ts";

const signed = (points: number) => (points > 0 ? "+" : "") + writePoints(points);

export function AdjustmentsCard({ season }: { season: SeasonView }) {
  const open = () => openSheet("Adjust points", (props) => <Adjust season={season} {...props} />);

  function askToRemove({ id, name, points, reason }: AdjustmentView): void {
    const path = { season_id: season.id, adjustment_id: id };
    askFirst(`Remove ${signed(points)} for ${name}?`, reason, "Remove", () =>
      change(call("DELETE /api/v1/seasons/{season_id}/adjustments/{adjustment_id}", { path })),
    );
  }

  return (
    <Card title="Adjustments" tools={<Button act={open}>Adjust points</Button>}>
      {!season.adjustments.length && (
        <p class="muted">A bonus or a penalty shows on the member’s page, with its reason.</p>
      )}
      {season.adjustments.length > 0 && (
        <ul class="rows">
          <Paged items={season.adjustments.toReversed()}>
            {(one) => (
              <li key={one.id}>
                <div>
                  <b>{one.name}</b>
                  <small>
                    {one.reason}
                    {one.played ? ` · ${counted(one.played, "night")}` : ""}
                  </small>
                </div>
                <b class="points">{signed(one.points)}</b>
                <RemoveButton
                  label={`Remove ${one.name}’s adjustment`}
                  remove={() => askToRemove(one)}
                />
              </li>
            )}
          </Paged>
        </ul>
      )}
    </Card>
  );
}

function Adjust({ season, close }: { season: SeasonView } & SheetProps) {
  const [id] = useState(newId); // one for every try, so that a lost answer adds no second
  const member = useSignal<MemberView | undefined>(undefined);
  const [points, reason] = [useSignal(5), useSignal("")];

  async function add(): Promise<void> {
    if (!member.value) return;
    const body = { id, member: member.value.id, points: points.value, reason: reason.value };
    const path = { season_id: season.id };
    if (await change(call("POST /api/v1/seasons/{season_id}/adjustments", { path, body }))) close();
  }

  return (
    <Form submit={add}>
      <MemberPicker label="Member" chosen={member} />
      <Input
        eager
        label="Points"
        hint="Put a minus before a penalty."
        codec={required(asPoints())}
        {...bind(points)}
      />
      <label class="field">
        Reason, which players can see
        <input required maxLength={120} placeholder="Dealt the final table" {...bindText(reason)} />
      </label>
      <Button kind="primary" disabled={!member.value}>
        <span>
          {member.value ? `${signed(points.value)} for ${member.value.name}` : "Choose a member"}
        </span>
      </Button>
    </Form>
  );
}
