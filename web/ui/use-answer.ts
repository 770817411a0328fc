import { useSignal, useSignalEffect } from "@preact/signals";
import { sleep } from "./time.ts";

/**
 * Asks the server again whenever a signal that `question` reads has changed. The result is empty
 * while there is no question, and until the latest one has been answered.
 */
export function useAnswer<Question, Answer>(
  question: () => Question | undefined,
  ask: (question: Question) => Promise<Answer>,
  debounceMs = 0,
) {
  const result = useSignal<{ answer?: Answer; failure?: string }>({});
  useSignalEffect(() => {
    const asked = question();
    let wanted = true;
    async function refresh(): Promise<void> {
      if (debounceMs) await sleep(debounceMs);
      if (!asked || !wanted) return;
      const latest = await ask(asked).then(
        (answer) => ({ answer }),
        (error: Error) => ({ failure: error.message }),
      );
      if (wanted) result.value = latest;
    }
    result.value = {};
    void refresh();
    return () => {
      wanted = false;
    };
  });
  return result.value;
}
