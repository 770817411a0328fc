/** Names offered as they are typed, for texts and conditions alike. */

import type { RefObject } from "preact";
import { useState } from "preact/hooks";

const MAX_OFFERED = 7;

type Input = HTMLInputElement | HTMLTextAreaElement;

export interface Suggestion {
  name: string;
  detail: string;
}

interface Completing {
  input: RefObject<Input | null>;
  /** Matches the unfinished name before the caret. Its first group is the letters so far. */
  unfinished: RegExp;
  /** Matches what is left of that name after the caret. */
  leftover: RegExp;
  suggestions(): Suggestion[];
  write(name: string): string;
}

/** Type into an input as a person would, so that its own handler stores the text. */
export function typeInto(input: Input, text: string, start: number, end: number): void {
  input.focus();
  input.setRangeText(text, start, end, "end");
  input.dispatchEvent(new Event("input", { bubbles: true }));
}

export function useCompletion({ input, unfinished, leftover, suggestions, write }: Completing) {
  const [offered, setOffered] = useState<Suggestion[]>([]);
  const [active, setActive] = useState(0);
  const beforeCaret = () => input.current?.value.slice(0, input.current.selectionStart ?? 0) ?? "";

  function refresh(): void {
    const typed = beforeCaret().match(unfinished)?.[1]?.toLowerCase();
    const place = ({ name }: Suggestion) => name.toLowerCase().indexOf(typed ?? "");
    const found = typed === undefined ? [] : suggestions().filter((one) => place(one) >= 0);
    setOffered(
      found.sort((a, b) => Math.sign(place(a)) - Math.sign(place(b))).slice(0, MAX_OFFERED),
    );
    setActive(0);
  }

  function accept({ name }: Suggestion): void {
    if (!input.current) return;
    const caret = beforeCaret().length;
    const start = caret - (beforeCaret().match(unfinished)?.[0].length ?? 0);
    const end = caret + (input.current.value.slice(caret).match(leftover)?.[0].length ?? 0);
    typeInto(input.current, write(name), start, end);
    setOffered([]);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const chosen = offered[active];
    if (!chosen) return;
    const step = { ArrowDown: 1, ArrowUp: offered.length - 1 }[event.key];
    if (step !== undefined) setActive((active + step) % offered.length);
    else if (event.key === "Enter" || event.key === "Tab") accept(chosen);
    else if (event.key === "Escape") setOffered([]);
    else return void (/^(Arrow|Home|End)/.test(event.key) && setOffered([]));
    event.preventDefault();
    event.stopPropagation();
  }

  const list = offered.length > 0 && (
    <div class="options completions" role="listbox" aria-label="Names">
      {offered.map((suggestion, index) => (
        <button
          key={suggestion.name}
          type="button"
          role="option"
          tabIndex={-1}
          aria-selected={index === active}
          onMouseDown={(event) => event.preventDefault()}
          onClick={() => accept(suggestion)}
        >
          <code>{suggestion.name}</code>
          <small>{suggestion.detail}</small>
        </button>
      ))}
    </div>
  );
  return { list, refresh, handlers: { onKeyDown, onBlur: () => setOffered([]) } };
}
