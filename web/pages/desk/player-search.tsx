/** The one field that both finds a player and adds one. */

import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import type { Register } from "../../api/generated/wire.ts";
import { Face } from "../../parts/face.tsx";
import { commands, game, playing } from "../../parts/game/state.ts";
import { isKnown, playerMatches, searchKey } from "../../parts/picker.ts";
import { Button } from "../../ui/components.tsx";
import { askFirst } from "../../ui/dialog.ts";
import { toast } from "../../ui/toast.ts";
import { people } from "./people.ts";
import {
  absentRegulars,
  isAName,
  isCalled,
  isFoundBy,
  regularNote,
  useRegulars,
} from "./regulars.ts";

const LETTERS_TO_SUGGEST = 2;
const DOUBLE_TAP_MS = 1000;
const MAX_SUGGESTED = 5;

/** Someone who could buy in. `expected` is their id on the game's list. */
type Newcomer = { name: string; photo?: string | null; expected?: string; note?: string };

export type Search = ReturnType<typeof useSearch>;

/** Enter empties the field, so that no name runs into the last. The list may go on showing `held`. */
export function useSearch() {
  const typed = useSignal("");
  const held = useSignal("");
  const hold = (text: string) => {
    typed.value = "";
    held.value = text;
  };
  return {
    typed,
    held,
    hold,
    clear: () => hold(""),
    get text() {
      return typed.value.trim() || held.value;
    },
  };
}

/** “Ann” begins a word of Mary-Anne, but not of Joanna. */
function beginsAWord(text: string, name: string): boolean {
  const words = (whole: string) => ` ${searchKey(whole).replace(/[\s'.-]+/g, " ")}`;
  return words(name).includes(words(text));
}

/** Those who are expected, and then the other regulars. A whole name comes before a part of one. */
function absentMatching(text: string): Newcomer[] {
  const { expected } = game.value;
  const absent: Newcomer[] = [
    ...expected.map(({ id, name, photo }) => ({ name, photo, expected: id, note: "Expected" })),
    ...absentRegulars().map((one) => ({ ...one, note: regularNote() })),
  ];
  const isWhole = isCalled(text);
  const isShown = (one: Newcomer) =>
    text.length < LETTERS_TO_SUGGEST ? isWhole(one) : isFoundBy(text)(one);
  return absent.filter(isShown).sort((a, b) => Number(isWhole(b)) - Number(isWhole(a)));
}

/** The search is cleared at once for the next name, and comes back if this one is refused. */
async function submit(search: Search, command: Parameters<typeof commands.act>[0]): Promise<void> {
  const { text } = search;
  search.clear();
  if (!(await commands.act(command)) && !search.text) search.held.value = text;
}

const register = (search: Search, details: Omit<Register, "type">) =>
  submit(search, { type: "register", ...details });

const admit = (search: Search, { name, photo, expected }: Newcomer) =>
  register(search, expected ? { expected } : { name, photo });

function askToAddNamesake(search: Search, name: string): void {
  const detail = `${name} is in this game already. Add a different player with the same name?`;
  askFirst(`Another ${name}?`, detail, `Add another ${name}`, () =>
    register(search, { name, someoneElse: true }),
  );
}

/** Enter also ends a search, so it buys someone in only where it can mean nothing else. */
function onEnter(search: Search): void {
  const text = search.typed.value.trim();
  if (!text) return;
  search.hold(text);
  const found = people.value.filter((one) => isKnown(one) && playerMatches(one, text));
  const absent = absentMatching(text).filter(
    (one) => beginsAWord(text, one.name) || isCalled(text)(one),
  );
  const [whole] = absent.filter(isCalled(text));
  const hasArrived = whole?.expected && !found.some(isCalled(text));
  if (!isAName(text)) {
    if (!found.length) toast(`Nobody is at “${text}”.`);
  } else if (!hasArrived && found.some(({ label }) => beginsAWord(text, label))) {
    toast(`Nobody was added. If “${text}” is someone new, tap Add.`);
  } else if (!whole && absent.length > 1) {
    toast(`Which “${text}”? Tap Add beside the name.`);
  } else {
    void admit(search, whole ?? absent[0] ?? { name: text });
  }
}

/** Buy-in takes the name as it is typed. That of someone who is out re-enters them. */
function buyIn(search: Search, name: string): void {
  const [known] = absentMatching(name).filter(isCalled(name));
  const namesakes = people.value.filter(isCalled(name));
  const [out, alsoOut] = namesakes.filter((one) => one.place);
  if (known || !namesakes.length) void admit(search, known ?? { name });
  else if (alsoOut) toast(`Which “${name}”? Tap Re-enter beside the name.`);
  else if (out) void register(search, { player: out.id });
  else askToAddNamesake(search, namesakes[0]?.name ?? name);
}

export function SearchField({ search }: { search: Search }) {
  useRegulars(Boolean(search.text));
  const namedAt = useRef(-Infinity);

  function onBuyIn(): void {
    if (search.text) {
      namedAt.current = performance.now();
      buyIn(search, search.text);
    } else if (performance.now() - namedAt.current > DOUBLE_TAP_MS) {
      // Any sooner, and this is the second half of a double tap, which found the field empty.
      void register(search, {});
    }
  }

  return (
    <div class="toolbar">
      <input
        type="search"
        placeholder={search.held.value ? `Showing “${search.held.value}”` : "Find or add a player"}
        aria-label="Find or add a player"
        maxLength={120}
        autocomplete="off"
        autocapitalize="words"
        value={search.typed}
        onInput={({ currentTarget }) => {
          search.held.value = "";
          search.typed.value = currentTarget.value;
        }}
        onKeyDown={({ key, isComposing }) => {
          if (key === "Enter" && !isComposing) onEnter(search);
          if (key === "Escape") search.clear();
        }}
      />
      <button type="button" class="button" onClick={onBuyIn}>
        Buy-in
      </button>
    </div>
  );
}

/** The rows under the players who were found: people who could be added. */
export function Suggestions({ search }: { search: Search }) {
  const name = search.text;
  if (!name) return null;
  const absent = absentMatching(name).slice(0, MAX_SUGGESTED);
  const isListed = absent.some(isCalled(name));
  const namesake = !isListed && people.value.find(isCalled(name))?.name;
  if (isAName(name) && !isListed && !namesake) absent.push({ name, note: "New player" });
  const canName = playing.value.some((player) => !player.name);
  return (
    <>
      {absent.map((one) => (
        <li key={one.expected ?? `called ${one.name}`} class="absent">
          <Face name={one.name} photo={one.photo ?? null} />
          <div>
            <b>{one.name}</b>
            <small>{one.note}</small>
          </div>
          {canName && (
            <Button
              title="Give this name to an entry that has none"
              aria-label={`Name an entry: ${one.name}`}
              act={() => submit(search, { type: "name_player", name: one.name })}
            >
              Name an entry
            </Button>
          )}
          <Button kind="primary" aria-label={`Add: ${one.name}`} act={() => admit(search, one)}>
            Add
          </Button>
        </li>
      ))}
      {namesake && (
        <li class="absent">
          <Face name={namesake} photo={null} />
          <div>
            <b>Another {namesake}</b>
            <small>A different player with the same name</small>
          </div>
          <Button
            aria-label={`Add: another ${namesake}`}
            act={() => askToAddNamesake(search, namesake)}
          >
            Add
          </Button>
        </li>
      )}
      {search.held.value && (
        <li>
          <Button kind="quiet" act={search.clear}>
            Show everyone
          </Button>
        </li>
      )}
    </>
  );
}
