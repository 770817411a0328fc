/** Choosing how places become points, with a table and a chart of what that gives. */

import { type Signal, useSignal } from "@preact/signals";
import { call } from "../../api/client.ts";
import { number, readList } from "../../ui/amounts.ts";
import { bind, bindText } from "../../ui/bind.ts";
import { Complaint } from "../../ui/components.tsx";
import { Input, Pills, Select } from "../../ui/fields.tsx";
import { useAnswer } from "../../ui/use-answer.ts";
import { boot, locale, writePoints } from "./state.ts";

const DEBOUNCE_MS = 150;
const WAYS = { ready: "Ready-made", table: "By place", typed: "Formula" };
const USUAL_TABLE = [100, 70, 50, 40, 30, 20, 10];
const FIRST_PLACES = 8;
const LARGEST_FIELD = 500;
const USES_MONEY = /\b[be]\b/i;

/** A table by place is a formula too. */
const TABLE = /^places\(([\d., ]+)\)$|^if\(r <= \d+, places\(([\d., ]+)\), ([\d.]+)\)$/;

function tableIn(formula: string): { places: number[]; rest: number } | undefined {
  const [, alone, before, rest = 0] = TABLE.exec(formula) ?? [];
  const places = (alone ?? before)?.split(",").map(Number);
  const table = places && { places, rest: Number(rest) };
  return table && fromTable(table.places, table.rest) === formula ? table : undefined;
}

function fromTable(places: number[], rest: number): string {
  const listed = `places(${places.join(", ")})`;
  return rest ? `if(r <= ${places.length}, ${listed}, ${rest})` : listed;
}

const readyAs = (formula: string) => boot.formulas.find((one) => one.formula === formula);
const wayOf = (formula: string) =>
  readyAs(formula) ? "ready" : tableIn(formula) ? "table" : "typed";

export function FormulaEditor({ formula }: { formula: Signal<string> }) {
  const way = useSignal<keyof typeof WAYS>(wayOf(formula.peek()));
  // So that looking at another way loses nothing that was typed.
  const kept = useSignal<Partial<typeof WAYS>>({});

  function choose(to: keyof typeof WAYS): void {
    kept.value = { ...kept.value, [way.value]: formula.value };
    const usual = {
      ready: boot.formulas[0]?.formula,
      table: fromTable(USUAL_TABLE, 0),
      typed: undefined,
    };
    const fits = wayOf(formula.value) === to;
    formula.value = kept.value[to] ?? (fits ? undefined : usual[to]) ?? formula.value;
    way.value = to;
  }

  const Way = { ready: ReadyMade, table: ByPlace, typed: Typed }[way.value];
  return (
    <>
      <Pills label="Points come from" options={WAYS} value={way.value} save={choose} />
      <Way formula={formula} />
      <Trial formula={formula} />
    </>
  );
}

function ReadyMade({ formula }: { formula: Signal<string> }) {
  const options = boot.formulas.map((one): [string, string] => [one.formula, one.name]);
  return (
    <div class="field">
      <Select label="Points for a place" options={options} {...bind(formula)} />
      <small>
        {readyAs(formula.value)?.about} <code>{formula}</code>
      </small>
    </div>
  );
}

function ByPlace({ formula }: { formula: Signal<string> }) {
  const { places = USUAL_TABLE, rest = 0 } = tableIn(formula.value) ?? {};
  const one = number(locale.value, 2, 0, 1e9);
  const list = {
    write: (points: number[]) => points.map(one.write).join(" "),
    read(typed: string) {
      if (!typed.trim()) throw new Error("Give the points for 1st place at least.");
      return readList(typed, one);
    },
  };
  return (
    <div class="by-place">
      <Input
        eager
        label="Points for 1st, 2nd, 3rd…"
        maxLength={1200}
        codec={list}
        value={places}
        save={(to) => (formula.value = fromTable(to, rest))}
      />
      <Input
        eager
        label="Everyone else"
        codec={one}
        value={rest}
        save={(to) => (formula.value = fromTable(places, to))}
      />
    </div>
  );
}

function Typed({ formula }: { formula: Signal<string> }) {
  return (
    <div class="field">
      <label class="field">
        Formula
        <input
          class="formula"
          required
          maxLength={2000}
          spellcheck={false}
          autocapitalize="none"
          autocomplete="off"
          {...bindText(formula)}
        />
      </label>
      <small>
        <b>n</b> is the field, <b>r</b> the place, <b>b</b> the buy-in, <b>e</b> all that the player
        spent and <b>k</b> their knockouts. Use + − * / ^, sqrt, ln, log10, min, max, round, floor,
        ceil, abs, <code>if(r &lt;= 9, 10, 0)</code> and <code>places(50, 30, 20)</code>.
      </small>
    </div>
  );
}

function Trial({ formula }: { formula: Signal<string> }) {
  const [field, buyIn] = [useSignal(20), useSignal(20)];
  const { answer, failure = "" } = useAnswer(
    () => ({ formula: formula.value, field: field.value, buyIn: buyIn.value }),
    (body) => call("POST /api/v1/formulas/try", { body }),
    DEBOUNCE_MS,
  );
  const points = answer?.points ?? [];
  const places = points.map((_, at) => at + 1);
  const listed = places.filter((place) => place <= FIRST_PLACES || place === points.length);
  const column = Number(/^Column (\d+)/.exec(failure)?.[1]);
  return (
    <section class="trial" aria-label="What it gives">
      <div class="columns halves">
        <Input
          eager
          label="With a field of"
          codec={number(locale.value, 0, 2, LARGEST_FIELD)}
          {...bind(field)}
        />
        {USES_MONEY.test(formula.value) && (
          <Input
            eager
            label="And a buy-in of"
            codec={number(locale.value, 2, 0, 1e9)}
            {...bind(buyIn)}
          />
        )}
      </div>
      <div class="trial-result">
        {column > 0 && (
          <code>
            {formula.value.slice(0, column - 1)}
            <mark>{formula.value[column - 1] ?? " "}</mark>
            {formula.value.slice(column)}
          </code>
        )}
        <Complaint text={failure} />
        {answer && <Bars points={points} />}
        {answer && (
          <dl aria-label="Points by place">
            {listed.map((place) => {
              const given = points[place - 1];
              return (
                <div key={place}>
                  <dt>{place}</dt>
                  <dd>{typeof given === "number" ? writePoints(given) : "none"}</dd>
                </div>
              );
            })}
          </dl>
        )}
        <Complaint kind="warning" text={answer?.warning ?? ""} />
      </div>
    </section>
  );
}

function Bars({ points }: { points: (number | null)[] }) {
  const values = points.map((one) => one ?? 0);
  const [top, bottom] = [Math.max(...values, 0), Math.min(...values, 0)];
  const box = `0 ${-top} ${values.length} ${top - bottom || 1}`;
  return (
    <svg viewBox={box} preserveAspectRatio="none" role="img" aria-label="Chart of points by place">
      {values.map((value, at) => (
        <rect
          key={at}
          x={at + 0.08}
          y={-Math.max(value, 0)}
          width={0.84}
          height={Math.abs(value)}
        />
      ))}
    </svg>
  );
}
