/** The questions about a whole file, such as the date of a night that has none. */

import type { Ask } from "../../../api/generated/wire.ts";
import { Button } from "../../../ui/components.tsx";
import type { Reading } from "./batch.ts";

/** An answered question stays, so that the answer can be changed. */
export function Asks({ reading }: { reading: Reading }) {
  return (
    <>
      {reading.report?.asks.map((ask) => (
        <Question key={ask.key} {...{ ask, reading }} />
      ))}
    </>
  );
}

function Question({ ask, reading }: { ask: Ask; reading: Reading }) {
  const { answers } = reading.step.choices;
  const given = answers?.[ask.key];
  const answer = (value: string) => reading.choose({ answers: { ...answers, [ask.key]: value } });
  const options = Object.entries(ask.options);
  return (
    <fieldset class={`history-ask ${ask.answer ? "" : "open"}`} aria-label={ask.question}>
      <span>{ask.question}</span>
      {options.map(([value, words]) => (
        <Button key={value} aria-pressed={value === given} act={() => answer(value)}>
          {words}
        </Button>
      ))}
      {!options.length && (
        <input
          type="date"
          aria-label="Date"
          min="1970-01-01"
          max="2199-12-31"
          defaultValue={given}
          // A year that is half typed is before 1970, and so is not sent.
          onChange={({ currentTarget: day }) => day.validity.valid && answer(day.value)}
        />
      )}
    </fieldset>
  );
}
