/** Text or a file that the server reads, so that the host sees the result before it is used. */

import { useComputed, useSignal } from "@preact/signals";
import { Upload } from "lucide";
import { useEffect, useRef } from "preact/hooks";
import { type Answer, call } from "../../api/client.ts";
import { Button, Complaint } from "../../ui/components.tsx";
import { chooseFiles, takeDrops } from "../../ui/files.ts";
import { useAnswer } from "./use-answer.ts";

const DEBOUNCE_MS = 300;
const MAX_BYTES = 2 * 2 ** 20;

type Reader = "POST /api/v1/names/read" | "POST /api/v1/structures/read";

export function usePasteForm<R extends Reader>(route: R, label: string, example: string) {
  const zone = useRef<HTMLDivElement>(null);
  const typed = useSignal("");
  const file = useSignal<File | undefined>(undefined);
  const take = ([chosen]: File[]) => {
    typed.value = "";
    file.value = chosen;
  };
  useEffect(() => void (zone.current && takeDrops(zone.current, take)), []);

  const given = useComputed(() => (typed.value.trim() ? new Blob([typed.value]) : file.value));
  const isTooLarge = () => (given.value?.size ?? 0) > MAX_BYTES;
  const { answer, failure = isTooLarge() && "That is over the limit of 2 MiB." } = useAnswer(
    () => (isTooLarge() ? undefined : given.value),
    (body) => call<Reader>(route, { body, timeoutMs: 20_000 }) as Promise<Answer<R>>,
    DEBOUNCE_MS,
  );

  const form = (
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
      {given.value && !answer && !failure && <progress />}
      <Complaint kind="warning" text={failure || ""} />
    </div>
  );
  return { form, answer };
}
