import { Check, X } from "lucide";
import { useEffect, useRef, useState } from "preact/hooks";
import type { ConditionReading, FactInfo, VariableName } from "../../../api/generated/wire.ts";
import type { Tree } from "../../../stage/conditions.ts";
import { Pills } from "../../../ui/fields.tsx";
import { Icon, RemoveButton } from "../../../ui/icon.tsx";
import { type Clause, type Clauses, clausesOf, formatClauses, SIGNS } from "../model/clauses.ts";
import { boot } from "../state/boot.ts";
import { keepLastMeaning, readingOf, unreachable } from "../state/conditions.ts";
import { awaitPlace, placeScreen } from "../state/placing.ts";
import { moment } from "../state/preview.ts";
import { AddButton, option } from "./basic.tsx";
import { useCompletion } from "./completion.tsx";
import { type ControlProps, useTyping } from "./typing.ts";

/** These variables are true only inside a trigger, so they are useless for showing a box. */
const MOMENTARY: string[] = ["levelChange", "playerEliminated", "timeUp"] satisfies VariableName[];
const LASTING = boot.facts.filter((fact) => !MOMENTARY.includes(fact.name));
const IN_TRIGGERS = [...boot.facts.filter((fact) => MOMENTARY.includes(fact.name)), ...LASTING];

export const conditionText = (when: unknown) =>
  typeof when === "string" ? when : (JSON.stringify(when) ?? "");

export function Condition({ field, id, value, set }: ControlProps<unknown>) {
  const inTrigger = field.path[0] === "triggers";
  const ofScreen = field.path[0] === "screens" && field.path.length === 3;
  // A screen is moved to where it can show once its condition is finished, and not at each key.
  const finish = () => ofScreen && placeScreen();
  useEffect(() => finish, []); // a menu can close while its field has the focus
  const facts = inTrigger ? IN_TRIGGERS : LASTING;
  const input = useRef<HTMLInputElement>(null);
  const completion = useCompletion({
    input,
    unfinished: /(?<![\w.])(?!(?:and|or|not)$)([A-Za-z][\w.]*)$/i,
    leftover: /^[\w.]*/,
    suggestions: () => facts.map(({ name, words }) => ({ name, detail: words })),
    write: (name) => name,
  });
  const change = (text: string | undefined, continuing?: boolean) => {
    keepLastMeaning(value, text);
    set(text, continuing);
    if (ofScreen) awaitPlace(Number(field.path[1]));
    if (!continuing) finish();
  };
  const typing = useTyping(conditionText(value), (text) => {
    change(text.trim() ? text : undefined, true);
    completion.refresh();
    return text.trim() ? text : "";
  });
  const reading = value === undefined ? undefined : readingOf(value);

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: these events come from the fields inside
    <div class="stack" onFocusOut={finish} onKeyDown={(event) => event.key === "Enter" && finish()}>
      <input
        ref={input}
        id={id}
        class="code"
        placeholder="Type one, such as round > 3"
        {...typing}
        {...completion.handlers}
        aria-invalid={Boolean(reading?.error)}
        onBlur={() => {
          typing.onBlur();
          completion.handlers.onBlur();
        }}
      />
      {completion.list}
      {(!inTrigger || reading?.error) && <Verdict value={value} reading={reading} />}
      <Builder facts={facts} value={value} reading={reading} change={change} />
    </div>
  );
}

function Verdict({ value, reading }: { value: unknown; reading: ConditionReading | undefined }) {
  if (value === undefined) return <p class="verdict">Always.</p>;
  if (!reading)
    return (
      <p class="verdict">{unreachable.value ? "Waiting for Feltcast to answer…" : "Checking…"}</p>
    );
  if (reading.error) {
    const text = conditionText(value);
    const at = (reading.column ?? 0) - 1;
    const [wrong = " "] = text.slice(at).match(/^([\w.]+|\S)/) ?? [];
    return (
      <p class="verdict complaint" role="status">
        {at >= 0 && (
          <code>
            {text.slice(0, at)}
            <mark>{wrong}</mark>
            {text.slice(at + wrong.length)}
          </code>
        )}
        {at >= 0 && `Column ${at + 1}: `}
        {reading.error}
      </p>
    );
  }
  const holds = moment.value?.holds(value);
  return (
    <p class="verdict" role="status">
      {reading.words}.
      <b class={holds ? "good" : ""}>
        <Icon of={holds ? Check : X} />
        {holds ? "True" : "False"} in this preview
      </b>
    </p>
  );
}

