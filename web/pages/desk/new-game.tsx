/** The form that makes a game from a number of players, a length and a chip set. */

import { useComputed, useSignal, useSignalEffect } from "@preact/signals";
import { useRef } from "preact/hooks";
import { call } from "../../api/client.ts";
import type {
  Chip,
  NewGame as NewGameBody,
  NewGameBoot,
  Settings,
} from "../../api/generated/wire.ts";
import { CHIP_COLOURS } from "../../parts/chip-colours.ts";
import { openStructureImport } from "../../parts/structure/import.tsx";
import { isLevel, numbersOf, type Row } from "../../parts/structure/rows.ts";
import { formatTimeOfDay } from "../../stage/values.ts";
import {
  type Codec,
  minorUnitsOf,
  money,
  number,
  optional,
  readList,
  requiredText,
  text,
} from "../../ui/amounts.ts";
import { bindKey } from "../../ui/bind.ts";
import { Button, Fold, Form } from "../../ui/components.tsx";
import { day, dayName, today } from "../../ui/days.ts";
import { askFirst } from "../../ui/dialog.ts";
import { Input, Select, Switch, useRejected } from "../../ui/fields.tsx";
import { goTo } from "../../ui/navigation.ts";
import { toast, toastFailure } from "../../ui/toast.ts";
import { Chart } from "./chart.tsx";
import { SeasonSelect } from "./season.tsx";

const DEBOUNCE_MS = 150;
const [MADE, IMPORTED] = ["made", "imported"];

const PLACES_RULES = {
  third: "A third of the field",
  standard: "The standard table, which pays fewer",
};

type PlacesRule = keyof typeof PLACES_RULES;

const USUAL_PLAN = {
  players: 8,
  hours: 4,
  stack: 10_000,
  bigBlind: null as number | null,
  rebuys: 0,
  levelMinutes: 20,
  breakEvery: 4,
  breakMinutes: 10,
  anteFrom: null as number | null,
  spareLevels: 0,
};

function seasonAskedFor({ seasons }: NewGameBoot) {
  return seasons.find(({ id }) => `${id}` === new URLSearchParams(location.search).get("season"));
}

