import { type Signal, useSignal } from "@preact/signals";
import { asNumber } from "../../parts/game/state.ts";
import { optional } from "../../ui/amounts.ts";
import { bindKey } from "../../ui/bind.ts";
import { Input } from "../../ui/fields.tsx";

/** By player id. */
export type Stacks = Record<string, number | null>;

export function useStackFields(stacks: Signal<Stacks>) {
  const rejected = useSignal<Record<string, boolean>>({});
  const field = (id: string, name: string, placeholder = "Stack", isLast = false) => (
    <Input
      bare
      eager
      label={`Stack of ${name}`}
      placeholder={placeholder}
      enterkeyhint={isLast ? "go" : "next"}
      codec={optional(asNumber(0, 1))}
      value={stacks.value[id] ?? null}
      save={bindKey(stacks, id).save}
      judged={(valid) => {
        bindKey(rejected, id).save(!valid);
        if (!valid) bindKey(stacks, id).save(null); // or `25,00o` would count as what came before
      }}
    />
  );
  const of = (ids: string[]) =>
    Object.fromEntries(
      ids.filter((id) => stacks.value[id]).map((id) => [id, stacks.value[id] ?? 0]),
    );
  return { field, of, rejected };
}
