/** The door: one tap takes payment, gives a seat and says where. */

import { computed, useSignal } from "@preact/signals";
import { Armchair, Check, ClipboardList, Ellipsis, ListX, Users } from "lucide";
import { useRef } from "preact/hooks";
import { Face } from "../../parts/face.tsx";
import { cash, game, moment, playing } from "../../parts/game/state.ts";
import { counted } from "../../ui/amounts.ts";
import { bindText } from "../../ui/bind.ts";
import { Button, openSheet, Paged } from "../../ui/components.tsx";
import { Icon } from "../../ui/icon.tsx";
import { useSteady } from "../../ui/steady.ts";
import { ArrivalNotice, itemFor, letIn, openTerms, seatOf } from "./door-arrival.tsx";
import { type Line, lineOf, mayEnter, useLines } from "./door-lines.ts";
import { clearTheList, openBuyEveryoneIn } from "./door-list.tsx";
import { openNameList } from "./player-lists.tsx";
import { openPlayer } from "./player-sheet.tsx";
import { isCalled, regularNote, regulars, useRegulars } from "./regulars.ts";
import { openTables } from "./tables.tsx";
import { PAYMENTS, type Terms, usualCost } from "./terms.tsx";

const STRANGERS = {
  guest: "A new guest",
  namesake: "Someone else of this name",
};

const progress = computed(() => {
  const now = moment.value;
  if (now.fact("gameOver")) return "The game is over";
  if (!now.fact("preGame")) return `${now.text("round.orBreak")} · ${now.text("clock")}`;
  if (now.fact("startAhead")) return `Starts in ${now.text("time.toStart")}`;
  return now.fact("hasStartTime") ? `Due at ${now.text("time.start")}` : "Not started";
});

export function DoorTab() {
  const { expected, summary } = game.value;
  const field = useRef<HTMLInputElement>(null);
  const text = useSignal("");
  const typed = text.value.trim().replace(/\s+/g, " ");
  useRegulars(Boolean(typed));
  const tidied = useSignal(0);
  const layout = JSON.stringify([typed, tidied.value, typed && regulars.value?.length]);
  const lines = useLines(typed, layout).map(lineOf);
  const done = typed ? 0 : lines.filter((line) => !line.expected).length;

  /** The search stays, so that its lines do, but the next name typed replaces it. */
  function readyForNext(): void {
    if (typed && matchMedia("(pointer: fine)").matches) field.current?.select();
  }

  /** Enter cannot know how they pay, so it goes to the buttons of the one person who matches. */
  function onEnter(event: KeyboardEvent): void {
    event.preventDefault(); // or the same press would go on to the button
    const known = lines.filter((line) => !line.stranger || line.stranger === "regular");
    const exact = known.filter(isCalled(typed));
    const [only, another] = [exact, known, lines].find((some) => some.length) ?? [];
    if (!typed || event.repeat || !only || another) return;
    const row = document.querySelectorAll("#door-lines > li")[lines.indexOf(only)];
    row?.querySelector<HTMLElement>(".button")?.focus();
  }

  return (
    <div class="door" ref={useSteady<HTMLDivElement>(game)}>
      <header class="door-top">
        <h2>Door</h2>
        <span class="muted">{progress}</span>
        <Button
          kind="quiet square"
          icon={Ellipsis}
          aria-label="The list and tables"
          act={openTools}
        />
      </header>
      <div class="columns triples figures">
        <Figure label="Expected" value={expected.length.toLocaleString()} />
        <Figure label="In" value={playing.value.length.toLocaleString()} />
        <Figure label="Taken" value={cash(summary.cash + summary.card)} />
      </div>
      <section aria-label="At the door">
        <input
          ref={field}
          type="search"
          placeholder="Find a player, or add a guest"
          aria-label="Find a player, or add a guest"
          maxLength={120}
          autocomplete="off"
          autocapitalize="words"
          {...bindText(text)}
          onFocus={({ currentTarget }) => currentTarget.select()}
          onKeyDown={(event) => event.key === "Enter" && onEnter(event)}
        />
        <div class="door-terms">
          <small class="clipped">{termsInBrief()}</small>
          {done > 0 && (
            <Button kind="quiet" act={() => tidied.value++}>
              Hide {done.toLocaleString()} done
            </Button>
          )}
        </div>
        <ul id="door-lines" class="rows" key={layout}>
          <Paged items={lines}>
            {(line, at) => <Row key={at} line={line} onSale={readyForNext} />}
          </Paged>
          {typed && !lines.length && <li class="muted">Nobody is at “{typed}”.</li>}
        </ul>
      </section>
      {!typed && <NextStep />}
      <ArrivalNotice />
    </div>
  );
}