export function NewGame({ boot }: { boot: NewGameBoot }) {
  const locale = (boot.settings.locale ?? "en").replaceAll("_", "-");
  const form = useSignal({
    ...USUAL_PLAN,
    date: today(),
    season: seasonAskedFor(boot)?.id ?? null,
    source: MADE,
    chips: boot.chipSets[0]?.chips.map(({ value }) => value) ?? [],
    buyIn: 20,
    currency: boot.settings.currency ?? "USD",
    // Names typed afterwards would buy in on top of those counted, and double the pool.
    countIn: false,
  });
  // Until the host gives one of these, it follows the preset or the number of players.
  const given = useSignal<{ name?: string; venue?: string; placesRule?: PlacesRule }>({});
  const give = (changes: typeof given.value) => {
    given.value = { ...given.value, ...changes };
  };
  const fields = useRef<HTMLDivElement>(null);
  const rejected = useRejected(fields);
  const presets = useSignal(boot.presets);
  const imported = useSignal<Row[] | undefined>(undefined);
  const made = useSignal<{ rows?: Row[]; refusal?: string; note?: string | null }>({});
  const { date, source, players, stack, chips, rebuys, buyIn, currency, countIn } = form.value;
  const set = (changes: Partial<typeof form.value>) => {
    form.value = { ...form.value, ...changes };
  };

  const plan = useComputed(() => JSON.stringify(form.value, [...Object.keys(USUAL_PLAN), "chips"]));
  const generate = () =>
    call("POST /api/v1/structures/generate", { body: JSON.parse(plan.peek()) });
  useSignalEffect(() => {
    const asked = plan.value;
    const timer = setTimeout(async () => {
      const answer = await generate().catch((error: Error) => ({ refusal: error.message }));
      if (asked === plan.peek()) made.value = answer;
    }, DEBOUNCE_MS);
    return () => clearTimeout(timer);
  });

  const preset = presets.value[source];
  const readyMade = boot.structures.find((one) => one.name === source);
  const rows =
    source === MADE ? made.value.rows : (preset?.rows ?? readyMade?.rows ?? imported.value);
  const minorUnits = minorUnitsOf(currency);
  const terms = preset?.settings;
  const isLarge = players > boot.homeGamePlayers || terms?.rounding === "venue";
  const fixedPlaces = Boolean(terms?.paidPlaces || terms?.shares?.length);
  const {
    name = preset?.name ?? "Poker Night",
    venue = terms?.venue ?? "",
    placesRule = terms?.placesRule ?? (isLarge ? "standard" : "third"),
  } = given.value;

  function choose(chosen: string): void {
    const its = boot.structures.find((one) => one.name === chosen)?.chips;
    set({ source: chosen, stack: its ?? stack });
  }

  function importRows(): void {
    openStructureImport(locale, (read) => {
      imported.value = read;
      set({ source: IMPORTED });
      return true;
    });
  }

  function askToDelete(presetName: string): void {
    const detail =
      "Its structure, prices, payouts and chips go for good. Games made from it stay as they are.";
    askFirst(`Delete the preset “${presetName}”?`, detail, "Delete", async () => {
      const path = { preset_id: source };
      const left = await call("DELETE /api/v1/presets/{preset_id}", { path }).catch(toastFailure);
      if (!left) return;
      set({ source: MADE });
      presets.value = left.presets;
      toast(`Deleted the preset “${presetName}”`);
    });
  }

  async function create(): Promise<void> {
    const settings: Settings = {
      ...boot.settings,
      timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone,
      currency,
      buyIn: { prize: Math.round(buyIn * minorUnits), chips: stack },
      addOn: { limit: 1 },
      chips: chipsOf(chips, boot),
    };
    try {
      const body: NewGameBody = {
        ...preset,
        settings: { ...(terms ?? settings), date, venue, ...(!fixedPlaces && { placesRule }) },
        name,
        rows: source === MADE ? (await generate()).rows : rows,
        season: form.value.season,
        entries: countIn ? players : 0,
      };
      await goTo(`/games/${(await call("POST /api/v1/games", { body })).id}`);
    } catch (error) {
      toastFailure(error);
    }
  }

  const field = <Key extends keyof typeof form.value>(
    label: string,
    key: Key,
    codec: Codec<(typeof form.value)[Key]>,
    words?: { placeholder?: string; hint?: string; list?: string },
  ) => <Input eager label={label} codec={codec} {...words} {...bindKey(form, key)} />;
  const sources = new Map([[MADE, "Made to fit your night"]]);
  for (const [id, one] of Object.entries(presets.value)) sources.set(id, `Preset: ${one.name}`);
  for (const one of boot.structures)
    sources.set(one.name, `${one.name}: ${one.rows[0]?.minutes}-minute levels`);
  if (imported.value) sources.set(IMPORTED, "Imported");
  const chipsInPlay =
    (players + (source === MADE ? rebuys : 0)) * (preset?.settings.buyIn?.chips ?? stack);
  const price = money({ locale, currency, minorUnits });
  // A league's night is often planned ahead, and its sign-ups and results go by its date.
  const inSeason = form.value.season !== null;
  const dateField = <Input eager type="date" label="Date" codec={day} {...bindKey(form, "date")} />;
  const when = date === today() ? "Today" : dayName(date);
  return (
    <Form class="console" submit={create}>
      <div ref={fields} onKeyDownCapture={goToNextField}>
        <section class="card">
          <Input
            eager
            label="Name"
            codec={requiredText}
            value={name}
            save={(name) => give({ name })}
          />
          <SeasonSelect seasons={boot.seasons} {...bindKey(form, "season")} />
          {inSeason && dateField}
          <div class="toolbar picking">
            <Select label="Structure" value={source} options={[...sources]} save={choose} />
            {preset ? (
              <Button act={() => askToDelete(preset.name)}>Delete preset</Button>
            ) : (
              <Button act={importRows}>Import</Button>
            )}
          </div>
          <div class="columns pairs">
            {field("Players", "players", number(locale, 0, 2, 5000))}
            {source === MADE && field("Hours", "hours", number(locale, 2, 0.25, 48))}
            {!preset && (
              <>
                {field("Starting stack", "stack", number(locale, 0, 1))}
                <Input
                  eager
                  label="Buy-in"
                  value={Math.round(buyIn * minorUnits)}
                  codec={price}
                  save={(to) => set({ buyIn: to / minorUnits })}
                />
                {field("Chips", "chips", asChips(locale), {
                  hint: "The values of the chips that you play with",
                  list: "chip-sets",
                })}
                <Select label="Currency" options={boot.currencies} {...bindKey(form, "currency")} />
              </>
            )}
          </div>
          <datalist id="chip-sets">
            {boot.chipSets.map((one) => (
              <option
                key={one.name}
                label={one.name}
                value={one.chips.map(({ value }) => value).join(" ")}
              />
            ))}
          </datalist>
          <Switch
            label={`Count ${players} players in now, with no names`}
            hint="Leave this off to add them by name."
            {...bindKey(form, "countIn")}
          />
          <Fold
            title={inSeason ? "Venue and paid places" : "Date, venue and paid places"}
            note={[!inSeason && when, venue].filter(Boolean).join(" · ")}
          >
            <div class="columns pairs">
              {!inSeason && dateField}
              <Input
                eager
                label="Venue"
                codec={text}
                value={venue}
                save={(venue) => give({ venue })}
              />
            </div>
            {!fixedPlaces && (
              <Select
                label="Places paid"
                value={placesRule}
                options={PLACES_RULES}
                save={(rule) => give({ placesRule: rule as PlacesRule })}
              />
            )}
          </Fold>
          {source === MADE && (
            <Fold title="Levels, breaks, antes and rebuys">
              <div class="columns pairs">
                {field("First big blind", "bigBlind", optional(number(locale, 2, 0.01)), {
                  placeholder: "Chosen for you",
                })}
                {field("Rebuys expected", "rebuys", number(locale), {
                  hint: "Their rules are in Setup",
                })}
                {field("Minutes a level", "levelMinutes", number(locale, 0, 1, 240))}
                {field("Spare levels", "spareLevels", number(locale, 0, 0, 20), {
                  hint: "In case it runs late",
                })}
                {field("Levels per break", "breakEvery", number(locale, 0, 0, 50), {
                  hint: "0 for no breaks",
                })}
                {field("Minutes a break", "breakMinutes", number(locale, 0, 1, 240))}
                {field("Ante from level", "anteFrom", optional(number(locale, 0, 1, 200)), {
                  placeholder: "No ante",
                  hint: "Paid by the big blind",
                })}
              </div>
            </Fold>
          )}
        </section>
      </div>
      <div>
        <section
          class={`card ${rejected ? "withheld" : ""}`}
          aria-label="The night"
          aria-live="polite"
        >
          {rejected && (
            <p class="reason muted">The night is shown once every figure can be read.</p>
          )}
          {rows ? (
            <Chart
              rows={rows}
              chips={chipsInPlay}
              locale={locale}
              timeAt={(minutes) => formatTimeOfDay(Date.now() + minutes * 60_000, locale, null)}
            />
          ) : (
            <p class={made.value.refusal ? "warning" : "muted"}>
              {made.value.refusal ?? "Working it out…"}
            </p>
          )}
          {source === MADE && made.value.note && <small>{made.value.note}</small>}
          <Button kind="primary" disabled={source === MADE && Boolean(made.value.refusal)}>
            Create game
          </Button>
          {rows && <Ladder rows={rows} locale={locale} />}
        </section>
      </div>
    </Form>
  );
}

