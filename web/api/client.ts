/**
 * The one client for Feltcast's routes. A route's name decides the types of its path, query, body
 * and answer. A failure is always an Error whose message can be shown as it is.
 *
 * tsc finds a misspelt optional key only in a literal, so annotate a body that is built elsewhere.
 */

import { _, language } from "../words/index.ts";
import type { Cause, Routes } from "./generated/wire.ts";

const TIMEOUT_MS = 4000;
const TRIES = 3;
const BETWEEN_TRIES_MS = 400;

export type Route = keyof Routes;
export type Answer<R extends Route> = Routes[R]["answer"];
export type Inputs<R extends Route> = Omit<Routes[R], "answer">;
export type Body<R extends Route> = Routes[R] extends { body: infer Sent } ? Sent : never;

export interface Delivery {
  timeoutMs?: number;
  /** If given, a request that gets no answer is sent again, and this is called first. */
  onRetry?: () => void;
}

/** The options can be left out only if the route needs no input. */
export type Options<R extends Route> =
  object extends Inputs<R> ? [options?: Inputs<R> & Delivery] : [options: Inputs<R> & Delivery];

interface AnyInputs {
  path?: Record<string, string | number>;
  query?: Record<string, string | number | boolean | undefined>;
  body?: object;
}

export class Unreachable extends Error {
  constructor() {
    super(_("Feltcast is not answering. Check the Wi-Fi, and that it is running."));
  }
}

export class Refused extends Error {
  readonly status: number;
  /** The part of the request that was wrong. */
  readonly path?: string;
  /** A house rule refused the command, and the host may set that rule aside. */
  readonly overridable?: boolean;

  constructor(status: number, cause: Partial<Cause> = {}) {
    const { message = _("Feltcast refused that ({status}).", { status }) } = cause;
    super(status === 401 ? _("You have been signed out. Sign in again.") : message);
    this.status = status;
    this.path = cause.path;
    this.overridable = cause.overridable;
  }
}

export const TOKEN_HEADER = "X-CSRFToken";
export const LANGUAGE_HEADER = "X-Feltcast-Language";

let renewedToken: string | undefined;

/** A spectator's page has no token, and needs none. */
export const csrfToken = () =>
  renewedToken ?? document.querySelector<HTMLMetaElement>("[name=csrf-token]")?.content ?? "";

/**
 * Signing in again in another window outdates this page's token, and the refusal then carries a
 * new one. Returns whether it did, and so whether to send the request again.
 */
export function renewToken(offered: string | null): boolean {
  if (offered) renewedToken = offered;
  return Boolean(offered);
}

/** A route's method, and its address with the path and the query filled in. */
export function resolve<R extends Route>(route: R, inputs: Omit<Inputs<R>, "body">) {
  const { path = {}, query = {} } = inputs as AnyInputs;
  const [method, template] = route.split(" ") as [string, string];
  const search = `${new URLSearchParams(JSON.parse(JSON.stringify(query)))}`; // without undefined
  const url = template.replace(/{(\w+)}/g, (_, name) => encodeURIComponent(path[name] as string));
  return { method, url: url + (search && `?${search}`) };
}

export function call<R extends Route>(route: R, ...options: Options<R>): Promise<Answer<R>>;
export async function call(route: Route, options: AnyInputs & Delivery = {}): Promise<unknown> {
  for (let tries = 1; ; tries++) {
    try {
      return await attempt(route, options);
    } catch (error) {
      if (!(options.onRetry && error instanceof Unreachable && tries < TRIES)) throw error;
      options.onRetry();
      await new Promise((resume) => setTimeout(resume, BETWEEN_TRIES_MS));
    }
  }
}

async function attempt(
  route: Route,
  options: AnyInputs & Delivery,
  first = true,
): Promise<unknown> {
  const { body, timeoutMs = TIMEOUT_MS } = options;
  const { method, url } = resolve(route, options);
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), timeoutMs);
  let response: Response;
  let answer: { error?: Cause };
  try {
    response = await fetch(url, {
      method,
      headers: {
        "Content-Type": "application/json",
        [TOKEN_HEADER]: csrfToken(),
        [LANGUAGE_HEADER]: language(),
      },
      body: body instanceof Blob ? body : JSON.stringify(body),
      signal: abort.signal,
    });
    answer = await response.json();
  } catch {
    throw new Unreachable();
  } finally {
    clearTimeout(timer);
  }
  if (response.ok) return answer;
  if (renewToken(response.headers.get(TOKEN_HEADER)) && first)
    return attempt(route, options, false);
  throw new Refused(response.status, answer.error);
}

/** A page's HTML as the server would send it now in that language, or "" if the server cannot. */
export function fetchPage(code = language(), address = location.href): Promise<string> {
  return fetch(address, { headers: { [LANGUAGE_HEADER]: code } })
    .then((response) => (response.ok ? response.text() : ""))
    .catch(() => "");
}
