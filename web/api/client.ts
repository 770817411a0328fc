/** Calls to the server. A failure is always an Error whose message can be shown as it is. */

const PATIENCE_MS = 4000;

export class Unreachable extends Error {
  constructor() {
    super("Feltcast is not answering. Check the Wi-Fi, and that it is running.");
  }
}

export class Refused extends Error {
  readonly status: number;
  /** A house rule refused it, which the host may set aside. */
  overridable = false;
  /** The part of the request that was wrong. */
  path = "";

  constructor(status: number, reason = `Feltcast refused that (${status}).`) {
    super(status === 401 ? "You have been signed out. Sign in again." : reason);
    this.status = status;
  }
}

interface Call {
  csrf?: string;
  /** A file is sent as it is, and anything else as JSON. */
  body?: object;
  patienceMs?: number;
}

export async function call<Answer>(method: string, path: string, options: Call = {}) {
  const { csrf = "", body, patienceMs = PATIENCE_MS } = options;
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), patienceMs);
  let response: Response;
  let answer: Answer & { error?: { message: string; path: string; overridable?: boolean } };
  try {
    response = await fetch(path, {
      method,
      credentials: "same-origin",
      headers: { "Content-Type": "application/json", "X-CSRFToken": csrf },
      body: body instanceof Blob ? body : JSON.stringify(body),
      signal: abort.signal,
    });
    answer = await response.json();
  } catch {
    throw new Unreachable();
  } finally {
    clearTimeout(timer);
  }
  if (response.ok) return answer as Answer;
  const refusal = new Refused(response.status, answer.error?.message);
  refusal.overridable = Boolean(answer.error?.overridable);
  refusal.path = answer.error?.path ?? "";
  throw refusal;
}