function Figure({ label, value }: { label: string; value: string }) {
  return (
    <div class="card">
      <p class="label">{label}</p>
      <b class="clipped">{value}</b>
    </div>
  );
}

function termsInBrief(): string {
  const { tables, summary } = game.value;
  const price = usualCost("buyIn");
  return [
    price ? `${cash(price)} each` : "Free entry",
    tables.length > 0 && counted(tables.length, "table"),
    summary.owed > 0 ? `${cash(summary.owed)} owed` : "tap a name for more",
  ]
    .filter(Boolean)
    .join(" · ");
}

function noteOf({ player, expected, stranger }: Line): string {
  if (!player && stranger) return stranger === "regular" ? regularNote() : STRANGERS[stranger];
  if (!player) return expected ? "" : "Not coming";
  if (!player.place) return player.owed ? `Owes ${cash(player.owed)}` : "";
  if (player.place === 1) return "Winner";
  const price = usualCost("reEntry");
  return price ? `Out · re-enter for ${cash(price)}` : "Out";
}

function Row({ line, onSale }: { line: Line; onSale(): void }) {
  const { player } = line;
  const name = player?.label ?? line.name;
  const busy = useSignal(false);
  const open = mayEnter(line);
  const isFree = !usualCost(itemFor(line));

  async function sell(terms: Terms): Promise<boolean> {
    if (busy.value) return false;
    busy.value = true;
    onSale();
    const isIn = await letIn(line, terms);
    busy.value = false;
    return isIn;
  }
  const payButton = (payment: "cash" | "card", label = PAYMENTS[payment]) => (
    <Button aria-label={`${label}: ${name}`} act={() => sell({ payment })}>
      {label}
    </Button>
  );

  return (
    <li class={busy.value ? "busy" : open ? "" : "out"}>
      <button
        type="button"
        class="who"
        title={`More: ${name}`}
        disabled={!open && !player}
        onClick={() => (open ? openTerms(line, sell) : player && openPlayer(player))}
      >
        <Face name={name} photo={line.photo} />
        <span>
          <b class="clipped">{name}</b>
          <small class="clipped">{noteOf(line)}</small>
        </span>
      </button>
      {open && (isFree ? payButton("cash", "Let in") : [payButton("cash"), payButton("card")])}
      {player && !player.place && (
        <span class="seated good">
          <Icon of={Check} /> {seatOf(player) || "In"}
        </span>
      )}
    </li>
  );
}

function NextStep() {
  const { expected, players, tables } = game.value;
  const everyoneIsIn = !expected.length && players.length > 0;
  return (
    <footer class="door-next">
      {!expected.length && (
        <p class="muted">
          Nobody {everyoneIsIn && "else "}is expected. Type a name to let someone in.
        </p>
      )}
      <div class="toolbar even">
        {expected.length > 0 ? (
          <Button key="buy" icon={Users} act={openBuyEveryoneIn}>
            Buy everyone in
          </Button>
        ) : (
          <Button key="paste" icon={ClipboardList} act={openNameList}>
            Paste a list
          </Button>
        )}
        {!tables.length && (
          <Button icon={Armchair} act={openTables}>
            Open tables
          </Button>
        )}
        <a class={`button ${everyoneIsIn ? "primary" : ""}`} href="#run">
          Go to the clock
        </a>
      </div>
    </footer>
  );
}

function openTools(): void {
  openSheet("The list and tables", ({ close }) => {
    const nobody = !game.value.expected.length;
    const clear = () => {
      close();
      clearTheList();
    };
    return (
      <div class="menu">
        <Button icon={ClipboardList} act={openNameList}>
          Paste a list
        </Button>
        <Button icon={Armchair} act={openTables}>
          Open tables
        </Button>
        <Button icon={Users} disabled={nobody} act={openBuyEveryoneIn}>
          Buy everyone in
        </Button>
        <Button kind="danger" icon={ListX} disabled={nobody} act={clear}>
          Clear the list
        </Button>
      </div>
    );
  });
}
