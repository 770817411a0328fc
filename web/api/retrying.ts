/** Calls over Wi-Fi that may lose the answer. */

import { after } from "../ui/time.ts";
import { toast } from "../ui/toast.ts";
import { Unreachable } from "./client.ts";

const TRIES = 3;
const BETWEEN_TRIES_MS = 400;

export async function retried<Answer>(attempt: () => Promise<Answer>): Promise<Answer> {
  for (let tries = 1; ; tries++) {
    try {
      return await attempt();
    } catch (error) {
      if (!(error instanceof Unreachable) || tries === TRIES) throw error;
      toast("Trying again…");
      await after(BETWEEN_TRIES_MS);
    }
  }
}

/** Sent with every try, so that the server applies a change once. Plain HTTP has no randomUUID. */
export const newId = () => crypto.getRandomValues(new Uint32Array(3)).join("-");
