import { computed, useSignalEffect } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Pills } from "../../../ui/fields.tsx";
import { Fields } from "../controls/field.tsx";
import { bySection, fieldsAt, screenFields, sharedFields } from "../model/fields.ts";
import { kindLabel, kindOf } from "../model/kinds.ts";
import { ancestorsOf, boxAt, isBox, rootPath, screenPath } from "../model/paths.ts";
import type { Field } from "../model/property.ts";
import {
  layout,
  select,
  selected,
  selectedBox,
  selectingSeveral,
  selection,
  selectionCount,
  several,
  shownIndex,
} from "../state/document.ts";
import { type Tab, tab } from "../state/inspector.ts";
import { shownLabel } from "../state/labels.ts";
import { withVideo } from "../state/videos.ts";
import { ThemePanel } from "../theme/panel.tsx";
import { ClubNotice, FillNotice, VariantNotice } from "./notices.tsx";
import { Reuse } from "./reuse.tsx";
import { SelectionBar } from "./selection-bar.tsx";

/** With more boxes in the trail, their names would be too narrow to read. */
const MAX_IN_TRAIL = 4;

const TABS: Record<Tab, string> = {
  box: "Box",
  screen: "Screen",
  theme: "Theme",
  layout: "Layout",
};

function fieldsOf(shown: Tab): Field[] {
  if (shown === "theme") return [];
  if (shown === "layout") {
    return [...fieldsAt("Layout", []), ...(withVideo.value ? fieldsAt("Stream", ["stream"]) : [])];
  }
  const box = shown === "box" && selectedBox.value;
  return box
    ? sharedFields(layout.value, selected.value)
    : screenFields(layout.value, screenPath(shownIndex.value));
}

/** It stays the same when the selection only follows its screen to another place in the list. */
const placeOnScreen = computed(() => selection.value.slice(2).join());

export function Inspector() {
  useSignalEffect(() => {
    void [selectionCount.value, placeOnScreen.value];
    tab.value = isBox(selection.peek()) ? "box" : "screen";
  });
  const box = selectedBox.value;
  const reusable = tab.value === "box" && !several.value;
  const isPart = Boolean(box?.part);
  const panel = useRef<HTMLElement>(null);
  useLayoutEffect(() => panel.current?.scrollTo(0, 0), [tab.value]);

  function choose(chosen: Tab): void {
    if (chosen === "box" && !box) select(rootPath(selection.peek()));
    tab.value = chosen;
  }

  return (
    <aside ref={panel} class="panel inspector" aria-label="Inspector">
      <header>
        <Pills label="What to edit" options={TABS} value={tab.value} save={choose} />
        {tab.value === "box" &&
          (several.value || selectingSeveral.value ? <SelectionBar /> : <Trail />)}
      </header>
      {tab.value === "theme" && <ThemePanel />}
      {reusable && isPart && <Reuse />}
      {bySection(fieldsOf(tab.value)).map(([name, fields], index) => (
        <section key={name} aria-label={`${name} settings`}>
          <h2 class="label">
            {name === "Content" && box ? kindLabel(kindOf(box)) : name}
            {name === "Variants" && " · first match wins"}
          </h2>
          {name === "Content" && <VariantNotice />}
          {name === "Look" && <FillNotice fields={fields} />}
          <Fields fields={fields} />
          {tab.value === "box" && index === 0 && <ClubNotice />}
        </section>
      ))}
      {reusable && !isPart && <Reuse />}
    </aside>
  );
}

/** The boxes around the selected one, which are hard to hit in the preview. */
function Trail() {
  const line = ancestorsOf(selection.value);
  const cut = line.length > MAX_IN_TRAIL ? line.at(-MAX_IN_TRAIL) : undefined;
  return (
    <nav class="trail" aria-label="Enclosing boxes">
      {line.slice(-MAX_IN_TRAIL).map((path) => {
        const node = boxAt(layout.value, path);
        const label = node && shownLabel(node);
        return (
          <button
            key={path.length}
            type="button"
            class="clipped"
            aria-label={label}
            title={label}
            onClick={() => select(path)}
          >
            {path === cut ? "…" : label}
          </button>
        );
      })}
    </nav>
  );
}
