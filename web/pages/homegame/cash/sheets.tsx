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
import { _, pgettext } from "../../../words/index.ts";
import { inMinorUnits, labelled, optionsOf } from "../chips/sets.ts";
import { askToDelete, SendingForm } from "../sending.tsx";
import { type Bank, cash, pathOf, send } from "./bank.ts";

export function openTableLink(link: SharedLink): void {
  openSheet(_("Show the table"), () => (
    <>
      <p>{_("Whoever has this link sees the ledger as it changes, and cannot change it.")}</p>
      <LinkQr link={link} />
      <LinkField label={_("Read-only link")} link={link} />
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
        verb={_("Rename")}
        danger={{ label: _("Remove with their entries"), act: remove }}
      >
        <Input eager label={_("Name")} codec={requiredText} {...bind(name)} />
      </SendingForm>
    );
  });
}

export function askToDeleteTable(bank: Bank): void {
  askToDelete({
    name: bank.view.peek().name,
    detail: _("It goes for good, with its players and its ledger, and its link stops working."),
    remove: () => call("DELETE /api/v1/cash-games/{game_id}", { path: pathOf(bank) }),
    onward: bank.account ? "/cash" : "/cash/take",
  });
}

export function openSetup(bank: Bank): void {
  const game = bank.view.peek();
  const sets = labelled(bank.chipSets);
  const asNow = game.chips.map(({ value }) => cash(value, game)).join(" · ") || _("No chips");
  const options = optionsOf(sets);
  const [before, linked, after] = _("Make a set of your own in <a>Cash-Up</a>.").split(/<\/?a>/);
  const remove = () => askToDeleteTable(bank);

  openSheet(pgettext("a cash game’s settings", "Setup"), ({ close }) => {
    const form = useSignal({ name: game.name, buyIn: game.buyIn, label: "" });

    function save(): Promise<void> {
      const { name, buyIn, label } = form.value;
      const set = sets.get(label);
      const chips = set && inMinorUnits(set, game.minorUnits);
      return send(bank, { type: "configure", name, buyIn, chips }).then(close);
    }

    return (
      <SendingForm submit={save} verb={_("Save")} danger={{ label: _("Delete game"), act: remove }}>
        <Input eager label={_("Name")} codec={requiredText} {...bindKey(form, "name")} />
        <Input
          eager
          label={_("Usual buy-in")}
          codec={required(money(moneyFormatOf(game)))}
          {...bindKey(form, "buyIn")}
        />
        <Select
          label={_("Chip set")}
          options={[["", asNow], ...options]}
          {...bindKey(form, "label")}
        />
        <small>
          {before}
          <a href="/cash-up">{linked}</a>
          {after}
        </small>
      </SendingForm>
    );
  });
}
