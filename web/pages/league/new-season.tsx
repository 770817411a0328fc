/** Starting a season. It takes the rules of the one on show, which can be changed afterwards. */

import { useSignal } from "@preact/signals";
import { call } from "../../api/client.ts";
import { bindText } from "../../ui/bind.ts";
import { Button, Card, Form, openSheet } from "../../ui/components.tsx";
import { toastFailure } from "../../ui/toast.ts";
import { FormulaEditor } from "./formula.tsx";
import { boot, chooseSeason, leaguePath, season } from "./state.ts";

export const openNewSeason = () => openSheet("New season", NewSeason, "broad");

export function FirstSeason() {
  return (
    <Card title="The first season">
      <NewSeason />
    </Card>
  );
}

function NewSeason({ close }: { close?(): void }) {
  const earlier = season.peek();
  const name = useSignal(earlier ? "" : `Season ${new Date().getFullYear()}`);
  const formula = useSignal(earlier?.rules.formula ?? boot.formulas[0]?.formula ?? "");

  async function create(): Promise<void> {
    const body = { ...earlier?.rules, name: name.value, formula: formula.value };
    try {
      const made = await call("POST /api/v1/leagues/{league_id}/seasons", {
        path: leaguePath(),
        body,
      });
      await chooseSeason(made.id);
      close?.();
    } catch (error) {
      toastFailure(error);
    }
  }

  return (
    <Form submit={create}>
      <label class="field">
        Season’s name
        <input required maxLength={120} autofocus={Boolean(close)} {...bindText(name)} />
      </label>
      <FormulaEditor formula={formula} />
      <small>
        {earlier
          ? `The other rules are copied from ${earlier.name}.`
          : "Best nights, knockout points and the rest are under Rules."}{" "}
        You can change any of them later.
      </small>
      <Button kind="primary submit">Start the season</Button>
    </Form>
  );
}
