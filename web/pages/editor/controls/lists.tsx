/** Controls for the things that a cell or a layout has several of. */

import { ArrowDown, ArrowUp } from "lucide";
import type { ComponentChildren, ComponentType } from "preact";
import { useContext, useRef, useState } from "preact/hooks";
import type { Variant } from "../../../api/generated/layout.ts";
import type { Cell, ElementStyle, Layout, Style } from "../../../stage/types.ts";
import { IconButton, RemoveButton } from "../../../ui/icon.tsx";
import { fieldsAt } from "../model/fields.ts";
import { kindOf } from "../model/kinds.ts";
import { LIMITS } from "../model/limits.ts";
import { getIn, type Path } from "../model/paths.ts";
import type { Field } from "../model/property.ts";
import {
  elementsIn,
  freeName,
  isValidName,
  renameElement,
  renameStyle,
  styleFromCell,
} from "../model/styles-and-elements.ts";
import { boot } from "../state/boot.ts";
import { edit, layout, set as setAt } from "../state/document.ts";
import { selectSoon } from "../state/inspector.ts";
import { moment } from "../state/preview.ts";
import { AddButton, Heading, option, printable } from "./basic.tsx";
import { conditionText } from "./condition.tsx";
import { type ControlProps, Mixed, useTyping } from "./typing.ts";

interface ListProps<Value> extends ControlProps<Value> {
  /** Draws an entry's own fields. It is passed in because it draws these lists too. */
  Fields: ComponentType<{ fields: Field[] }>;
}

const cellOf = (path: Path) => getIn<Cell>(layout.value, path.slice(0, -1)) ?? {};

function Entry(props: {
  title: string;
  note?: ComponentChildren;
  open: boolean;
  toggle(): void;
  /** The word for an entry of this list, such as “variant”. */
  noun: string;
  remove(): void;
  tools?: ComponentChildren;
  children: ComponentChildren;
}) {
  return (
    <fieldset class="entry" aria-label={props.title}>
      <Heading open={props.open} toggle={props.toggle}>
        <code class="clipped">{props.title}</code>
        {props.note}
      </Heading>
      {props.open && (
        <div class="stack">
          {props.children}
          <div class="line tools">
            {props.tools}
            <RemoveButton label={`Delete this ${props.noun}`} remove={props.remove} />
          </div>
        </div>
      )}
    </fieldset>
  );
}

/** One entry of a list is open at a time. */
function useOpen<Key>() {
  const [open, setOpen] = useState<Key>();
  const entry = (key: Key) => ({
    open: open === key,
    toggle: () => setOpen(open === key ? undefined : key),
  });
  return { entry, setOpen };
}

export function Variants({ field, value: variants = [], set, Fields }: ListProps<Variant[]>) {
  const { entry, setOpen } = useOpen<number>();
  const active = variants.length
    ? variants.findIndex((variant) => moment.value?.holds(variant.when))
    : -1;
  const kind = kindOf({ cell: cellOf(field.path) });
  const reorder = (variant: Variant, from: number, to: number) => {
    set(variants.toSpliced(from, 1).toSpliced(to, 0, variant));
    setOpen(to);
  };
  const full = variants.length >= LIMITS.variants;
  return (
    <div class="stack">
      {!variants.length && (
        <p class="muted">
          Other text, colours or pictures for some moments, such as levels with an ante.
        </p>
      )}
      {variants.map((variant, index) => (
        <Entry
          key={index}
          title={`${index + 1}. ${conditionText(variant.when) || "always"}`}
          note={index === active && <small class="good">showing</small>}
          {...entry(index)}
          noun="variant"
          remove={() => set(variants.toSpliced(index, 1))}
          tools={
            <>
              <IconButton
                of={ArrowUp}
                label="Try this variant earlier"
                disabled={index === 0}
                onClick={() => reorder(variant, index, index - 1)}
              />
              <IconButton
                of={ArrowDown}
                label="Try this variant later"
                disabled={index === variants.length - 1}
                onClick={() => reorder(variant, index, index + 1)}
              />
            </>
          }
        >
          <Fields fields={fieldsAt("Variant", [...field.path, index], kind)} />
        </Entry>
      ))}
      <AddButton
        label={full ? `At most ${LIMITS.variants} variants` : "Add a variant"}
        disabled={full}
        onClick={() => {
          set([...variants, { when: "paused" }]);
          setOpen(variants.length);
        }}
      />
    </div>
  );
}

