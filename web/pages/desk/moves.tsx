/** Table moves. Feltcast proposes them, and the host sees who would move before agreeing. */

import { type Signal, useComputed, useSignal, useSignalEffect } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { call, Refused } from "../../api/client.ts";
import type { BalanceTables, BreakTable, FinalTable, Proposal } from "../../api/generated/wire.ts";
import { commands, game, playing } from "../../parts/game/state.ts";
import { counted } from "../../ui/amounts.ts";
import { bindKey } from "../../ui/bind.ts";
import { Button, openSheet, type SheetProps } from "../../ui/components.tsx";
import { useAnswer } from "../../ui/use-answer.ts";

const WHICH_BUTTON =
  "Give the button of the hand being played or just finished, before it moves on.";

const newSeed = () => crypto.getRandomValues(new Uint32Array(1))[0];
const seatedAt = (table: number) => playing.value.filter((one) => one.table === table).length;

export function Proposed() {
  const { proposal } = game.value;
  if (!proposal) return null;
  return (
    <p class="warning notice">
      <span>{proposal.words}</span>
      <Button kind="primary" act={() => open(proposal)}>
        {proposal.command === "balance_tables" ? "Choose" : "See the draw"}
      </Button>
    </p>
  );
}

function open({ command, table, to, also }: Proposal): void {
  if (command === "break_table") openBreak(table ?? 0, also);
  else if (command === "final_table") openDraw("The final table", { type: command, again: false });
  else if (to && !seatedAt(to))
    openSheet(`Fill table ${to}`, ({ close }) => <Filling table={to} close={close} />);
  else
    openSheet("Balance the tables", ({ close }) => (
      <Balancing from={table ?? 0} to={to ?? 0} close={close} />
    ));
}

export function openBreak(table: number, also: number[] = []): void {
  const title = also.length ? `Break ${also.length + 1} tables` : `Break table ${table}`;
  openDraw(title, { type: "break_table", table, also });
}

function openDraw(title: string, command: BreakTable | FinalTable): void {
  openSheet(title, ({ close }) => {
    const seed = useMemo(newSeed, []);
    return <Confirm make={() => ({ ...command, seed })} close={close} />;
  });
}

type Reseating = BalanceTables | BreakTable | FinalTable;

/** The seat that the button is on, by table. */
type Buttons = Signal<Record<number, number>>;

function Balancing({ from, to, close }: { from: number; to: number } & SheetProps) {
  const buttons: Buttons = useSignal({});
  const make = (): BalanceTables | undefined => {
    const { [from]: button, [to]: toButton } = buttons.value;
    if (!button || !toButton) return undefined;
    return { type: "balance_tables", table: from, button, toTable: to, toButton };
  };
  return (
    <Confirm make={make} close={close}>
      <p>{WHICH_BUTTON}</p>
      <WhereIsTheButton table={from} buttons={buttons} />
      <WhereIsTheButton table={to} buttons={buttons} />
    </Confirm>
  );
}

/**
 * Proposes moves until a new table is full enough. A new table has no dealer button to ask about.
 */
function Filling({ table, close }: { table: number } & SheetProps) {
  const buttons: Buttons = useSignal({});
  const from = useComputed(() => {
    const { proposal } = game.value;
    return proposal?.to === table ? proposal.table : undefined;
  });
  useSignalEffect(() => {
    if (!from.value) close();
  });
  const make = (): BalanceTables | undefined => {
    const button = from.value && buttons.value[from.value];
    if (!button) return undefined;
    return { type: "balance_tables", table: from.value, button, toTable: table, toButton: 1 };
  };
  return (
    <Confirm make={make} close={() => {}}>
      <p>
        The fullest table sends its next big blind, until they are even. Table {table} has{" "}
        <b>{counted(seatedAt(table), "player")}</b> so far. {WHICH_BUTTON}
      </p>
      {from.value && <WhereIsTheButton table={from.value} buttons={buttons} />}
    </Confirm>
  );
}

function WhereIsTheButton({ table, buttons }: { table: number; buttons: Buttons }) {
  const { value: chosen, save } = bindKey(buttons, table);
  return (
    <fieldset class="buttons">
      <legend>Where is the button at table {table}?</legend>
      {Array.from({ length: game.value.seats }, (_, at) => (
        <Button key={at} kind={chosen === at + 1 ? "primary" : ""} act={() => save(at + 1)}>
          {at + 1}
        </Button>
      ))}
    </fieldset>
  );
}

/**
 * The moves are worked out again whenever the game changes, and only those shown can be made. A
 * refusal may mean that this page is behind, so the game is then read again.
 */
function Confirm(
  props: { make(): Reseating | undefined; children?: ComponentChildren } & SheetProps,
) {
  // One change can arrive twice, as a response and over the socket. The second must not clear the
  // moves.
  const version = useComputed(() => game.value.version);
  const { answer: ready, failure } = useAnswer(
    () => (version.value ? props.make() : undefined),
    async (body) => {
      const asked = call("POST /api/v1/games/{game_id}/moves", { path: commands.path, body });
      asked.catch((error) => void (error instanceof Refused && commands.read()));
      return { ...body, moves: (await asked).moves };
    },
  );
  async function confirm(): Promise<void> {
    if (ready && (await commands.act(ready))) props.close();
    else await commands.read();
  }
  return (
    <>
      {props.children}
      {failure && <p class="warning">{failure}</p>}
      {failure && <Proposed />}
      <table aria-label="Moves">
        {ready?.moves.map(({ player, name, table, seat, fromTable, fromSeat }) => (
          <tr key={player}>
            <td>
              <b>{name}</b>
              <small class="muted moved-from">
                Now at table {fromTable}, seat {fromSeat}
              </small>
            </td>
            <td>
              Table {table}, seat {seat}
            </td>
          </tr>
        ))}
      </table>
      <Button kind="primary" disabled={!ready} act={confirm}>
        Confirm
      </Button>
    </>
  );
}
