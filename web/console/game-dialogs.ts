/** The game page's questions. */

import type { Commands } from "../display/commands.ts";
import { askFirst, openDialog } from "../ui/dialog.ts";
import { el } from "../ui/dom.ts";

const MOST_NAMED = 10;

function askFor(
  title: string,
  label: string,
  input: HTMLInputElement,
  send: () => Promise<unknown>,
): void {
  const footer = el("footer", {}, el("button", { class: "button primary" }, "Change"));
  const form = el("form", {}, el("label", { class: "field" }, label, input), footer);
  const dialog = openDialog(title, form);
  form.onsubmit = async (event) => {
    event.preventDefault();
    if (await send()) dialog.close();
  };
  input.select();
  input.focus();
}

export async function askToRename(commands: Commands): Promise<void> {
  const game = await commands.read();
  if (!game) return;
  const input = el("input", { value: game.name, required: true, maxLength: 120 });
  askFor("Rename the game", "Name", input, () =>
    commands.send({ type: "rename", name: input.value }),
  );
}

export async function askForEntries(commands: Commands): Promise<void> {
  const game = await commands.read();
  if (!game) return;
  const input = el("input", {
    type: "number",
    min: "0",
    required: true,
    value: `${game.players.length}`,
  });
  const label = "Entries in all. Only unnamed ones are added or removed.";
  askFor("Correct the count", label, input, () =>
    commands.send({ type: "set_entries", count: input.valueAsNumber }),
  );
}

export function askToRestart(commands: Commands): void {
  const detail =
    "The clock returns to the first level. Rebuys, knockouts and unnamed entries are cleared; named players stay.";
  askFirst("Restart the game?", detail, "Restart the game", () =>
    commands.act({ type: "restart" }),
  );
}

export async function askToFinish(commands: Commands): Promise<void> {
  const playing = (await commands.read())?.players.filter((player) => player.place === null);
  if (!playing) return;
  const finish = () => commands.act({ type: "finish" });
  if (playing.length < 2) return void finish();
  const names = playing
    .map((player) => player.name)
    .filter(Boolean)
    .slice(0, MOST_NAMED);
  const others = playing.length - names.length;
  const who = [...names, ...(others ? [`${others} ${names.length ? "more" : "players"}`] : [])];
  askFirst(
    "End the game?",
    `Still in, and given no place: ${who.join(", ")}.`,
    "End it now",
    finish,
  );
}
