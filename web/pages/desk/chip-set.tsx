/** The game's chips. Every change is saved as it is made, and can be undone like any other. */

import { computed, signal } from "@preact/signals";
import { ImagePlus, Plus, Trash2 } from "lucide";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Chip, ChipSet, GameBoot } from "../../api/generated/wire.ts";
import { unusedChipColour } from "../../parts/chip-colours.ts";
import { commands, settings } from "../../parts/game/state.ts";
import { openLibrary } from "../../parts/media/library.tsx";
import { chipDisc } from "../../stage/cells/chips.ts";
import { singleClick } from "../../ui/buttons.ts";
import { Button, RawDom } from "../../ui/components.tsx";

const MAX_CHIPS = 20;

const inOrder = (chips: Chip[]) =>
  `${chips.toSorted((a, b) => a.value - b.value).map((c) => [c.value, c.colour, c.photo])}`;
const named = (name: string) => ({ "aria-label": name, title: name });

const edited = signal<Chip[]>([]);
const unsaved = signal(0);
/** The server sorts the chips, but the rows keep their order so that none moves while in use. */
const chips = computed(() => {
  const stored = settings.value.chips;
  return unsaved.value || inOrder(stored) === inOrder(edited.value) ? edited.value : stored;
});

/** `change` is made to the stored chips too, so that it keeps what another host has done. */
async function save(change: (all: Chip[]) => Chip[], news = "Chips changed"): Promise<void> {
  edited.value = change(chips.value);
  unsaved.value++;
  await commands.sendInTurn(
    () => ({ type: "configure", settings: { chips: change(settings.peek().chips) } }),
    news,
  );
  unsaved.value--;
}

/** A chip is known by its value. */
const replacing = (chip: Chip, make: (now: Chip) => Chip[]) => (all: Chip[]) => {
  if (all.some(({ value }) => value === chip.value))
    return all.flatMap((one) => (one.value === chip.value ? make(one) : one));
  throw new Error(`Someone else has changed or removed the ${chip.value.toLocaleString()} chip.`);
};

const startingWith = (set: ChipSet) => (all: Chip[]) => {
  if (all.length) throw new Error("Someone else has just set up the chips.");
  return set.chips;
};

export function ChipsTab({ boot }: { boot: GameBoot }) {
  const all = chips.value;
  const full = all.length >= MAX_CHIPS;
  const added = useRef<Chip>();
  function add(): void {
    const highest = Math.max(0, ...all.map(({ value }) => value));
    const step = `${highest}`.startsWith("1") ? 5 : `${highest}`.startsWith("25") ? 4 : 2;
    const chip = { value: highest * step || 25, colour: unusedChipColour(all) };
    added.current = chip;
    void save((now) => [...now, chip]);
  }
  return (
    <section id="chip-set" class="card">
      <p class="muted">
        {all.length
          ? "Layouts with a chip legend show these."
          : "Show the room what each chip is worth. Start from a usual set, or add your own."}
      </p>
      {all.length ? (
        <ul class="rows">
          {all.map((chip, index) => (
            <Row key={index} chip={chip} index={index} isNew={chip === added.current} />
          ))}
        </ul>
      ) : (
        <div class="columns">{boot.chipSets.map(usualSet)}</div>
      )}
      <div class="toolbar">
        <Button icon={Plus} disabled={full} act={add}>
          {full ? `At most ${MAX_CHIPS} chips` : "Add a chip"}
        </Button>
      </div>
    </section>
  );
}

function usualSet(set: ChipSet) {
  return (
    <button type="button" class="choice" onClick={singleClick(() => save(startingWith(set)))}>
      {set.name}
      <span class="stage-chips">
        {set.chips.map(({ value, colour }) => (
          <div key={value}>
            <Disc colour={colour} />
            {value.toLocaleString()}
          </div>
        ))}
      </span>
    </button>
  );
}

function Disc({ colour, photo = null }: Omit<Chip, "value">) {
  return <RawDom key={colour + photo} class="disc" make={() => chipDisc({ colour, photo })} />;
}

function Row({ chip, index, isNew }: { chip: Chip; index: number; isNew: boolean }) {
  // What is being typed or picked, which a redraw must not wipe.
  const [draft, setDraft] = useState<{ value?: string; colour?: string }>({});
  const { value, colour, photo } = { ...chip, ...draft };
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => void (isNew && input.current?.select()), []);

  function change(to: Partial<Chip>): void {
    setDraft({});
    void save(replacing(chips.value[index] ?? chip, (now) => [{ ...now, ...to }]));
  }
  const choosePhoto = () =>
    openLibrary({
      kind: "image",
      current: photo,
      optional: true,
      chosen: (ref) => change({ photo: ref ?? null }),
    });
  const remove = () =>
    save(
      replacing(chip, () => []),
      `Removed the ${chip.value.toLocaleString()} chip`,
    );
  const which = `chip ${index + 1}`;
  return (
    <li>
      <Disc colour={colour} photo={photo} />
      <input
        {...named(`Value of ${which}`)}
        ref={input}
        type="number"
        min="0.01"
        step="0.01"
        required
        value={value}
        onInput={(event) => setDraft({ value: event.currentTarget.value })}
        onChange={({ currentTarget: field }) =>
          field.reportValidity() && change({ value: field.valueAsNumber })
        }
      />
      <input
        {...named(`Colour of ${which}`)}
        type="color"
        value={colour}
        onInput={(event) => setDraft({ colour: event.currentTarget.value })}
        onChange={(event) => change({ colour: event.currentTarget.value })}
      />
      <Button {...named(`Photo of ${which}`)} icon={ImagePlus} act={choosePhoto}>
        Photo
      </Button>
      <Button {...named(`Remove ${which}`)} kind="quiet" icon={Trash2} act={remove} />
    </li>
  );
}
