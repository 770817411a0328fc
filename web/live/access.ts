/**
 * A host's page uses the same public socket as any screen, so it must check its access separately.
 */

import { type Answer, call, type Options, Refused, type Route } from "../api/client.ts";
import { sleep } from "../ui/time.ts";

const RETRY_MS = 2000;

export type Refusal = "signed-out" | "removed";

/** Only a refusal from the server ends access. After any other failure the check is retried. */
export async function checkAccess<R extends Route>(
  route: R,
  ...options: Options<R>
): Promise<Answer<R> | Refusal> {
  for (;;) {
    try {
      return await call(route, ...options);
    } catch (error) {
      if (error instanceof Refused && error.status === 401) return "signed-out";
      if (error instanceof Refused && error.status === 404) return "removed";
      await sleep(RETRY_MS);
    }
  }
}

export function leave(why: Refusal): void {
  location.replace(`/access-ended?${why}`);
}
