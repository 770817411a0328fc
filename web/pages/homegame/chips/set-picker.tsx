/** Choosing a chip set, and making one's own. */

import { Plus } from "lucide";
import { useState } from "preact/hooks";
import type { SavedChips } from "../../../api/generated/wire.ts";
import { unusedChipColour } from "../../../parts/chip-colours.ts";
import { number, optional, requiredText } from "../../../ui/amounts.ts";
import { Button, openSheet, type SheetProps } from "../../../ui/components.tsx";
import { Input, Select } from "../../../ui/fields.tsx";
import { RemoveButton } from "../../../ui/icon.tsx";
import { toast } from "../../../ui/toast.ts";
import { _, pgettext } from "../../../words/index.ts";
import { SendingForm } from "../sending.tsx";
import { keep, optionsOf, ownSets } from "./sets.ts";

const MAX_CHIPS = 20;
const CHIP_VALUE = optional(number(navigator.language, 2, 0.01, 1_000_000));

export function SetPicker(props: {
  sets: Map<string, SavedChips>;
  value: string;
  choose(label: string): void;
}) {
  const { sets, value, choose } = props;
  const set = sets.get(value) ?? { name: "", chips: [] };
  const edit = () =>
    openSheet(_("Your chip set"), ({ close }) => <Editor set={set} saved={choose} close={close} />);
  return (
    <div class="toolbar picking">
      <Select label={_("Chip set")} value={value} options={optionsOf(sets)} save={choose} />
      <Button act={edit}>{_("Edit chips")}</Button>
    </div>
  );
}

type Row = { key: number; colour: string; value: number | null };

type EditorProps = SheetProps & { set: SavedChips; saved(name: string): void };

function Editor({ set, saved, close }: EditorProps) {
  const isOwn = ownSets.value.includes(set);
  const [name, setName] = useState(isOwn ? set.name : _("My chips"));
  const [rows, setRows] = useState(set.chips.map((chip, key): Row => ({ ...chip, key })));
  const change = (key: number, changes: Partial<Row>) =>
    setRows((old) => old.map((row) => (row.key === key ? { ...row, ...changes } : row)));

  function add(): void {
    const colour = unusedChipColour(rows);
    setRows([...rows, { key: (rows.at(-1)?.key ?? 0) + 1, colour, value: null }]);
  }

  function save(): void {
    const chips = rows.flatMap(({ value, colour }) => (value ? [{ value, colour }] : []));
    if (!chips.length) throw new Error(_("Give at least one chip a value."));
    if (new Set(chips.map(({ value }) => value)).size < chips.length) {
      throw new Error(_("Two chips have the same value."));
    }
    if (ownSets.value.some((other) => other !== set && other.name === name)) {
      throw new Error(_("You have another set called {name}. Choose a different name.", { name }));
    }
    keep({ name, chips: chips.sort((a, b) => a.value - b.value) });
    saved(name);
    close();
  }

  function forget(): void {
    keep({ name: set.name, chips: [] });
    close();
    const undo = () => {
      keep(set);
      toast(pgettext("a chip set", "{name} is back", { name: set.name }));
    };
    toast(pgettext("a chip set", "Forgot {name}", { name: set.name }), {
      label: _("Undo"),
      act: undo,
    });
  }

  const danger = isOwn ? { label: _("Forget this set"), act: forget } : undefined;
  return (
    <SendingForm submit={save} verb={_("Save set")} danger={danger}>
      <Input
        eager
        label={_("Name of the set")}
        hint={_("It is remembered in this browser.")}
        codec={requiredText}
        value={name}
        save={setName}
      />
      <div class="chip-rows">
        {rows.map(({ key, colour, value }, index) => (
          <div key={key} class="chip-edit">
            <input
              type="color"
              aria-label={_("Colour of chip {number}", { number: index + 1 })}
              value={colour}
              onInput={(event) => change(key, { colour: event.currentTarget.value })}
            />
            <Input
              bare
              eager
              label={_("Value of chip {number}", { number: index + 1 })}
              codec={CHIP_VALUE}
              value={value}
              save={(value) => change(key, { value })}
            />
            <RemoveButton
              label={_("Remove chip {number}", { number: index + 1 })}
              remove={() => setRows(rows.filter((row) => row.key !== key))}
            />
          </div>
        ))}
        <Button icon={Plus} disabled={rows.length >= MAX_CHIPS} act={add}>
          {_("Add a chip")}
        </Button>
      </div>
    </SendingForm>
  );
}
