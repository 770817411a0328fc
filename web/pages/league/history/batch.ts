/** The files that are on their way into one season, and the host's answers about their names. */

import { computed, effect, signal } from "@preact/signals";
import { call } from "../../../api/client.ts";
import type { FileOutcome, History, HistoryReport, Review } from "../../../api/generated/wire.ts";
import { Session } from "../../../parts/import/session.ts";

const AT_ONCE = 2;
const TIMEOUT_MS = 60_000;

export type Reading = Session<HistoryReport>;
export type State = "reading" | "refused" | "asking" | "ready";

export class Batch {
  readonly #path: { season_id: number };
  readonly #queue: (() => Promise<void>)[] = [];
  #readers = 0;
  #reviews = 0;
  /** A file that waits its turn has no source yet, so its name is kept beside it. */
  readonly files = signal<{ reading: Reading; name: string }[]>([]);
  /** Reports that the host has used in spite of their questions. */
  readonly accepted = signal<HistoryReport[]>([]);
  /** For a name in the files: the member who is meant, or "" for a new member. */
  readonly answers = signal<Record<string, string>>({});
  readonly failure = signal("");
  readonly #reviewed = signal<{ sent: History; of: Reading[]; review: Review } | undefined>(
    undefined,
  );
  readonly unread = computed(() => this.inState("reading").length);
  /** Undefined until every file has been read. */
  readonly #request = computed(() => {
    if (this.unread.value) return;
    const of = this.inState("ready");
    const matches = Object.entries(this.answers.value).filter(([, member]) => member);
    const files = of.map(({ report }) => report?.contents ?? "");
    return { of, sent: { files, matches: Object.fromEntries(matches) } };
  });

  constructor(seasonId: number) {
    this.#path = { season_id: seasonId };
    effect(() => void this.askForReview());
  }

  /** The last one, which stays on show while the next is awaited. */
  get review(): Review | undefined {
    return this.#reviewed.value?.review;
  }

  get isReviewed(): boolean {
    return Boolean(this.review) && this.#reviewed.value?.sent === this.#request.value?.sent;
  }

  outcomeOf(reading: Reading): FileOutcome | undefined {
    return this.review?.files[this.#reviewed.value?.of.indexOf(reading) ?? -1];
  }

  stateOf({ report, failure, isCurrent }: Reading): State {
    if (failure.value) return "refused";
    if (!report || !isCurrent) return "reading";
    if (report.asks.some(({ answer }) => !answer)) return "asking";
    if (!report.nights.length && !report.totals.length) return "refused";
    return report.problems.length && !this.accepted.value.includes(report) ? "asking" : "ready";
  }

  inState(state: State): Reading[] {
    const readings = this.files.value.map(({ reading }) => reading);
    return readings.filter((reading) => this.stateOf(reading) === state);
  }

  newReading(): Reading {
    const route = "POST /api/v1/seasons/{season_id}/history/preview";
    return new Session((request) => call(route, { ...request, path: this.#path }));
  }

  take(chosen: File[]): void {
    const byName = new Intl.Collator(undefined, { numeric: true });
    const taken = chosen
      .toSorted((one, other) => byName.compare(one.name, other.name))
      .map((file) => {
        const reading = this.newReading();
        this.#queue.push(() => reading.setSource(file));
        return { reading, name: file.name };
      });
    this.files.value = [...this.files.value, ...taken];
    this.#startReading();
  }

  /** Every file that a lost connection kept from being read. */
  retry(): void {
    for (const reading of this.inState("refused").filter((one) => one.failure.value?.mayRetry)) {
      reading.failure.value = undefined;
      this.#queue.push(() => reading.ask());
    }
    this.#startReading();
  }

  remove(...readings: Reading[]): void {
    this.files.value = this.files.value.filter(({ reading }) => !readings.includes(reading));
  }

  clear(): void {
    this.#queue.length = 0;
    this.files.value = [];
    this.answers.value = {};
  }

  async askForReview(): Promise<void> {
    const request = this.#request.value;
    const turn = ++this.#reviews;
    this.failure.value = "";
    if (!request) return;
    try {
      const review = await call("POST /api/v1/seasons/{season_id}/history/review", {
        path: this.#path,
        body: request.sent,
        timeoutMs: TIMEOUT_MS,
      });
      if (turn === this.#reviews) this.#reviewed.value = { ...request, review };
    } catch (error) {
      if (turn === this.#reviews) this.failure.value = (error as Error).message;
    }
  }

  /** Sending it again is harmless. The files that could not go in stay in the list. */
  async add(onRetry: () => void): Promise<FileOutcome[]> {
    const { sent, of = [], review } = this.#reviewed.value ?? {};
    // An answer about a name whose file was removed is no longer meant.
    const asked = new Set(review?.unknown.map(({ name }) => name));
    const matches = Object.entries(sent?.matches ?? {}).filter(([name]) => asked.has(name));
    const { files } = await call("POST /api/v1/seasons/{season_id}/history", {
      path: this.#path,
      body: { files: sent?.files ?? [], matches: Object.fromEntries(matches) },
      timeoutMs: TIMEOUT_MS,
      onRetry,
    });
    this.remove(...of);
    this.answers.value = {};
    return files;
  }

  #startReading(): void {
    while (this.#readers < AT_ONCE && this.#queue.length) void this.#read();
  }

  async #read(): Promise<void> {
    this.#readers++;
    while (this.#queue.length) await this.#queue.shift()?.();
    this.#readers--;
  }
}
