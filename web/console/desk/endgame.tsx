/** Hand for hand, several out at once, and deals. */

import { useSignal, useSignalEffect } from "@preact/signals";
import { byName, labelOf } from "../../display/picker.ts";
import type { Deals } from "../../generated/wire.ts";
import { optional } from "../../ui/amounts.ts";
import { call } from "../../ui/api.ts";
import { Input, Switch } from "../../ui/fields.tsx";
import { Button, type Closing, Form, openSheet, Paged } from "../../ui/pieces.tsx";
import { asMoney, asNumber, cash, commands, game, playing } from "./state.ts";

const MOST_IN_A_DEAL = 14;
const METHODS = { icm: "ICM", chips: "Chip chop", even: "Even split" };

export function canDeal(): boolean {
  const { preGame, gameOver } = game.value.facts;
  return (
    !preGame && !gameOver && playing.value.length > 1 && playing.value.length <= MOST_IN_A_DEAL
  );
}

export const openDeal = () => openSheet("Make a deal", Deal, "broad");
export const openSeveralOut = () => openSheet("Several out on one hand", SeveralOut);

export function HandForHand() {
  const { facts, tables } = game.value;
  if (facts.handForHand) {
    return (
      <div class="warning notice">
        <b>Hand for hand</b>
        <div class="toolbar">
          <Button kind="primary" act={() => commands.act({ type: "hand_played" })}>
            Hand played, −2m
          </Button>
          <Button act={openSeveralOut}>Several out</Button>
          <Button act={() => commands.send({ type: "hand_for_hand", on: false })}>End it</Button>
        </div>
      </div>
    );
  }
  if (!facts.bubble || tables.length < 2) return null;
  return (
    <p class="warning notice">
      <b>This is the bubble.</b>
      <Button act={() => commands.send({ type: "hand_for_hand" })}>Play hand for hand</Button>
    </p>
  );
}

export function EndgameTools() {
  const { facts, tables } = game.value;
  if (facts.preGame || facts.gameOver) return null;
  return (
    <div class="toolbar even">
      <Button act={openSeveralOut}>Several out at once</Button>
      {tables.length > 1 && !facts.handForHand && (
        <Button
          act={async () =>
            (await commands.send({ type: "hand_for_hand" })) && location.assign("#run")
          }
        >
          Hand for hand
        </Button>
      )}
      {canDeal() && <Button act={openDeal}>Make a deal</Button>}
    </div>
  );
}

function useStacks() {
  const stacks = useSignal<Record<string, number | null>>({});
  const field = (id: string, name: string) => (
    <Input
      bare
      eager
      label={`Stack of ${name}`}
      placeholder="Stack"
      value={stacks.value[id] ?? null}
      codec={optional(asNumber(0, 1))}
      save={(chips) => {
        stacks.value = { ...stacks.value, [id]: chips };
      }}
    />
  );
  const of = (ids: string[]) =>
    Object.fromEntries(
      ids.filter((id) => stacks.value[id]).map((id) => [id, stacks.value[id] ?? 0]),
    );
  return { field, of };
}

function SeveralOut({ close }: Closing) {
  const going = useSignal<string[]>([]);
  const stacks = useStacks();
  const bust = async () =>
    (await commands.act({
      type: "bust_together",
      players: going.value,
      stacks: stacks.of(going.value),
    })) && close();
  return (
    <Form submit={bust}>
      <p>
        The larger stack, as the hand began, finishes higher. With no stacks they tie, and split
        their prizes.
      </p>
      <ul class="ticks scrolling stacks">
        <Paged items={playing.value.toSorted(byName)}>
          {(player) => (
            <li key={player.id}>
              <Switch
                label={labelOf(player)}
                value={going.value.includes(player.id)}
                save={(out) => {
                  going.value = out
                    ? [...going.value, player.id]
                    : going.value.filter((id) => id !== player.id);
                }}
              />
              {going.value.includes(player.id) && stacks.field(player.id, labelOf(player))}
            </li>
          )}
        </Paged>
      </ul>
      <Button kind="primary" disabled={going.value.length < 2}>
        Bust {going.value.length || "them"}
      </Button>
    </Form>
  );
}

function Deal({ close }: Closing) {
  const stacks = useStacks();
  const leftOver = useSignal(0);
  const answer = useSignal<Deals | string>("");
  const players = playing.value.toSorted(byName);
  const terms = () => ({
    stacks: stacks.of(playing.value.map(({ id }) => id)),
    leftToPlayFor: leftOver.value,
  });

  useSignalEffect(() => {
    const body = terms();
    let wanted = true;
    const show = (result: Deals | string) => {
      if (wanted) answer.value = result;
    };
    show("");
    if (Object.keys(body.stacks).length === playing.value.length) {
      call<Deals>("POST", `${commands.path}/deals`, { csrf: commands.manager.csrf, body }).then(
        show,
        (error: Error) => show(error.message),
      );
    }
    return () => {
      wanted = false;
    };
  });

  const offers = typeof answer.value === "string" ? undefined : answer.value.offers;
  const counted = Object.values(terms().stacks).reduce((sum, chips) => sum + chips, 0);
  const accept = async (method: string) =>
    (await commands.act({ type: "accept_deal", method, ...terms() })) && close();
  return (
    <>
      <table class="deal" aria-label="Deals">
        <tr>
          <th>Stack</th>
          {Object.values(METHODS).map((name) => (
            <th key={name}>{name}</th>
          ))}
        </tr>
        {players.map((player) => (
          <tr key={player.id}>
            <td>
              <b>{labelOf(player)}</b>
              {stacks.field(player.id, labelOf(player))}
            </td>
            {Object.keys(METHODS).map((method) => (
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
          {Object.entries(METHODS).map(([method, name]) => (
            <td key={method}>
              <Button aria-label={`Accept: ${name}`} disabled={!offers} act={() => accept(method)}>
                Accept
              </Button>
            </td>
          ))}
        </tr>
      </table>
      {!offers && answer.value && <p class="warning">{answer.value}</p>}
      <Input
        eager
        label="Left to play for"
        hint="It goes to the winner. With nothing left, accepting ends the game in order of stacks."
        value={leftOver.value}
        codec={asMoney()}
        save={(amount) => {
          leftOver.value = amount;
        }}
      />
    </>
  );
}
