/** The game's chips. Every change is saved as it is made, and can be undone like any other. */

import { ImagePlus, Plus, Trash2 } from "lucide";
import { type GameCommand, inTurn } from "../../api/commands.ts";
import type { Chip, ChipSet } from "../../api/generated/wire.ts";
import type { LiveGame } from "../../live/live-game.ts";
import { unusedChipColour } from "../../parts/chip-colours.ts";
import type { GameCommands } from "../../parts/game-commands.ts";
import { openLibrary } from "../../parts/media/library.tsx";
import { chipDisc } from "../../stage/cells/chips.ts";
import { button, icon, named, singleClick } from "../../ui/buttons.ts";
import { el, fill } from "../../ui/dom.ts";

const MAX_CHIPS = 20;

const worth = (chip: Chip) => Number(chip.value);
const inOrder = (chips: Chip[]) =>
  JSON.stringify(
    [...chips].sort((a, b) => worth(a) - worth(b)).map((c) => [c.value, c.colour, c.photo ?? null]),
  );

export function startChipSet(live: LiveGame, commands: GameCommands, sets: ChipSet[]): HTMLElement {
  const panel = el("section", { id: "chip-set", class: "card" });
  let chips: Chip[] | undefined;
  let sending = Promise.resolve();
  let shown: unknown;

  /** Changes are queued, so that the last one made is the last to arrive. */
  function save(changed: Chip[], news?: string): void {
    chips = changed;
    sending = inTurn(async () => {
      const command: GameCommand = { type: "configure", settings: { chips: changed } };
      if (!(await commands.act(command, news))) void follow();
    });
  }

  function replace(changed: Chip[], news?: string): void {
    save(changed, news);
    draw();
  }

  /** The rows are redrawn only if the server's chips differ, so that typing is not interrupted. */
  async function follow(): Promise<void> {
    const sent = sending;
    await sent;
    const stored = (await commands.read())?.settings.chips;
    if (!stored || sent !== sending || (chips && inOrder(stored) === inOrder(chips))) return;
    chips = stored;
    draw();
  }

  function add(): void {
    const all = chips ?? [];
    const highest = Math.max(0, ...all.map(worth));
    const value =
      highest * (String(highest).startsWith("1") ? 5 : String(highest).startsWith("25") ? 4 : 2) ||
      25;
    replace([...all, { value, colour: unusedChipColour(all), photo: null }]);
    panel.querySelector<HTMLInputElement>("li:last-child [type=number]")?.select();
  }

  function row(first: Chip, index: number): HTMLElement {
    const now = () => chips?.[index] ?? first;
    const disc = el("span", { class: "disc" });
    const paint = (change?: Partial<Chip>) =>
      fill(disc, chipDisc({ photo: null, ...now(), ...change }));
    const change = (to: Partial<Chip>) => {
      save((chips ?? []).map((chip, at) => (at === index ? { ...chip, ...to } : chip)));
      paint();
    };
    const value = el("input", { type: "number", min: "0.01", step: "0.01", required: true });
    value.value = String(first.value);
    value.onchange = () => value.reportValidity() && change({ value: value.valueAsNumber });
    const colour = el("input", { type: "color", value: first.colour });
    colour.oninput = () => paint({ colour: colour.value });
    colour.onchange = () => change({ colour: colour.value });
    const photo = () =>
      openLibrary({
        kind: "image",
        current: now().photo,
        optional: true,
        chosen: (ref) => change({ photo: ref ?? null }),
      });
    const remove = singleClick(() => {
      const others = (chips ?? []).filter((_, at) => at !== index);
      replace(others, `Removed the ${worth(now()).toLocaleString()} chip`);
    });
    const which = `chip ${index + 1}`;
    paint();
    return el(
      "li",
      {},
      disc,
      named(value, `Value of ${which}`),
      named(colour, `Colour of ${which}`),
      named(button("", photo, icon(ImagePlus), "Photo"), `Photo of ${which}`),
      named(button("quiet", remove, icon(Trash2)), `Remove ${which}`),
    );
  }

  function draw(): void {
    const all = chips ?? [];
    const start = (set: ChipSet) =>
      el(
        "button",
        { class: "choice", onclick: singleClick(() => replace(set.chips)) },
        set.name,
        el("span", { class: "stage-chips" }, ...set.chips.map(sample)),
      );
    const more = button(
      "",
      add,
      icon(Plus),
      all.length < MAX_CHIPS ? "Add a chip" : `At most ${MAX_CHIPS} chips`,
    );
    more.disabled = all.length >= MAX_CHIPS;
    fill(
      panel,
      el(
        "p",
        { class: "muted" },
        all.length
          ? "Layouts with a chip legend show these."
          : "Show the room what each chip is worth. Start from a usual set, or add your own.",
      ),
      all.length
        ? el("ul", { class: "rows" }, ...all.map(row))
        : el("div", { class: "columns" }, ...sets.map(start)),
      el("div", { class: "toolbar" }, more),
    );
  }

  live.watch(({ scene }) => {
    if (scene.structure !== shown) void follow();
    shown = scene.structure;
  });
  return panel;
}

function sample(chip: Chip): HTMLElement {
  return el("div", {}, chipDisc({ ...chip, photo: null }), worth(chip).toLocaleString());
}
