/** The banker's less frequent jobs. */

import { useSignal } from "@preact/signals";
import { call } from "../../../api/client.ts";
import type { SharedLink } from "../../../api/generated/wire.ts";
import { LinkField, LinkQr, Reach } from "../../../parts/sharing.tsx";
import { money, moneyFormatOf, required, requiredText } from "../../../ui/amounts.ts";
import { bind, bindKey } from "../../../ui/bind.ts";
import { openSheet } from "../../../ui/components.tsx";
import { Input, Select } from "../../../ui/fields.tsx";
import { toastFailure } from "../../../ui/toast.ts";
import { inMinorUnits, labelled } from "../chips/sets.ts";
import { askToDelete, SendingForm } from "../sending.tsx";
import { type Bank, cash, pathOf, send } from "./bank.ts";

export function openTableLink(link: SharedLink): void {
  openSheet("Show the table", () => (
    <>
      <p>Whoever has this link sees the ledger as it changes, and cannot change it.</p>
      <LinkQr link={link} />
      <LinkField label="Read-only link" link={link} />
      <Reach link={link} />
    </>
  ));
}

export function openPlayer(bank: Bank, player: string): void {
  openSheet(player, ({ close }) => {
    const name = useSignal(player);
    const remove = () => send(bank, { type: "remove_player", player }).then(close, toastFailure);
    return (
      <SendingForm
        submit={() => send(bank, { type: "rename_player", player, name: name.value }).then(close)}
        verb="Rename"
        danger={{ label: "Remove with their entries", act: remove }}
      >
        <Input eager label="Name" codec={requiredText} {...bind(name)} />
      </SendingForm>
    );
  });
}

export function askToDeleteTable(bank: Bank): void {
  askToDelete({
    name: bank.view.peek().name,
    contents: "its players and its ledger",
    remove: () => call("DELETE /api/v1/cash-games/{game_id}", { path: pathOf(bank) }),
    onward: bank.account ? "/cash" : "/cash/take",
  });
}

export function openSetup(bank: Bank): void {
  const game = bank.view.peek();
  const sets = labelled(bank.chipSets);
  const asNow = game.chips.map(({ value }) => cash(value, game)).join(" · ") || "No chips";
  const options = [...sets.keys()].map((label): [string, string] => [label, label]);
  const remove = () => askToDeleteTable(bank);

  openSheet("Setup", ({ close }) => {
    const form = useSignal({ name: game.name, buyIn: game.buyIn, label: "" });

    function save(): Promise<void> {
      const { name, buyIn, label } = form.value;
      const set = sets.get(label);
      const chips = set && inMinorUnits(set, game.minorUnits);
      return send(bank, { type: "configure", name, buyIn, chips }).then(close);
    }

    return (
      <SendingForm submit={save} verb="Save" danger={{ label: "Delete game", act: remove }}>
        <Input eager label="Name" codec={requiredText} {...bindKey(form, "name")} />
        <Input
          eager
          label="Usual buy-in"
          codec={required(money(moneyFormatOf(game)))}
          {...bindKey(form, "buyIn")}
        />
        <Select label="Chip set" options={[["", asNow], ...options]} {...bindKey(form, "label")} />
        <small>
          Make a set of your own in <a href="/cash-up">Cash-Up</a>.
        </small>
      </SendingForm>
    );
  });
}
