/**
 * One import, from the paste to its use. Each step is a source and the host's choices. The server
 * is asked about the latest step, and undo goes back to the one before.
 */

import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { type Answer, call, Refused, Unreachable } from "../../api/client.ts";
import type { Choices, CorrectedFile } from "../../api/generated/wire.ts";
import { sleep } from "../../ui/time.ts";
import { ngettext } from "../../words/index.ts";
import { type Correction, countInGrid, lengthsOf, pinned, type Report } from "./corrections.ts";
import { inBase64, isEmpty, type Source } from "./source.ts";

const TYPING_PAUSE_MS = 250;
const TIMEOUT_MS = 20_000;
const BAD_INPUT = [400, 413, 422];

/** What the host is told when a change drops their corrections. */
const DROPPED = {
  text: (count: number) =>
    ngettext(
      "The text changed, so {count} correction was dropped. Undo goes back.",
      "The text changed, so {count} corrections were dropped. Undo goes back.",
      count,
    ),
  file: (count: number) =>
    ngettext(
      "The file changed, so {count} correction was dropped. Undo goes back.",
      "The file changed, so {count} corrections were dropped. Undo goes back.",
      count,
    ),
  sheet: (count: number) =>
    ngettext(
      "The sheet changed, so {count} correction was dropped. Undo goes back.",
      "The sheet changed, so {count} corrections were dropped. Undo goes back.",
      count,
    ),
  shape: (count: number) =>
    ngettext(
      "The way it is divided changed, so {count} correction was dropped. Undo goes back.",
      "The way it is divided changed, so {count} corrections were dropped. Undo goes back.",
      count,
    ),
};

type PreviewRoute = "POST /api/v1/names/preview" | "POST /api/v1/structures/preview";
type Preview<Read> = (request: { body: CorrectedFile; timeoutMs: number }) => Promise<Read>;

interface Step {
  source: Source;
  choices: Choices;
  /** Steps share this number if an index means the same line in each. */
  grid: number;
  /** The field that is being typed in. Its keystrokes make one step. */
  typing?: string;
  /** Says which corrections this step dropped. */
  notice?: string;
  before?: Step;
}

export class Session<Read extends Report = Report> {
  readonly #preview: Preview<Read>;
  readonly #step = signal<Step>({ source: "", choices: {}, grid: 0 });
  #grids = 0;
  #requests = 0;
  #asking = Promise.resolve();
  /** The last answer, which stays on show while the next is awaited, or if that fails. */
  readonly answered = signal<{ step: Step; report: Read } | undefined>(undefined);
  readonly failure = signal<{ message: string; mayRetry: boolean } | undefined>(undefined);
  readonly undone = signal(0);
  /** Set once the import is used or cancelled. */
  isOver = false;

  constructor(preview: Preview<Read>) {
    this.#preview = preview;
  }

  get step(): Readonly<Step> {
    return this.#step.value;
  }

  get report(): Read | undefined {
    const { step, report } = this.answered.value ?? {};
    const isOfAnotherSource = this.failure.value && step?.source !== this.step.source;
    return isOfAnotherSource ? undefined : report;
  }

  /** Whether the report takes in every correction. */
  get isCurrent(): boolean {
    return this.answered.value?.step === this.step;
  }

  /** Whether the report's lines are those that a correction would apply to. */
  get isCorrectable(): boolean {
    return this.answered.value?.step.grid === this.step.grid;
  }

  /** Resolves once it has been read, or has failed. */
  setSource(source: Source): Promise<void> {
    const isText = typeof source === "string";
    const choices = { ...lengthsOf(this.step.choices), encoding: isText ? "utf-8" : undefined };
    this.#changeGrid(isText ? "text" : "file", { source, choices, typing: isText ? "text" : "" });
    return this.#asking;
  }

  setSheet(sheet: number): void {
    const { choices } = this.step;
    const kept = { ...lengthsOf(choices), encoding: choices.encoding };
    this.#changeGrid("sheet", { choices: { ...kept, sheet } });
  }

  setShape(shape: string): void {
    const { choices } = this.step;
    const sheet = choices.sheet ?? this.report?.sheet;
    const kept = { ...lengthsOf(choices), encoding: choices.encoding, sheet };
    this.#changeGrid("shape", { choices: { ...kept, shape } });
  }

  /** For a choice that names no line or column. */
  choose(change: Choices, typing?: string): void {
    this.#add({ choices: { ...this.step.choices, ...change }, typing });
  }

  correct(correction: Correction): void {
    if (!this.report || !this.isCorrectable) return;
    this.#add({ choices: pinned(correction(this.step.choices), this.report) });
  }

  undo(): void {
    if (!this.step.before) return;
    this.undone.value++;
    this.#go({ ...this.step.before, typing: undefined });
  }

  /** Takes back everything that was done since that step. */
  returnTo(step: Step): void {
    if (step !== this.step) this.#go(step);
  }

  async ask(): Promise<void> {
    const { step } = this;
    const request = ++this.#requests;
    const isLatest = () => request === this.#requests;
    this.failure.value = undefined;
    if (isEmpty(step.source)) {
      this.answered.value = undefined;
      return;
    }
    if (step.typing) await sleep(TYPING_PAUSE_MS);
    if (!isLatest()) return;
    try {
      const body = { file: await inBase64(step.source), choices: step.choices };
      const report = await this.#preview({ body, timeoutMs: TIMEOUT_MS });
      if (isLatest()) this.answered.value = { step, report };
    } catch (error) {
      const mayRetry =
        error instanceof Refused ? !BAD_INPUT.includes(error.status) : error instanceof Unreachable;
      if (isLatest()) this.failure.value = { message: (error as Error).message, mayRetry };
    }
  }

  #changeGrid(what: keyof typeof DROPPED, change: Partial<Step>): void {
    const { choices } = this.step;
    // Any correction pins the shape, so it counts only where it is the host's one choice.
    const dropped =
      countInGrid(choices) || Number(Boolean(choices.shape && !change.choices?.shape));
    const notice = dropped ? DROPPED[what](dropped) : undefined;
    this.#add({ ...change, grid: ++this.#grids, notice });
  }

  #add(change: Partial<Step>): void {
    const last = this.step;
    const { source, choices, grid } = last;
    const continues = change.typing && change.typing === last.typing;
    const isFirst = isEmpty(source) && !last.before;
    const before = continues || isFirst ? last.before : last;
    const notice = continues ? last.notice : change.notice;
    this.#go({ source, choices, grid, ...change, notice, before });
  }

  #go(step: Step): void {
    this.#step.value = step;
    this.#asking = this.ask();
  }
}

/** A stray tap beside the dialog closes it, so corrected imports wait here to be opened again. */
const unfinished = new Map<PreviewRoute, Session>();

export function useImport<R extends PreviewRoute>(route: R): Session<Answer<R>> {
  const preview: Preview<Report> = (request) => call<PreviewRoute>(route, request);
  const [session] = useState(() => unfinished.get(route) ?? new Session(preview));
  useEffect(
    () => () => {
      if (countInGrid(session.step.choices) && !session.isOver) unfinished.set(route, session);
      else unfinished.delete(route);
    },
    [],
  );
  return session as Session<Answer<R>>;
}
