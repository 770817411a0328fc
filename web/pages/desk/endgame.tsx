/** Hand for hand, several out at once, and deals. */

import { computed, signal, useSignal } from "@preact/signals";
import { call } from "../../api/client.ts";
import type { AcceptDeal, DealTerms } from "../../api/generated/wire.ts";
import {
  asMoney,
  asNumber,
  cash,
  commands,
  game,
  live,
  moment,
  playing,
} from "../../parts/game/state.ts";
import { byName, isKnown } from "../../parts/picker.ts";
import { bind, bindKey } from "../../ui/bind.ts";
import { Button, Form, openSheet, Paged, type SheetProps } from "../../ui/components.tsx";
import { askFirst } from "../../ui/dialog.ts";
import { Input, Select, Switch } from "../../ui/fields.tsx";
import { ago } from "../../ui/time.ts";
import { useAnswer } from "../../ui/use-answer.ts";
import { openChipCounts } from "./chip-counts.tsx";
import { type Stacks, useStackFields } from "./stack-fields.tsx";

const MAX_IN_A_DEAL = 14;
const METHODS: [AcceptDeal["method"], string][] = [
  ["icm", "ICM"],
  ["chips", "Chip chop"],
  ["even", "Even split"],
];
/** Chip races change the total a little. A larger difference than this share is probably a typo. */
const CHIP_COUNT_TOLERANCE = 0.05;
/** A few hands can turn a count upside down. */
const FRESH_COUNT_MS = 5 * 60_000;

/** Counting stacks takes minutes, so the figures are kept when the sheet closes. */
const draft = { stacks: signal<Stacks>({}), leftOver: signal(0), whole: signal(false) };
/** For each player, the count that was last put in the draft. */
const countTaken = new Map<string, string>();

export function canDeal(): boolean {
  const { facts, leftToPlayFor, payouts } = game.value;
  if (facts.preGame || facts.gameOver || leftToPlayFor || !payouts.length) return false;
  return playing.value.length > 1 && playing.value.length <= MAX_IN_A_DEAL;
}

/** A new count replaces what was typed before it. */
export function openDeal(): void {
  for (const { id, stack, countedMs } of playing.value) {
    const count = stack ? `${stack} at ${countedMs}` : "";
    if (count !== (countTaken.get(id) ?? "")) bindKey(draft.stacks, id).save(stack);
    countTaken.set(id, count);
  }
  openSheet("Make a deal", Deal, "broad");
}

function staleCount(): string {
  const times = playing.value.flatMap(({ id, stack, countedMs }) =>
    stack && countedMs && stack === draft.stacks.value[id] ? [countedMs] : [],
  );
  const age = live.now() - Math.min(...times);
  return age > FRESH_COUNT_MS ? `Stacks here are from a count ${ago(age)}.` : "";
}

const openSeveralOut = () => openSheet("Several out on one hand", SeveralOut);
const setHandForHand = (on: boolean) => commands.send({ type: "hand_for_hand", on });

const onBreak = computed(() => moment.value.fact("onBreak"));
/** Two hosts may see the same hand end. */
const handPlayed = () => commands.act({ type: "hand_played", was: moment.value.clock.secondsLeft });

export function HandForHand() {
  const { facts, tables, handForHand } = game.value;
  if (handForHand) {
    const reason = facts.inTheMoney
      ? "The bubble has burst."
      : tables.length < 2 && "One table is left.";
    const state = onBreak.value ? "Hand for hand goes on after the break." : "Hand for hand";
    return (
      <div class="warning notice">
        <b>{reason ? `${reason} End hand for hand?` : state}</b>
        <div class="toolbar even">
          {!onBreak.value && (
            <Button kind={reason ? "" : "primary"} act={handPlayed}>
              Hand played, −2m
            </Button>
          )}
          <Button act={openSeveralOut}>Several out</Button>
          <Button kind={reason ? "primary" : ""} act={() => setHandForHand(false)}>
            End it
          </Button>
        </div>
      </div>
    );
  }
  if (!facts.bubble || tables.length < 2) return null;
  return (
    <p class="warning notice">
      <b>This is the bubble.</b>
      <Button act={() => setHandForHand(true)}>Play hand for hand</Button>
    </p>
  );
}

export function EndgameTools() {
  const { facts, tables, handForHand } = game.value;
  if (facts.preGame || facts.gameOver) return null;
  const play = async () => (await setHandForHand(true)) && location.assign("#run");
  return (
    <div class="toolbar even">
      <Button act={openChipCounts}>Count chips</Button>
      <Button act={openSeveralOut}>Several out at once</Button>
      {tables.length > 1 && !handForHand && <Button act={play}>Hand for hand</Button>}
      {canDeal() && <Button act={openDeal}>Make a deal</Button>}
    </div>
  );
}