/** Enter in a field would otherwise create the game before the rest had been filled in. */
function goToNextField(event: KeyboardEvent): void {
  const { key, target, isComposing } = event;
  if (key !== "Enter" || isComposing || !(target instanceof HTMLInputElement)) return;
  event.preventDefault();
  const stops = [...(target.form?.querySelectorAll<HTMLElement>("input, select, summary") ?? [])];
  stops[stops.indexOf(target) + 1]?.focus();
}

function Ladder({ rows, locale }: { rows: Row[]; locale: string }) {
  const [numbers, { write }] = [numbersOf(rows), number(locale)];
  return (
    <table aria-label="Levels">
      {rows.map((row, index) => (
        <tr key={index} class={isLevel(row) ? "" : "rest"}>
          <td>{isLevel(row) && numbers[index]}</td>
          <td>
            {isLevel(row)
              ? `${write(row.small)} / ${write(row.big)}${row.ante ? `, ante ${write(row.ante)}` : ""}`
              : ["Break", row.note].filter(Boolean).join(" · ")}
          </td>
          <td>{row.minutes} min</td>
        </tr>
      ))}
    </table>
  );
}

function asChips(locale: string): Codec<number[]> {
  const one = number(locale, 2, 0.01);
  return {
    write: (chips) => chips.join(" "),
    read: (typed) => [...new Set(readList(typed, one))].sort((a, b) => a - b),
  };
}

/** Gives each chip the colour that its value usually has. */
function chipsOf(values: number[], { chipSets }: NewGameBoot): Chip[] {
  const usual = chipSets.flatMap(({ chips }) => chips);
  const known = values.map((value) => usual.find((chip) => chip.value === value)?.colour);
  const spare = CHIP_COLOURS.filter((colour) => !known.includes(colour));
  return values.map((value, at) => ({ value, colour: known[at] ?? spare.shift() ?? "#808080" }));
}
