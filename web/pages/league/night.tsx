/** One night: its weight, its sign-ups and its results. One with no game is corrected here. */

import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { call } from "../../api/client.ts";
import type {
  MemberView,
  NightChange,
  NightLine,
  NightView,
  ResultChange,
  ResultLine,
} from "../../api/generated/wire.ts";
import { minorUnitsOf, money, number, optional, requiredText, text } from "../../ui/amounts.ts";
import { bind } from "../../ui/bind.ts";
import {
  Button,
  Complaint,
  Fold,
  openSheet,
  Paged,
  type SheetProps,
} from "../../ui/components.tsx";
import { day } from "../../ui/days.ts";
import { askFirst } from "../../ui/dialog.ts";
import { Input } from "../../ui/fields.tsx";
import { RemoveButton } from "../../ui/icon.tsx";
import { toastFailure } from "../../ui/toast.ts";
import { MemberPicker } from "./member-picker.tsx";
import { asPoints, change, locale, season, writePoints } from "./state.ts";

interface Props {
  night: NightView;
  send(request: Promise<NightView>): Promise<unknown>;
}

const asCount = () => number(locale.value, 0, 1, 5000);

function asMoney({ currency }: NightView) {
  const code = currency ?? "USD";
  return money({ locale: locale.value, currency: code, minorUnits: minorUnitsOf(code) });
}

export function openNight({ id, number }: NightLine): void {
  openSheet(`Night ${number}`, ({ close }) => <Night id={id} close={close} />, "broad");
}

function Night({ id, close }: { id: number } & SheetProps) {
  const shown = useSignal<NightView | undefined>(undefined);
  const path = { night_id: id };
  const load = () =>
    call("GET /api/v1/nights/{night_id}", { path }).then(bind(shown).save, toastFailure);
  const isGone = !season.value?.nights.some((one) => one.id === id);
  useEffect(() => void (isGone ? close() : load()), [season.value]);

  const night = shown.value;
  if (!night) return <p>Loading…</p>;
  const send: Props["send"] = async (request) => {
    const answer = await change(request);
    if (answer) shown.value = answer;
    return answer;
  };
  const field = <Key extends keyof NightChange & keyof NightView>(key: Key) => ({
    value: night[key] as NonNullable<NightView[Key]>,
    save: (to: unknown) =>
      send(call("PATCH /api/v1/nights/{night_id}", { path, body: { [key]: to } })),
  });

  return (
    <>
      <Complaint kind="warning" text={night.fault ?? ""} />
      {night.game && (
        <a
          class="button primary"
          href={`/games/${night.game}${night.state === "counted" ? "#players" : ""}`}
        >
          Open the game
        </a>
      )}
      <div class="columns pairs">
        {!night.game && (
          <>
            <Input label="Name" codec={requiredText} {...field("name")} />
            <Input type="date" label="Date" codec={day} {...field("date")} />
            <Input label="Venue" codec={text} {...field("venue")} />
            <Input label="Field" codec={asCount()} {...field("field")} />
            <Input label="Buy-in" codec={asMoney(night)} {...field("buyIn")} />
          </>
        )}
        <Input
          label="Multiply its points by"
          codec={number(locale.value, 2, 0, 100)}
          {...field("multiplier")}
        />
        {night.state !== "counted" && (
          <Input
            label="Places"
            placeholder="No cap"
            hint="Later sign-ups wait for one."
            codec={optional(asCount())}
            {...field("cap")}
          />
        )}
      </div>
      {night.waitingList.length > 0 && <WaitingList night={night} send={send} />}
      {night.state === "playing" && night.results.length > 0 && <p>If the night ended now:</p>}
      <ol class="rows" aria-label="Results">
        <Paged items={night.results}>
          {(result) => <Result key={result.member} {...{ night, send, result }} />}
        </Paged>
      </ol>
      {!night.game && <NewResult night={night} send={send} />}
      <footer>
        <Button kind="danger" act={() => askToRemove(night)}>
          Take it out
        </Button>
      </footer>
    </>
  );
}

