import { signal, useSignalEffect } from "@preact/signals";
import { Segments } from "../controls/basic.tsx";
import { Fields } from "../controls/field.tsx";
import { kindLabel, kindOf, labelOf } from "../model/kinds.ts";
import { boxAt, isBox, lineOf, rootPath, screenPath } from "../model/paths.ts";
import { boxFields, bySection, type Field, fieldsAt, screenFields } from "../model/properties.ts";
import { layout, select, selectedBox, selection, shownIndex } from "../state/document.ts";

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
    : screenFields(screenPath(shownIndex.value));
}

export function Inspector() {
  useSignalEffect(() => {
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
          <Fields fields={fields} />
        </section>
      ))}
    </aside>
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
