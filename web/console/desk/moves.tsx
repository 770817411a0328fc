/** Feltcast proposes, and the host sees who would move before agreeing. */

import { useSignal, useSignalEffect } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import type { Command } from "../../display/commands.ts";
import type { Moves, Proposal } from "../../generated/wire.ts";
import { call } from "../../ui/api.ts";
import { Button, type Closing, openSheet } from "../../ui/pieces.tsx";
import { commands, game, playing } from "./state.ts";

const newSeed = () => crypto.getRandomValues(new Uint32Array(1))[0];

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

function open({ command, table, to }: Proposal): void {
  if (command === "break_table") openBreak(table ?? 0);
  else if (command === "final_table") openDraw("The final table", { type: command });
  else
    openSheet("Balance the tables", ({ close }) => (
      <Balancing from={table ?? 0} to={to ?? 0} close={close} />
    ));
}

export const openBreak = (table: number) =>
  openDraw(`Break table ${table}`, { type: "break_table", table });

function openDraw(title: string, command: Command): void {
  openSheet(title, ({ close }) => {
    const seed = useMemo(newSeed, []);
    return <Confirm make={() => ({ ...command, seed })} close={close} />;
  });
}

function Balancing({ from, to, close }: { from: number; to: number } & Closing) {
  const buttons = useSignal<Record<number, number>>(
    playing.value.some(({ table }) => table === to) ? {} : { [to]: 1 },
  );
  const make = () => {
    const { [from]: button, [to]: toButton } = buttons.value;
    return button && toButton ? { type: "balance_tables", button, toButton } : undefined;
  };
  return (
    <Confirm make={make} close={close}>
      {[from, to].map((table) => (
        <fieldset key={table} class="buttons">
          <legend>Where is the button at table {table}?</legend>
          {Array.from({ length: game.value.seats }, (_, at) => (
            <Button
              key={at}
              kind={buttons.value[table] === at + 1 ? "primary" : ""}
              act={() => {
                buttons.value = { ...buttons.value, [table]: at + 1 };
              }}
            >
              {at + 1}
            </Button>
          ))}
        </fieldset>
      ))}
    </Confirm>
  );
}

/** The moves are worked out again whenever the game changes, and only those shown can be made. */
function Confirm(props: { make(): Command | undefined; children?: ComponentChildren } & Closing) {
  const shown = useSignal<{ command: Command; moves: Moves } | string>("");
  useSignalEffect(() => {
    const body = game.value && props.make();
    let wanted = true;
    const show = (result: typeof shown.value) => {
      if (wanted) shown.value = result;
    };
    show("");
    if (body) {
      call<Moves>("POST", `${commands.path}/moves`, { csrf: commands.manager.csrf, body }).then(
        (moves) => show({ command: { ...body, version: moves.version }, moves }),
        (error: Error) => show(error.message),
      );
    }
    return () => {
      wanted = false;
    };
  });
  const now = shown.value;
  const ready = typeof now === "string" ? undefined : now;
  return (
    <>
      {props.children}
      {!ready && now && <p class="warning">{now}</p>}
      <table aria-label="Moves">
        {ready?.moves.moves.map(({ player, name, table, seat }) => (
          <tr key={player}>
            <td>
              <b>{name}</b>
            </td>
            <td>
              Table {table}, seat {seat}
            </td>
          </tr>
        ))}
      </table>
      <Button
        kind="primary"
        disabled={!ready}
        act={async () => ready && (await commands.act(ready.command)) && props.close()}
      >
        Confirm
      </Button>
    </>
  );
}
