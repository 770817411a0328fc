/** A season's rules. Each field saves by itself, but a formula waits until the host has seen it. */

import { useSignal } from "@preact/signals";
import { call } from "../../api/client.ts";
import type { Rules, SeasonChange, SeasonView } from "../../api/generated/wire.ts";
import { counted, number, optional, requiredText, text } from "../../ui/amounts.ts";
import { Button, Card, Form } from "../../ui/components.tsx";
import { askFirst } from "../../ui/dialog.ts";
import { Input, Select } from "../../ui/fields.tsx";
import { toast } from "../../ui/toast.ts";
import { FormulaEditor } from "./formula.tsx";
import { asPoints, change, league, locale } from "./state.ts";

type TieBreak = NonNullable<Rules["tieBreaks"]>[number];
type Save = (body: SeasonChange) => Promise<unknown>;

const TIE_BREAKS: Record<TieBreak, string> = {
  wins: "Most wins",
  bestPlace: "Best place",
  played: "Most nights played",
  knockouts: "Most knockouts",
  lastNight: "Place on their last night",
};

export function RulesTab({ season }: { season: SeasonView }) {
  const rules = season.rules as Required<Rules>;
  const path = { season_id: season.id };
  const save: Save = (body) => change(call("PATCH /api/v1/seasons/{season_id}", { path, body }));
  const rule = <Key extends keyof Rules>(key: Key) => ({
    value: rules[key],
    save: (value: unknown) => save({ [key]: value }),
  });
  const count = optional(number(locale.value, 0, 1, 5000));
  const percent = number(locale.value, 2, 0, 100);
  return (
    <div class="two-columns">
      <div>
        <Points key={rules.formula} saved={rules.formula} save={save} />
        <Card title="More points">
          <div class="columns halves">
            <Input label="For each knockout" codec={asPoints()} {...rule("knockoutPoints")} />
            <Input label="For playing" codec={asPoints()} {...rule("attendancePoints")} />
          </div>
          <small>To double a night’s points, open it under Nights.</small>
        </Card>
      </div>
      <div>
        <Card title="The table">
          <div class="columns halves">
            <Input
              label="Best nights that count"
              placeholder="All"
              codec={count}
              {...rule("bestOf")}
            />
            <Select label="Total" options={{ sum: "Sum", average: "Average" }} {...rule("total")} />
            <Input
              label="Minimum of nights"
              placeholder="None"
              codec={count}
              {...rule("minimumGames")}
            />
            <Input
              label="Nights planned"
              placeholder="Open"
              codec={count}
              {...rule("plannedNights")}
            />
            <Input
              label="How many qualify"
              placeholder="No line"
              codec={count}
              {...rule("qualifying")}
            />
            <Input
              label="They qualify for"
              placeholder="the final"
              codec={text}
              {...rule("qualifyingFor")}
            />
            <TieBreaks chosen={rules.tieBreaks} save={save} />
          </div>
        </Card>
        <Card title="Season fund" tools={<b>{season.fund}</b>}>
          <div class="columns halves">
            <Input label="% of each prize pool" codec={percent} {...rule("fundPercent")} />
            <Input label="% of the fees" codec={percent} {...rule("fundFeePercent")} />
          </div>
          <Input
            label="The deduction’s name"
            hint="New games start with this deduction. The fund adds up every deduction of this name."
            codec={requiredText}
            {...rule("fundName")}
          />
        </Card>
        <Card title="This season">
          <Input
            label="Name"
            codec={requiredText}
            value={season.name}
            save={(name) => save({ name })}
          />
          <label class="field">
            House rules, for the league’s page
            <textarea
              key={rules.notes}
              rows={4}
              maxLength={4000}
              defaultValue={rules.notes}
              onChange={(event) => save({ notes: event.currentTarget.value })}
            />
          </label>
          {league.value.mine && (
            <Button kind="danger" act={() => askToDelete(season)}>
              Delete the season
            </Button>
          )}
        </Card>
      </div>
    </div>
  );
}

function Points({ saved, save }: { saved: string; save: Save }) {
  const formula = useSignal(saved);
  async function submit(): Promise<void> {
    if (!(await save({ formula: formula.value }))) return;
    const undo = () => save({ formula: saved }).then((done) => done && toast("Undone"));
    toast("Every night is scored again", { label: "Undo", act: undo });
  }
  return (
    <Form class="card" label="Points" submit={submit}>
      <h2 class="label">Points</h2>
      <FormulaEditor formula={formula} />
      <Button kind="primary submit" disabled={formula.value === saved}>
        Use these points
      </Button>
    </Form>
  );
}

/** One more choice than there are tie-breaks, to add another. */
function TieBreaks({ chosen, save }: { chosen: TieBreak[]; save: Save }) {
  const all = Object.entries(TIE_BREAKS) as [TieBreak, string][];
  return [...chosen, ""].slice(0, all.length).map((value, at) => {
    const before = chosen.slice(0, at);
    const choose = (to: string) => {
      const after = chosen.slice(at + 1).filter((one) => one !== to);
      return save({ tieBreaks: to ? [...before, to as TieBreak, ...after] : before });
    };
    return (
      <Select
        key={at}
        label={at ? `Tie-break ${at + 1}` : "Equal points go by"}
        value={value}
        options={[["", "They share the rank"], ...all.filter(([one]) => !before.includes(one))]}
        save={choose}
      />
    );
  });
}

function askToDelete({ id, name, nights, adjustments }: SeasonView): void {
  const held = `${counted(nights.length, "night")} and ${counted(adjustments.length, "adjustment")}`;
  const detail = `Its table, with ${held}, goes for good. The members and the games stay.`;
  askFirst(`Delete ${name}?`, detail, "Delete the season", () =>
    change(call("DELETE /api/v1/seasons/{season_id}", { path: { season_id: id } })),
  );
}