function WaitingList({ night, send }: Props) {
  function askToTurnAway(id: number, name: string): void {
    const path = { night_id: night.id, sign_up_id: id };
    askFirst(
      `Take ${name} off the waiting list?`,
      "They lose their place in it.",
      "Take them off",
      () => send(call("DELETE /api/v1/nights/{night_id}/waiting/{sign_up_id}", { path })),
    );
  }
  return (
    <section aria-label="Waiting list">
      <h3 class="label">Waiting list</h3>
      <ol class="rows">
        {night.waitingList.map(({ id, name }, at) => (
          <li key={id}>
            <span class="rank">{at + 1}</span>
            <div>{name}</div>
            <RemoveButton label={`Take ${name} off`} remove={() => askToTurnAway(id, name)} />
          </li>
        ))}
      </ol>
    </section>
  );
}

function setResult({ night, send }: Props, member: number, body: ResultChange) {
  const path = { night_id: night.id, member_id: member };
  return send(call("PATCH /api/v1/nights/{night_id}/results/{member_id}", { path, body }));
}

function Result(props: Props & { result: ResultLine }) {
  const { night, send, result } = props;
  const isOpen = useSignal(false);
  const field = (key: "place" | "knockouts" | "spent" | "won" | "points") => ({
    value: result[key] as number,
    save: (to: unknown) => setResult(props, result.member, { [key]: to }),
  });
  function askToRemove(): void {
    const path = { night_id: night.id, member_id: result.member };
    askFirst(`Remove ${result.name}’s result?`, "The others keep their places.", "Remove", () =>
      send(call("DELETE /api/v1/nights/{night_id}/results/{member_id}", { path })),
    );
  }
  return (
    <li class="result">
      <span class="rank">{`${result.tied ? "=" : ""}${result.place ?? "–"}`}</span>
      <div>
        <b>{result.name}</b>
        <small>{result.working}</small>
      </div>
      <b class="points">{result.points === null ? "–" : writePoints(result.points)}</b>
      {!night.game && (
        <Button
          kind="quiet"
          aria-label={`Edit ${result.name}`}
          aria-expanded={isOpen.value}
          act={() => (isOpen.value = !isOpen.value)}
        >
          Edit
        </Button>
      )}
      {isOpen.value && (
        <fieldset class="columns pairs">
          <Input label="Place" codec={optional(asCount())} {...field("place")} />
          {result.place === null && (
            <Input label="Points" codec={optional(asPoints())} {...field("points")} />
          )}
          <Input
            label="Knockouts"
            codec={number(locale.value, 0, 0, 100_000)}
            {...field("knockouts")}
          />
          <Input label="Spent" codec={asMoney(night)} {...field("spent")} />
          <Input label="Won" codec={asMoney(night)} {...field("won")} />
          <Button kind="danger" act={askToRemove}>
            Remove the result
          </Button>
        </fieldset>
      )}
    </li>
  );
}

function NewResult(props: Props) {
  const { results } = props.night;
  const member = useSignal<MemberView | undefined>(undefined);
  const place = useSignal(results.length + 1);
  async function add(): Promise<void> {
    if (member.value && (await setResult(props, member.value.id, { place: place.value })))
      member.value = undefined;
  }
  return (
    <Fold title="Add a result">
      <MemberPicker label="Member" chosen={member} except={results.map((one) => one.member)} />
      <div class="toolbar picking">
        <Input eager label="Their place" codec={asCount()} {...bind(place)} />
        <Button disabled={!member.value} act={add}>
          Add the result
        </Button>
      </div>
    </Fold>
  );
}

function askToRemove({ id, name, game, state, waiting }: NightView): void {
  const lost = game
    ? "The game stays with its owner, and can be added again."
    : "Its results go for good.";
  const list = state !== "counted" && waiting ? " Its waiting list goes for good." : "";
  askFirst(`Take ${name} out of the season?`, lost + list, "Take it out", () =>
    change(call("DELETE /api/v1/nights/{night_id}", { path: { night_id: id } })),
  );
}
