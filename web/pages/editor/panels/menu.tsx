/** A box's full menu: every action, and every property of the box, its screen and the layout. */

import { Check, ChevronLeft, ChevronRight, Minus } from "lucide";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Icon } from "../../../ui/icon.tsx";
import { REUSING } from "../blocks/actions.tsx";
import { flagState } from "../controls/basic.tsx";
import { FieldRow } from "../controls/field.tsx";
import { choosePicture } from "../controls/picture.tsx";
import { StartsOpen } from "../controls/starts-open.ts";
import { fieldsAt, idOf, screenFields, sharedFields } from "../model/fields.ts";
import { screenPath } from "../model/paths.ts";
import type { Field } from "../model/property.ts";
import type { Spot } from "../pointer.ts";
import {
  type Action,
  ADDING,
  ARRANGING,
  CLIPBOARD,
  CONVERTING,
  SELECTING,
  USUAL_CONVERTING,
} from "../state/actions.ts";
import { layout, selected, selectedBox, several, shownIndex } from "../state/document.ts";
import { readField, setField } from "../state/fields.ts";
import { FillNotice, VariantNotice } from "./notices.tsx";
import { Item, Items, openItems, openPopup } from "./popup.tsx";

export const openMenu = (at: Element | Spot) => openPopup("Box menu", at, Menu);
export const openAddMenu = (at: Element) => openItems("Add", at, ADDING);

/** The sections that a cell has in common with a row or a column. */
const OUTSIDE = ["Box", "Overlay"];
const BACKGROUND = "Screen background";
const ADD = "Add";
const CONVERT = "Use something else instead";
const PAGES: Record<string, Action[]> = { [ADD]: ADDING, [CONVERT]: CONVERTING };

function Actions({ actions }: { actions: Action[] }) {
  return <Items items={actions.filter((action) => action.applies())} />;
}

function Menu() {
  const [opened, setOpened] = useState<string>();
  const page = useRef<HTMLDivElement>(null);
  const box = selectedBox.value;
  const own = sharedFields(layout.value, selected.value);
  const screenWide = [
    ...screenFields(layout.value, screenPath(shownIndex.value)),
    ...fieldsAt("Layout", []),
  ];
  const field = [...own, ...screenWide].find((candidate) => idOf(candidate) === opened);
  const inside = box && "cell" in box ? own.filter((one) => !OUTSIDE.includes(one.section)) : [];

  useLayoutEffect(() => {
    const first = page.current?.querySelector<HTMLElement>(
      ".field-row :is(textarea, input:not([type=range]), select, button)",
    );
    (first ?? page.current?.closest<HTMLElement>(".popup"))?.focus();
  }, [opened]);

  const opens = (id: string, label: string) => (
    <button
      key={id}
      type="button"
      role="menuitem"
      aria-haspopup="true"
      onClick={() => setOpened(id)}
    >
      <span>{label}</span>
      <Icon of={ChevronRight} />
    </button>
  );
  const entry = (one: Field) => {
    if (one.control.type === "flag") return <Toggle key={idOf(one)} field={one} />;
    if (one.control.type !== "picture") return opens(idOf(one), one.label);
    const value = readField(one).value as string | undefined;
    const run = () => choosePicture({ field: one, value, set: (to) => setField(one, to) });
    return <Item key={idOf(one)} label={one.label} run={run} />;
  };

  const actions = PAGES[opened ?? ""];
  if (field || actions) {
    return (
      <div ref={page} class="page">
        <div class="items">
          <button type="button" aria-label="Back" onClick={() => setOpened(undefined)}>
            <Icon of={ChevronLeft} />
            <b>{field?.label ?? opened}</b>
          </button>
        </div>
        {actions && <Actions actions={actions} />}
        {field?.key === "text" && <VariantNotice />}
        {field?.key === "size" && <FillNotice fields={own} />}
        <StartsOpen.Provider value={true}>
          {field && <FieldRow field={field} />}
        </StartsOpen.Provider>
        {field?.hint && <small>{field.hint}</small>}
      </div>
    );
  }
  return (
    <div ref={page} class="columns">
      <div>
        <div class="items">{opens(ADD, ADD)}</div>
        <Actions actions={SELECTING} />
        <Actions actions={CLIPBOARD} />
        <Actions actions={ARRANGING} />
        {!several.value && <Actions actions={REUSING} />}
      </div>
      {inside.length > 0 && <div class="items">{inside.map(entry)}</div>}
      {box && (
        <div>
          <div class="items">
            <h2 class="label">Box</h2>
            {own.filter((one) => !inside.includes(one)).map(entry)}
          </div>
          {CONVERTING.some((action) => action.applies()) && (
            <div class="items">
              {USUAL_CONVERTING.filter((action) => action.applies()).map((action) => (
                <Item key={action.label} label={action.label} run={action.run} />
              ))}
              {opens(CONVERT, CONVERT)}
            </div>
          )}
        </div>
      )}
      <div class="items">
        <h2 class="label">{BACKGROUND}</h2>
        {screenWide.filter((one) => one.section === BACKGROUND).map(entry)}
        <h2 class="label">Whole screen</h2>
        {screenWide.filter((one) => one.section !== BACKGROUND).map(entry)}
      </div>
    </div>
  );
}

function Toggle({ field }: { field: Field }) {
  const { value, inherited, mixed } = readField(field);
  const { on, switched } = flagState(field, value, inherited);
  return (
    <button
      type="button"
      role="menuitemcheckbox"
      aria-checked={mixed ? "mixed" : on}
      onClick={() => setField(field, switched)}
    >
      <span>{field.label}</span>
      {(mixed || on) && <Icon of={mixed ? Minus : Check} />}
    </button>
  );
}
