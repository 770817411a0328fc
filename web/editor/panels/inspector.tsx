import { signal, useSignalEffect } from "@preact/signals";
import { Segments } from "../controls/basic.tsx";
import { Fields } from "../controls/field.tsx";
import { kindLabel, kindOf, labelOf } from "../model/kinds.ts";
import { boxAt, getIn, isBox, lineOf, rootPath, screenPath } from "../model/paths.ts";
import { boxFields, bySection, type Field, fieldsAt, screenFields } from "../model/properties.ts";
import {
  choices,
  layout,
  select,
  selectedBox,
  selection,
  set,
  shownIndex,
  shownScreen,
} from "../state/document.ts";
import { moment } from "../state/preview.ts";

type Tab = "box" | "screen" | "layout";

const tab = signal<Tab>("box");
const TABS: [Tab, string][] = [
  ["box", "Box"],
  ["screen", "Screen"],
  ["layout", "Layout"],
];

/** Put the caret in the selected cell's text, with all of it selected. */
export function editText(): void {
  tab.value = isBox(selection.peek()) ? "box" : "screen";
  // Once the inspector has been drawn for it, which Preact does in a microtask queued by now.
  queueMicrotask(() => {
    const text = document.querySelector<HTMLTextAreaElement>(
      ".inspector section > .is-text textarea",
    );
    text?.focus();
    text?.select();
  });
}

function fieldsOf(shown: Tab): Field[] {
  if (shown === "layout") return fieldsAt("Layout", []);
  const box = shown === "box" && selectedBox.value;
  return box
    ? boxFields(layout.value, box, selection.value)
    : screenFields(layout.value, screenPath(shownIndex.value));
}

function fills(fields: Field[]): boolean {
  return fields.some(
    ({ key, path, inherited }) => key === "fit" && (inherited || getIn(layout.value, path)),
  );
}

export function Inspector() {
  useSignalEffect(() => {
    void choices.value;
    tab.value = isBox(selection.value) ? "box" : "screen";
  });
  const box = selectedBox.value;

  function choose(chosen: Tab): void {
    if (chosen === "box" && !box) select(rootPath(selection.peek()));
    tab.value = chosen;
  }

  return (
    <aside class="panel inspector" aria-label="Inspector">
      <header>
        <Segments label="What to edit" options={TABS} value={tab.value} choose={choose} />
        {tab.value === "box" && <Trail />}
      </header>
      {bySection(fieldsOf(tab.value)).map(([name, fields]) => (
        <section key={name} aria-label={`${name} settings`}>
          <h2 class="label">
            {name === "Content" && box ? kindLabel(kindOf(box)) : name}
            {name === "Variants" && " · first match wins"}
          </h2>
          {name === "Content" && <VariantNotice />}
          {name === "Look" && fills(fields) && (
            <p class="notice">Fill the box is on, so Size counts only where the box hugs.</p>
          )}
          {name === "Screen background" && <CoverNotice />}
          <Fields fields={fields} />
        </section>
      ))}
    </aside>
  );
}

/** Without this, editing the text would seem to do nothing. */
function VariantNotice() {
  const box = selectedBox.value;
  const variants = (box && "cell" in box && box.cell.variants) || [];
  const index = variants.findIndex((variant) => moment.value?.holds(variant.when));
  if (variants[index]?.text === undefined) return null;
  const go = () => {
    const entry = document.querySelectorAll<HTMLElement>(".inspector .is-variants .heading")[index];
    if (entry?.ariaExpanded === "false") entry.click();
    queueMicrotask(() => entry?.scrollIntoView());
  };
  return (
    <p class="notice">
      This preview shows the text of{" "}
      <button type="button" onClick={go}>
        variant {index + 1}
      </button>
      .
    </p>
  );
}

function CoverNotice() {
  if (!shownScreen.value?.root.bg || layout.value.panelColours === false) return null;
  return (
    <p class="notice">
      The background of{" "}
      <button type="button" onClick={() => select(rootPath(selection.peek()))}>
        the outermost box
      </button>{" "}
      lies over this.{" "}
      <button type="button" onClick={() => set([...rootPath(selection.peek()), "bg"], undefined)}>
        Remove it
      </button>
    </p>
  );
}

/** The boxes around the selected one, which are hard to hit in the preview. */
function Trail() {
  return (
    <nav class="trail" aria-label="Enclosing boxes">
      {lineOf(selection.value).map((path) => {
        const node = boxAt(layout.value, path);
        return (
          <button key={path.length} type="button" onClick={() => select(path)}>
            {node && labelOf(node)}
          </button>
        );
      })}
    </nav>
  );
}
