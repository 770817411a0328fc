/** Text or a file that the server reads, so that the host sees the result before it is used. */

import { type Signal, useSignal, useSignalEffect } from "@preact/signals";
import { Upload } from "lucide";
import { useEffect, useRef } from "preact/hooks";
import { type Answer, call } from "../../api/client.ts";
import { Button } from "../../ui/components.tsx";
import { chooseFiles, takeDrops } from "../../ui/files.ts";

const DEBOUNCE_MS = 300;
const MAX_BYTES = 2 * 2 ** 20;

type Reader = "POST /api/v1/names/read" | "POST /api/v1/structures/read";

export function PasteForm<R extends Reader>(props: {
  label: string;
  example: string;
  route: R;
  answer: Signal<Answer<R> | undefined>;
}) {
  const { label, example, route, answer } = props;
  const zone = useRef<HTMLDivElement>(null);
  const typed = useSignal("");
  const file = useSignal<File | undefined>(undefined);
  const failure = useSignal("");
  const take = ([chosen]: File[]) => {
    typed.value = "";
    file.value = chosen;
  };
  useEffect(() => void (zone.current && takeDrops(zone.current, take)), []);

  useSignalEffect(() => {
    const body = typed.value.trim() ? new Blob([typed.value]) : file.value;
    answer.value = undefined;
    failure.value = body && body.size > MAX_BYTES ? "That is over the limit of 2 MiB." : "";
    if (!body || failure.peek()) return;
    let wanted = true;
    const timer = setTimeout(async () => {
      try {
        const read = await call<Reader>(route, { body, timeoutMs: 20_000 });
        if (wanted) answer.value = read as Answer<R>;
      } catch (error) {
        if (wanted) failure.value = (error as Error).message;
      }
    }, DEBOUNCE_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  });

  return (
    <div ref={zone} class="stacked pasting">
      <textarea
        autofocus
        aria-label={label}
        rows={5}
        placeholder={example}
        value={typed}
        onInput={(event) => {
          file.value = undefined;
          typed.value = event.currentTarget.value;
        }}
      />
      <Button icon={Upload} act={() => chooseFiles(take)}>
        <span>{file.value?.name ?? "Or choose a file"}</span>
      </Button>
      {(file.value || typed.value.trim()) && !answer.value && !failure.value && <progress />}
      {failure.value && (
        <p class="warning" role="alert">
          {failure}
        </p>
      )}
    </div>
  );
}
