import { type Signal, useSignal } from "@preact/signals";
import type { MemberView } from "../../api/generated/wire.ts";
import { Face } from "../../parts/face.tsx";
import { nameMatches } from "../../parts/picker.ts";
import { bindText } from "../../ui/bind.ts";
import { members } from "./state.ts";

const MOST_OFFERED = 6;

export const isFoundBy = (typed: string) => (one: MemberView) =>
  [one.name, ...one.spellings].some((name) => nameMatches(name, typed));

/** A search field with the members that it finds. */
export function MemberPicker(props: {
  label: string;
  chosen: Signal<MemberView | undefined>;
  except?: number[];
}) {
  const { label, chosen, except = [] } = props;
  const typed = useSignal("");
  const others = (members.value ?? []).filter(({ id }) => !except.includes(id));
  const found = others.filter(isFoundBy(typed.value));
  return (
    <div class="field">
      <label class="field">
        {label}
        <input type="search" autofocus placeholder="Find a member" {...bindText(typed)} />
      </label>
      <div class="member-choices">
        {found.slice(0, MOST_OFFERED).map((one) => (
          <button
            key={one.id}
            type="button"
            class="button"
            aria-pressed={one.id === chosen.value?.id}
            onClick={() => (chosen.value = one)}
          >
            <Face name={one.name} photo={one.photo} />
            <span>{one.name}</span>
          </button>
        ))}
      </div>
      {!found.length && <small>No member matches. Add them under Members.</small>}
      {found.length > MOST_OFFERED && <small>Type to find the others.</small>}
    </div>
  );
}