export function ElementStyles(props: ListProps<Record<string, ElementStyle>>) {
  const { field, value: styles = {}, Fields } = props;
  const { entry, setOpen } = useOpen<string>();
  const proper = (name: string) =>
    getIn<string>(boot.design.spellings, [name.toLowerCase()]) ?? name;
  const styled = Object.keys(styles);
  const present = [...new Set(elementsIn(cellOf(field.path)).map(proper))].filter(
    (name) => name.length <= 40,
  );
  const offered = present.filter((name) => !styled.map(proper).includes(name));
  return (
    <div class="stack">
      {!present.length && !styled.length && (
        <p class="muted">Put an element in the text to style it apart from its line.</p>
      )}
      {Object.entries(styles).map(([name, style]) => (
        <Entry
          key={name}
          title={`<${name}>`}
          note={
            <small>
              {style.color && <i class="dot" style={{ background: style.color }} />}
              {style.scale && `× ${style.scale}`}
            </small>
          }
          {...entry(name)}
          noun="element style"
          remove={() => setAt([...field.path, name], undefined)}
        >
          <Fields fields={fieldsAt("ElementStyle", [...field.path, name])} />
        </Entry>
      ))}
      {offered.map((name) => (
        <AddButton
          key={name}
          label={`Style <${name}>`}
          onClick={() => {
            setAt([...field.path, name], {});
            setOpen(name);
          }}
        />
      ))}
    </div>
  );
}

export function StyleChoice({ field, id, value, set }: ControlProps<string>) {
  const names = Object.keys(layout.value.styles ?? {});
  const fromThisCell = "+";
  const mixed = useContext(Mixed);
  return (
    <select
      id={id}
      value={mixed ? "?" : (value ?? "")}
      onChange={({ currentTarget: { value: chosen } }) => {
        if (chosen === fromThisCell)
          edit({ layout: styleFromCell(layout.peek(), field.path.slice(0, -2)) });
        else set(chosen || undefined);
      }}
    >
      {mixed && (
        <option value="?" disabled>
          Mixed
        </option>
      )}
      {option("", "None")}
      {names.map((name) => option(name))}
      {!field.others && option(fromThisCell, "New, from this cell…")}
    </select>
  );
}

function Renamer(props: {
  label: string;
  name: string;
  taken(name: string): boolean;
  rename: typeof renameElement;
}) {
  const { label, name, taken, rename } = props;
  // Each keystroke renames from the original name, so a half-typed name cannot capture references.
  const began = useRef<{ layout: Layout; name: string; result?: Layout } | undefined>(undefined);
  const typing = useTyping(name, (text) => {
    const start =
      began.current?.result === layout.peek() ? began.current : { layout: layout.peek(), name };
    if (!isValidName(text) || (text !== name && taken(text))) return undefined;
    const result = rename(start.layout, start.name, text);
    began.current = { ...start, result };
    edit({ layout: result }, label);
    return text;
  });
  return (
    <>
      <input class="code" aria-label={label} {...typing} />
      {typing["aria-invalid"] && (
        <p class="complaint">
          {isValidName(typing.value)
            ? "That name is taken."
            : "Use a letter, then letters or digits."}
        </p>
      )}
    </>
  );
}

/** After adding a named thing, the next step is to name it. */
const focusNewest = (label: string) => selectSoon(`[aria-label="${label}"]`);

export function Styles({ value: styles = {}, Fields }: ListProps<Record<string, Style>>) {
  const { entry, setOpen } = useOpen<number>();
  const names = Object.keys(styles);
  return (
    <div class="stack">
      {!names.length && (
        <p class="muted">A look that many cells share, so that one change reaches them all.</p>
      )}
      {names.map((name, index) => (
        <Entry
          key={index}
          title={name}
          {...entry(index)}
          noun="style"
          remove={() => edit({ layout: renameStyle(layout.peek(), name, undefined) })}
        >
          <Renamer
            label="Style name"
            name={name}
            taken={(to) => names.includes(to)}
            rename={renameStyle}
          />
          <Fields fields={fieldsAt("Style", ["styles", name])} />
        </Entry>
      ))}
      <AddButton
        label="Add a shared style"
        onClick={() => {
          setAt(["styles", freeName(styles, "style")], {});
          setOpen(names.length);
          focusNewest("Style name");
        }}
      />
    </div>
  );
}

export function CustomElements({ value: custom = {} }: ControlProps<Record<string, string>>) {
  const taken = (name: string) =>
    Object.hasOwn(custom, name) || Object.hasOwn(boot.design.spellings, name.toLowerCase());
  return (
    <div class="stack">
      {!Object.keys(custom).length && (
        <p class="muted">
          Fixed words, such as a sponsor’s name, that any cell can show as &lt;name&gt;.
        </p>
      )}
      {Object.entries(custom).map(([name, text], index) => (
        <div key={index} class="entry custom">
          <Renamer label="Element name" name={name} taken={taken} rename={renameElement} />
          <RemoveButton
            label={`Delete <${name}>`}
            remove={() => setAt(["customElements", name], undefined)}
          />
          <textarea
            aria-label={`Text of <${name}>`}
            rows={1}
            maxLength={LIMITS.text}
            placeholder="Its text"
            value={text}
            onInput={(event) =>
              setAt(["customElements", name], printable(event.currentTarget.value), true)
            }
          />
        </div>
      ))}
      <AddButton
        label="Add a custom element"
        onClick={() => {
          setAt(["customElements", freeName(custom, "custom")], "");
          focusNewest("Element name");
        }}
      />
    </div>
  );
}