function SeveralOut({ close }: SheetProps) {
  const ticked = useSignal<Record<string, boolean>>({});
  const chosen = useSignal("");
  const stacks = useStackFields(useSignal<Stacks>({}));
  const players = playing.value.toSorted(byName);
  const isIn = new Set(players.map(({ id }) => id));
  const going = Object.keys(ticked.value).filter((id) => ticked.value[id] && isIn.has(id));
  const rivals = players.filter((one) => isKnown(one) && !going.includes(one.id));
  const by = rivals.find(({ id }) => id === chosen.value)?.id;
  const { handForHand, tables } = game.value;
  const byTable = handForHand && tables.length > 1;
  const tableOf = (id: string) => players.find((one) => one.id === id)?.table;
  // The stack of the only player out at a table decides nothing.
  const compared = going.filter(
    (id) => !byTable || going.some((other) => other !== id && tableOf(other) === tableOf(id)),
  );
  const tick = (id: string, on: boolean) => {
    bindKey(ticked, id).save(on);
    bindKey(stacks.rejected, id).save(false); // its field goes, with the text in it
  };
  async function bust(): Promise<void> {
    const hand = { players: going, stacks: stacks.of(compared), by };
    const rule = tables.length > 1 ? { handForHand } : {};
    if (await commands.act({ type: "bust_together", ...hand, ...rule })) close();
    else await commands.read(); // this page may be behind, and showing the wrong rule
  }
  return (
    <Form submit={bust}>
      <p>
        {byTable
          ? "Play is hand for hand, so players at different tables tie, whatever their stacks. At the same table, the"
          : "The"}{" "}
        larger stack as the hand began finishes higher. Equal stacks, or none, tie. Tied players
        split their prizes.
      </p>
      <ul class="ticks scrolling stacks">
        <Paged items={players}>
          {(player) => (
            <li key={player.id}>
              <Switch
                label={player.label}
                hint={tables.length > 1 ? `Table ${player.table}` : undefined}
                value={ticked.value[player.id]}
                save={(on) => tick(player.id, on)}
              />
              {compared.includes(player.id) && stacks.field(player.id, player.label)}
            </li>
          )}
        </Paged>
      </ul>
      {rivals.length > 0 && (
        <Select
          label="Knocked out by"
          options={[
            ["", "Not known"],
            ...rivals.map(({ id, label }): [string, string] => [id, label]),
          ]}
          value={by ?? ""}
          save={bind(chosen).save}
        />
      )}
      <Button
        kind="primary"
        disabled={going.length < 2 || compared.some((id) => stacks.rejected.value[id])}
      >
        Bust {going.length || "them"}
      </Button>
    </Form>
  );
}

function Deal({ close }: SheetProps) {
  const stacks = useStackFields(draft.stacks);
  const leftOverIsValid = useSignal(true);
  const { leftOver, whole } = draft;
  const players = playing.value.toSorted(byName);
  const terms = (): DealTerms => ({
    stacks: stacks.of(playing.value.map(({ id }) => id)),
    leftToPlayFor: leftOver.value,
    whole: whole.value,
  });
  const isComplete = () =>
    leftOverIsValid.value && playing.value.every(({ id }) => draft.stacks.value[id]);
  const { answer, failure } = useAnswer(
    () => (isComplete() ? terms() : undefined),
    (body) => call("POST /api/v1/games/{game_id}/deals", { path: commands.path, body }),
  );
  const offers = answer?.offers;
  const counted = Object.values(terms().stacks).reduce((sum, chips) => sum + chips, 0);
  const inPlay = Number(game.value.facts["chips.total"]);
  const mismatch =
    offers && inPlay && Math.abs(counted - inPlay) > CHIP_COUNT_TOLERANCE * inPlay
      ? `The stacks total ${asNumber().write(counted)}, but ${asNumber().write(inPlay)} chips are in play.`
      : "";
  const doubt = [mismatch, staleCount()].filter(Boolean).join(" ");
  function accept(method: AcceptDeal["method"]): void {
    const command: AcceptDeal = { type: "accept_deal", method, ...terms() };
    const send = async () => (await commands.act(command)) && close();
    if (doubt) askFirst("Check the stacks", doubt, "Accept anyway", send);
    else void send();
  }
  return (
    <>
      <Input
        eager
        label="Left to play for"
        hint="It goes to the winner. With nothing left, accepting ends the game in order of stacks."
        codec={asMoney()}
        {...bind(leftOver)}
        judged={(valid) => {
          leftOverIsValid.value = valid;
          if (!valid) leftOver.value = 0;
        }}
      />
      {game.value.minorUnits > 1 && (
        <Switch label={`Round to the nearest ${cash(game.value.minorUnits)}`} {...bind(whole)} />
      )}
      <table class="deal" aria-label="Deals">
        <tr>
          <th>Stack</th>
          {METHODS.map(([, name]) => (
            <th key={name}>{name}</th>
          ))}
        </tr>
        {players.map((player) => (
          <tr key={player.id}>
            <td>
              <b>{player.label}</b>
              {stacks.field(player.id, player.label)}
            </td>
            {METHODS.map(([method]) => (
              <td key={method}>{offers ? cash(offers[method]?.[player.id] ?? 0) : "–"}</td>
            ))}
          </tr>
        ))}
        <tr>
          <td>
            <small>
              {asNumber().write(counted)} of {game.value.values["chips.total"]} chips
            </small>
          </td>
          {METHODS.map(([method, name]) => (
            <td key={method}>
              <Button aria-label={`Accept: ${name}`} disabled={!offers} act={() => accept(method)}>
                Accept
              </Button>
            </td>
          ))}
        </tr>
      </table>
      {failure && <p class="warning">{failure}</p>}
      {doubt && <p class="warning">{doubt}</p>}
    </>
  );
}
