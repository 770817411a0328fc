/**
 * Translation, as languages/ does it for Python. The page holds the words that its scripts use, or
 * none if it is in English. A message must be one literal, so that it can be found in the source.
 */

type Values = Record<string, string | number>;

export interface Catalogue {
  /** The form that each number from 0 to 199 takes. Larger ones go as 100 to 199 do. */
  plurals: string;
  words: Record<string, string[] | undefined>;
}

/** On the window, since the bundles that a display loads later each have a copy of this file. */
const page = (typeof window === "undefined" ? {} : window) as { catalogue?: Catalogue };

/** The code of the page's language, such as `de`. */
export const language = () => (page.catalogue && document.documentElement.lang) || "en";

const writers: (() => void)[] = [];

/** For words that are put on the page once. `write` is called now, and with each new language. */
export function inEachLanguage(write: () => void): void {
  writers.push(write);
  write();
}

export const wordsOf = (from: Document): Catalogue =>
  JSON.parse(from.querySelector("#words")?.textContent ?? '{"words":{}}');

export function takeWords(from: Document): void {
  page.catalogue = wordsOf(from);
  document.documentElement.lang = from.documentElement.lang;
  for (const write of writers) write();
}

/** Lends `work` another page's words. It must not wait for anything. */
export function withWords<T>(words: Catalogue | undefined, work: () => T): T {
  const own = page.catalogue;
  page.catalogue = words ?? own;
  try {
    return work();
  } finally {
    page.catalogue = own;
  }
}

if (typeof window !== "undefined" && !page.catalogue) takeWords(document);

const filled = (text: string, values?: Values) =>
  values ? text.replace(/{(\w+)}/g, (_, name) => `${values[name]}`) : text;

export const _ = (message: string, values?: Values) =>
  filled(page.catalogue?.words[message]?.[0] ?? message, values);

/** `context` tells apart two uses of one English word, and is a hint to the translator. */
export const pgettext = (context: string, message: string, values?: Values) =>
  filled(page.catalogue?.words[`${context}\x04${message}`]?.[0] ?? message, values);

/** `{count}` is the number as it is written, unless `values` has another. */
export function ngettext(one: string, many: string, count: number, values?: Values): string {
  const forms = page.catalogue?.words[one];
  const form = forms?.[Number(page.catalogue?.plurals[count < 100 ? count : 100 + (count % 100)])];
  const written = count.toLocaleString(language() === "en" ? undefined : language());
  return filled(form ?? (count === 1 ? one : many), { count: written, ...values });
}

/** Marks a constant for the catalogues. Pass it to `_` where it is used. */
export const N_ = (message: string) => message;
