/** The lists of a theme's colours and fonts. A name unfolds, to be renamed or deleted. */

import { computed } from "@preact/signals";
import { Plus } from "lucide";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { ColourCode, ColourRow } from "../../../parts/theme/colour-row.tsx";
import { FontPicker } from "../../../parts/theme/font-picker.tsx";
import { entriesOf, type Group, labelOf, ROLES, roleOf } from "../../../parts/theme/names.ts";
import { singleClick } from "../../../ui/buttons.ts";
import { Button } from "../../../ui/components.tsx";
import { Input } from "../../../ui/fields.tsx";
import { IconButton } from "../../../ui/icon.tsx";
import { toastFailure } from "../../../ui/toast.ts";
import { Heading } from "../controls/basic.tsx";
import { freeName } from "../model/styles-and-elements.ts";
import { edit, editOfferingUndo, layout, layoutBefore, set } from "../state/document.ts";
import { selectSoon } from "../state/inspector.ts";
import {
  changed,
  countUses,
  deleted,
  isClockColour,
  MAX_NAMES,
  nameFrom,
  renamed,
} from "./edits.ts";
import { shownColour, theme } from "./state.ts";

/** More names than this beside the roles would push the palettes out of sight. */
const MAX_UNFOLDED = 3;
const WORDS = {
  colours: { noun: "colour", first: "#60a5fa" },
  fonts: { noun: "font", first: "inter" },
};

// Counted from these alone, so that dragging a colour does not walk the layout.
const screens = computed(() => layout.value.screens);
const styles = computed(() => layout.value.styles);
const usesOf = (group: Group) =>
  computed(() => countUses({ screens: screens.value, styles: styles.value }, group));
const USES = { colours: usesOf("colours"), fonts: usesOf("fonts") };

const spellUses = (count: number) => (count === 1 ? "1 use" : `${count || "No"} uses`);

/** From where the drag began, so that a role does not pick up the names whose values it passes. */
function setValue(group: Group, name: string, to: string, continuing: boolean): void {
  const gesture = continuing ? `theme.${group}.${name}` : undefined;
  edit({ layout: changed(layoutBefore(gesture), group, name, to) }, gesture);
}

export function Names({ group }: { group: Group }) {
  const [open, setOpen] = useState<string>();
  const { noun, first } = WORDS[group];
  const names = theme.value?.[group] ?? {};
  const order = Object.keys(names);
  const entries = entriesOf(theme.value, group);
  const [unfolded, setUnfolded] = useState(false);
  const extras = order.filter((name) => !ROLES[group].includes(name));
  const folds = extras.length > MAX_UNFOLDED && extras.length < order.length;
  const listed = entries.filter(([name]) => !folds || unfolded || !extras.includes(name));

  function show(name: string): void {
    setOpen(name);
    if (!ROLES[group].includes(name)) setUnfolded(true);
  }

  function add(): void {
    if (order.length >= MAX_NAMES) {
      toastFailure(`A theme holds at most ${MAX_NAMES} ${group}.`);
      return;
    }
    const name = freeName(names, noun);
    set(["theme", group, name], first);
    show(name);
    selectSoon(`.theme-${group} .theme-details .field input`);
  }

  return (
    <div class={`theme-names theme-${group}`}>
      <header>
        <h2 class="label">{group}</h2>
        <IconButton of={Plus} label={`Add a ${noun}`} onClick={singleClick(add)} />
      </header>
      {listed.map(([name, value]) => {
        const label = labelOf(name);
        const change = (to = value, continuing = false) => setValue(group, name, to, continuing);
        const heading = (
          <button
            type="button"
            class="theme-name"
            aria-expanded={open === name}
            title="Rename or delete"
            onClick={() => setOpen(open === name ? undefined : name)}
          >
            <span class="clipped">{label}</span>
            <small>{spellUses(USES[group].value.get(name) ?? 0)}</small>
          </button>
        );
        return (
          // Keyed by place, so that the input keeps its focus through a change of name.
          <fieldset key={order.indexOf(name)} aria-label={label}>
            {group === "colours" ? (
              <ColourRow label={label} value={value} set={change}>
                {heading}
              </ColourRow>
            ) : (
              <div class="theme-font">
                {heading}
                <FontPicker label={`${label} font`} value={value} set={change} />
              </div>
            )}
            {open === name && (
              <Details group={group} name={name} value={value} follow={show}>
                {group === "colours" && <ColourCode label={label} value={value} set={change} />}
              </Details>
            )}
          </fieldset>
        );
      })}
      {folds && (
        <Heading open={unfolded} toggle={() => setUnfolded(!unfolded)}>
          {unfolded ? `Fewer ${group}` : `${extras.length} more ${group}`}
        </Heading>
      )}
    </div>
  );
}

function Details(props: {
  group: Group;
  name: string;
  value: string;
  follow(name: string): void;
  children: ComponentChildren;
}) {
  const { group, name, value, children } = props;
  if (isClockColour(layout.value, group, name)) {
    return (
      <div class="theme-details">
        <small>The clock turns this colour as a level runs out, so it keeps its name.</small>
        {children}
      </div>
    );
  }

  const taken = Object.keys(theme.value?.[group] ?? {});
  const codec = { write: labelOf, read: (typed: string) => nameFrom(typed, taken, name) };

  function rename(to: string): void {
    edit({ layout: renamed(layout.peek(), group, name, to) });
    props.follow(to);
  }

  function remove(): void {
    const spell = group === "colours" ? shownColour : () => value;
    const kept = USES[group].value.get(name) ? ` What used it keeps the ${WORDS[group].noun}.` : "";
    const news = `Deleted “${labelOf(name)}”.${kept}`;
    editOfferingUndo({ layout: deleted(layout.peek(), group, name, spell) }, news);
  }

  return (
    <div class="theme-details">
      <Input label="Name" value={name} codec={codec} save={rename} />
      {children}
      <Button kind="danger" act={remove}>
        Delete
      </Button>
      <Leader group={group} name={name} />
    </div>
  );
}

/** A name decides what a palette does with it, which nothing else on the page would tell. */
function Leader({ group, name }: { group: Group; name: string }) {
  const role = roleOf(group, name);
  if (role === name || /^picture[A-Z]/.test(name)) return null;
  const example = labelOf(`${group === "colours" ? "accent" : "labels"}2`);
  return (
    <small>
      {role
        ? `A palette makes this the same as ${labelOf(role)}.`
        : `Palettes leave this alone. A name such as “${example}” would follow them.`}
    </small>
  );
}
