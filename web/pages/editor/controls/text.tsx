import type { RefObject } from "preact";
import { useContext, useEffect, useRef, useState } from "preact/hooks";
import type { Spelling } from "../../../stage/moment.ts";
import { LIMITS } from "../model/limits.ts";
import { boot } from "../state/boot.ts";
import { layout } from "../state/document.ts";
import { moment } from "../state/preview.ts";
import { AddButton, printable } from "./basic.tsx";
import { typeInto, useCompletion } from "./completion.tsx";
import { type ControlProps, Mixed } from "./typing.ts";

const GROUPS: Record<string, string> = { event: "game", round: "levels", table: "tables" };

function everyElement() {
  const custom = Object.keys(layout.peek().customElements ?? {});
  return [
    ...boot.elements.map(({ name, summary }) => {
      const [family = ""] = name.split(".");
      return { name, summary, group: GROUPS[family] ?? family };
    }),
    ...custom.map((name) => ({ name, summary: "One of this layout’s own.", group: "custom" })),
  ].map((element) => ({ ...element, detail: moment.peek()?.text(element.name as Spelling) ?? "" }));
}

export function useElementCompletion(input: RefObject<HTMLTextAreaElement | null>) {
  return useCompletion({
    input,
    unfinished: /<([A-Za-z][A-Za-z0-9.]*|)$/,
    leftover: /^[A-Za-z0-9.]*>/,
    suggestions: everyElement,
    write: (name) => `<${name}>`,
  });
}

export const cellText = (typed: string) => printable(typed).slice(0, LIMITS.text);

export function Text({ field, id, value, set }: ControlProps<string>) {
  const input = useRef<HTMLTextAreaElement>(null);
  const [picking, setPicking] = useState(false);
  const inVariant = field.path.includes("variants");
  const completion = useElementCompletion(input);
  const empty = inVariant ? "The cell’s own text" : "Words, and < for a live value";

  function insert(name: string): void {
    const { current } = input;
    if (current) typeInto(current, `<${name}>`, current.selectionStart, current.selectionEnd);
    setPicking(false);
  }

  return (
    <div class="stack">
      <textarea
        ref={input}
        id={id}
        class="code"
        rows={2}
        maxLength={LIMITS.text}
        spellcheck={false}
        placeholder={useContext(Mixed) ? "Mixed" : empty}
        value={value ?? ""}
        onInput={(event) => {
          const text = cellText(event.currentTarget.value);
          set(text || (inVariant ? undefined : ""), true);
          completion.refresh();
        }}
        {...completion.handlers}
      />
      {completion.list}
      <AddButton
        label="Insert element"
        aria-expanded={picking}
        onClick={() => setPicking(!picking)}
      />
      {picking && <ElementPicker pick={insert} close={() => setPicking(false)} />}
    </div>
  );
}

function ElementPicker({ pick, close }: { pick(name: string): void; close(): void }) {
  const [typed, setTyped] = useState("");
  const search = useRef<HTMLInputElement>(null);
  useEffect(() => search.current?.focus(), []);
  void moment.value; // the values follow the preview

  const words = typed.toLowerCase().split(/\s+/);
  const found = everyElement().filter(({ name, summary }) =>
    words.every((word) => `${name} ${summary}`.toLowerCase().includes(word)),
  );
  return (
    <>
      <input
        ref={search}
        type="search"
        aria-label="Find an element"
        placeholder="Find an element"
        value={typed}
        onInput={(event) => setTyped(event.currentTarget.value)}
        onKeyDown={(event) => {
          if (event.key === "Escape") close();
          if (event.key !== "Enter" || !found[0]) return;
          event.preventDefault();
          pick(found[0].name);
        }}
      />
      <div class="options elements">
        {[...new Set(found.map((element) => element.group))].map((group) => (
          <section key={group}>
            <h3 class="label">{group}</h3>
            {found
              .filter((element) => element.group === group)
              .map(({ name, summary, detail }) => (
                <button key={name} type="button" onClick={() => pick(name)}>
                  <code>{name}</code>
                  <b>{detail}</b>
                  <small>{summary}</small>
                </button>
              ))}
          </section>
        ))}
        {!found.length && <p class="muted">Nothing matches. Try “blinds” or “prize”.</p>}
      </div>
    </>
  );
}
