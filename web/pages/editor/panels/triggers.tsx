/** The Triggers tab of the side panel. */

import { ArrowDown, ArrowUp, Copy, Play, Zap } from "lucide";
import { useEffect, useRef } from "preact/hooks";
import type { Action, Trigger } from "../../../api/generated/layout.ts";
import { Icon, IconButton, RemoveButton } from "../../../ui/icon.tsx";
import { AddButton, Heading } from "../controls/basic.tsx";
import { conditionText } from "../controls/condition.tsx";
import { Fields } from "../controls/field.tsx";
import { fieldsAt } from "../model/fields.ts";
import { LIMITS } from "../model/limits.ts";
import { ACTION_KINDS, actionFields, summaryOf } from "../model/triggers.ts";
import { boot } from "../state/boot.ts";
import { readingOf } from "../state/conditions.ts";
import { layout, set } from "../state/document.ts";
import { openTrigger, rehearsed, showTrigger, test, triggers } from "../state/triggers.ts";
import { withVideo } from "../state/videos.ts";
import { openItems } from "./popup.tsx";

const READY_MADE = boot.triggers as { name: string; trigger: Trigger }[];

export const triggerLabel = ({ when }: Trigger) =>
  readingOf(when)?.words || conditionText(when) || "No condition";

function add(trigger: Trigger): void {
  const earlier = triggers.peek() ?? [];
  set(["triggers"], [...earlier, structuredClone(trigger)]);
  if (triggers.peek()?.[earlier.length]) showTrigger(earlier.length); // unless it was refused
}

function openReadyMade(beside: Element): void {
  const items = READY_MADE.map(({ name, trigger }) => ({ label: name, run: () => add(trigger) }));
  openItems("Add a trigger", beside, items);
}

export function Triggers() {
  const all = triggers.value ?? [];
  const full = all.length >= LIMITS.triggers;
  return (
    <section class="triggers" aria-label="Triggers">
      <header class="line">
        <h2 class="label">Sounds, speech and flashes</h2>
        <AddButton
          label={full ? `At most ${LIMITS.triggers}` : "Add trigger"}
          disabled={full}
          onClick={(event) => openReadyMade(event.currentTarget)}
        />
      </header>
      <div class="trigger-list">
        {!all.length && (
          <p class="muted">
            A trigger acts the moment something becomes true. Add a ready-made one, and change it.
          </p>
        )}
        {all.map((trigger, index) => (
          <TriggerRow key={index} trigger={trigger} index={index} full={full} />
        ))}
      </div>
    </section>
  );
}

function TriggerRow({ trigger, index, full }: { trigger: Trigger; index: number; full: boolean }) {
  const row = useRef<HTMLFieldSetElement>(null);
  const open = openTrigger.value === index;
  const path = ["triggers", index];
  useEffect(() => {
    if (open) row.current?.scrollIntoView({ block: "nearest" });
  }, [open]);
  const toggle = () => {
    openTrigger.value = open ? undefined : index;
  };
  const remove = () => {
    openTrigger.value = undefined;
    set(path, undefined);
  };
  return (
    <fieldset ref={row} class="trigger" aria-label={`Trigger ${index + 1}`}>
      <div class="line">
        <Heading open={open} toggle={toggle}>
          <span class="words clipped">
            <span>
              {index + 1}. {triggerLabel(trigger)}
            </span>
            <small class="clipped">{summaryOf(trigger.do)}</small>
          </span>
        </Heading>
        <button type="button" class="button" onClick={() => test(index)}>
          <Icon of={Play} />
          Test
        </button>
      </div>
      {open && (
        <div class="stack trigger-settings">
          <div class="stack">
            <Fields fields={fieldsAt("Trigger", path)} />
            <div class="line">
              <Firings index={index} />
              <IconButton
                of={Copy}
                label="Duplicate this trigger"
                disabled={full}
                onClick={() => add(trigger)}
              />
              <RemoveButton label="Delete this trigger" remove={remove} />
            </div>
          </div>
          <Actions actions={trigger.do ?? []} index={index} />
        </div>
      )}
    </fieldset>
  );
}

function Firings({ index }: { index: number }) {
  const own = rehearsed.value?.marks.filter(({ trigger }) => trigger === index);
  const count = own && new Set(own.map(({ cue }) => cue.at)).size;
  const times = count === 1 ? "Fires once" : count ? `Fires ${count} times` : "Does not fire";
  return (
    <p class="line muted firings">
      <Icon of={Zap} />
      {own ? `${times} in the rehearsal` : "Rehearsing…"}
    </p>
  );
}

function Actions({ actions, index }: { actions: Action[]; index: number }) {
  const path = ["triggers", index, "do"];
  const move = (action: Action, from: number, to: number) =>
    set(path, actions.toSpliced(from, 1).toSpliced(to, 0, action));
  return (
    <div class="stack">
      {actions.map((action, at) => (
        <fieldset key={at} class="action" aria-label={`Action ${at + 1}`}>
          <div class="stack">
            <Fields fields={actionFields(action, [...path, at], withVideo.value)} />
          </div>
          <IconButton
            of={at ? ArrowUp : ArrowDown}
            label={at ? "Do this earlier" : "Do this later"}
            disabled={actions.length < 2}
            onClick={() => move(action, at, at ? at - 1 : 1)}
          />
          <RemoveButton label="Delete this action" remove={() => set([...path, at], undefined)} />
        </fieldset>
      ))}
      <div class="new-actions">
        {Object.entries(ACTION_KINDS).map(([kind, { label, usual }]) => (
          <AddButton
            key={kind}
            label={label}
            aria-label={`Add: ${label}`}
            onClick={() => set(path, [...actions, { [kind]: usual(layout.peek()) }])}
          />
        ))}
      </div>
    </div>
  );
}
