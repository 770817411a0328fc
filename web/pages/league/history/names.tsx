/** The names that the league does not know. The host says which of them are members already. */

import { useSignal } from "@preact/signals";
import type { Review, UnknownName } from "../../../api/generated/wire.ts";
import { counted } from "../../../ui/amounts.ts";
import { Button, Paged } from "../../../ui/components.tsx";
import { members } from "../state.ts";
import type { Batch } from "./batch.ts";

export const unanswered = ({ review, answers }: Batch) =>
  (review?.unknown ?? []).filter(
    ({ name, suggestions }) => suggestions.length && !Object.hasOwn(answers.value, name),
  );

const answerTo = ({ answers }: Batch, name: string) =>
  Object.hasOwn(answers.value, name) ? answers.value[name] : undefined;

export function Names({ batch, review }: { batch: Batch; review: Review }) {
  const { known, unknown } = review;
  const likely = unknown.filter(({ suggestions }) => suggestions.length);
  const rest = unknown.filter(({ suggestions }) => !suggestions.length);
  const fresh = unknown.filter(({ name }) => !answerTo(batch, name)).length;
  const plain = unanswered(batch).filter(({ suggestions }) => suggestions.length === 1);

  function acceptPlain(): void {
    const accepted = plain.map(({ name, suggestions }) => [name, suggestions[0]]);
    batch.answers.value = { ...batch.answers.value, ...Object.fromEntries(accepted) };
  }

  return (
    <>
      <div class="history-tools">
        <p class="muted">
          {counted(known, "member")} found by name · {counted(fresh, "new member")}. A name that you
          match is remembered.
        </p>
        {likely.length > 1 && (
          <Button disabled={!plain.length} act={acceptPlain}>
            Accept those with one suggestion
          </Button>
        )}
      </div>
      <ul class="rows history-names" aria-label="Names">
        <Paged items={[...likely, ...rest]}>
          {(one) => <NameRow key={one.name} {...{ batch, review, one }} />}
        </Paged>
      </ul>
    </>
  );
}

function NameRow({ batch, review, one }: { batch: Batch; review: Review; one: UnknownName }) {
  const { name, nights, suggestions } = one;
  const given = answerTo(batch, name);
  const isOpen = suggestions.length > 0 && given === undefined;
  const answer = (member: string) => {
    batch.answers.value = { ...batch.answers.value, [name]: member };
  };
  // Hundreds of rows would each hold hundreds of options, so a list is filled when it is reached.
  const isReached = useSignal(false);
  const reach = () => (isReached.value = true);
  const everyone = isReached.value ? [...(members.value ?? []), ...review.unknown] : [];
  const other = given && !suggestions.includes(given) ? given : "";
  const others = new Set([other, ...everyone.map((person) => person.name)]);
  for (const offered of ["", name, ...suggestions]) others.delete(offered);
  return (
    <li class={isOpen ? "asking" : ""} aria-label={name}>
      <div>
        <b>{name}</b>
        <small>
          {nights ? counted(nights, "night") : "A total"}
          {isOpen && " · Who is this?"}
        </small>
      </div>
      <span class="history-answers">
        {[...suggestions, ""].map((member) => (
          <Button
            key={member}
            aria-pressed={!isOpen && (given ?? "") === member}
            act={() => answer(member)}
          >
            {member || "New member"}
          </Button>
        ))}
        <select
          aria-label={`Someone else for ${name}`}
          class={other ? "chosen" : ""}
          value={other}
          onFocus={reach}
          onPointerDown={reach}
          onChange={(event) => answer(event.currentTarget.value)}
        >
          <option value="">Someone else…</option>
          {[...others].map((member) => (
            <option key={member} value={member}>
              {member}
            </option>
          ))}
        </select>
      </span>
    </li>
  );
}