function Builder(props: {
  facts: FactInfo[];
  value: unknown;
  reading: ConditionReading | undefined;
  change(text: string | undefined, continuing?: boolean): void;
}) {
  const { facts, value, reading, change } = props;
  // The dropdowns keep showing their last value while the server parses it.
  const [last, setLast] = useState<Clauses>();
  const parsed = reading && !reading.error ? clausesOf(reading.tree as Tree) : undefined;
  const read = value === undefined ? clausesOf(true) : parsed;
  const built = last && formatClauses(last) === value ? last : read;
  if (!built) return null;

  const rebuild = (part: Partial<Clauses>, continuing?: boolean) => {
    setLast({ ...built, ...part });
    change(formatClauses({ ...built, ...part }), continuing);
  };
  const { joiner, clauses } = built;
  return (
    <>
      {clauses.length > 1 && (
        <Pills<Clauses["joiner"]>
          label="How the rules join"
          options={{ and: "All of these", or: "Any of these" }}
          value={joiner}
          save={(chosen) => rebuild({ joiner: chosen })}
        />
      )}
      {clauses.map((clause, index) => (
        <Rule
          key={index}
          facts={facts}
          clause={clause}
          change={(to, continuing) =>
            rebuild({ clauses: clauses.toSpliced(index, 1, ...(to ? [to] : [])) }, continuing)
          }
        />
      ))}
      <AddButton
        label="Add a rule"
        onClick={() => rebuild({ clauses: [...clauses, { name: "running" }] })}
      />
    </>
  );
}

function Rule(props: {
  facts: FactInfo[];
  clause: Clause;
  change(to?: Clause, continuing?: boolean): void;
}) {
  const { facts, clause, change } = props;
  const flags = facts.filter((fact) => fact.denied !== null);
  const numbers = facts.filter((fact) => fact.denied === null);
  const typing = useTyping(String(clause.number ?? ""), (text) => {
    if (!/^\d{1,13}(\.\d{1,4})?$/.test(text)) return undefined;
    change({ ...clause, number: Number(text) }, true);
    return String(Number(text));
  });
  function choose(chosen: string): void {
    const name = chosen.replace("not ", "");
    const isNumber = numbers.some((fact) => fact.name === name);
    change(
      isNumber
        ? { sign: "<=", number: 10, ...clause, name, denied: false }
        : { name, denied: name !== chosen },
    );
  }
  return (
    <div class="rule">
      <select
        aria-label="Rule"
        value={`${clause.denied ? "not " : ""}${clause.name}`}
        onChange={(event) => choose(event.currentTarget.value)}
      >
        <optgroup label="States">{flags.map(({ name, words }) => option(name, words))}</optgroup>
        <optgroup label="Numbers">{numbers.map(({ name, words }) => option(name, words))}</optgroup>
        <optgroup label="Opposites">
          {flags.map(({ name, denied }) => option(`not ${name}`, denied ?? ""))}
        </optgroup>
      </select>
      <RemoveButton of={X} label="Remove this rule" remove={() => change()} />
      {clause.sign && (
        <div class="line">
          <select
            aria-label="Comparison"
            value={clause.sign}
            onChange={(event) => change({ ...clause, sign: event.currentTarget.value })}
          >
            {Object.entries(SIGNS).map(([sign, words]) => option(sign, words))}
          </select>
          <input aria-label="Number" inputmode="decimal" {...typing} />
        </div>
      )}
    </div>
  );
}
