/** Numbers and money as people type them. */

import { _, ngettext } from "../words/index.ts";

export interface Codec<Value> {
  write(value: Value): string;
  /** Throws an Error that says what is wrong. */
  read(typed: string): Value;
  inputMode?: "numeric" | "decimal";
}

export interface MoneyFormat {
  locale: string;
  currency: string;
  minorUnits: number;
}

/**
 * As a whole count of its smallest part: `12.50` with 2 decimals is 1250. A phone's keypad may have
 * only the other mark, so either is a decimal point, unless it plainly groups thousands.
 */
export function readScaled(typed: string, decimals: number, locale = "en"): number {
  const bare = typed.replace(/[\s'’$€£¥₹]/g, "");
  const [, digits = "", scale = ""] = /^([\d.,]*\d)[.,]?([km]?)$/i.exec(bare) ?? [];
  const plain = scale ? digits : withoutGroups(digits, locale);
  const [, whole, fraction = ""] = /^(\d*)[.,]?(\d*)$/.exec(plain) ?? [];
  if (bare.startsWith("-")) throw new Error(_("It cannot be less than zero."));
  if (!digits || whole === undefined)
    throw new Error(_("“{typed}” is not a number.", { typed: typed.trim() }));
  const places = decimals + (scale ? ({ k: 3, m: 6 }[scale.toLowerCase()] ?? 0) : 0);
  if (fraction.length > places && (fraction.length === 3 || /[1-9]/.test(fraction.slice(places)))) {
    throw new Error(
      decimals
        ? ngettext("Use at most {count} decimals.", "Use at most {count} decimals.", decimals)
        : _("Use a whole number."),
    );
  }
  const scaled = Number(whole + fraction.padEnd(places, "0").slice(0, places));
  if (scaled > 1e12 * 100) throw new Error(_("That is too large."));
  return scaled;
}

function withoutGroups(digits: string, locale: string): string {
  const [, mark, fraction] =
    /^[1-9]\d{0,2}([.,])(?:\d{2,3}\1)*\d{3}((?!\1)[.,]\d+)?$/.exec(digits) ?? [];
  if (!mark) return digits;
  const groups = digits.split(mark);
  const isPoint = groups.length === 2 && !fraction && (1.5).toLocaleString(locale).includes(mark);
  return isPoint ? digits : groups.join("");
}

export function number(locale: string, decimals = 0, least = 0, most = 1e12): Codec<number> {
  const write = (value: number) => value.toLocaleString(locale, { maximumFractionDigits: 2 });
  return {
    inputMode: decimals ? "decimal" : "numeric",
    write,
    read(typed) {
      const value = readScaled(typed || "0", decimals, locale) / 10 ** decimals;
      if (value < least) throw new Error(_("The least is {number}.", { number: write(least) }));
      if (value > most) throw new Error(_("The most is {number}.", { number: write(most) }));
      return value;
    },
  };
}

export function money({ locale, minorUnits }: MoneyFormat): Codec<number> {
  return {
    inputMode: "decimal",
    write: (minor) =>
      (minor / minorUnits).toLocaleString(locale, { ...centsOf(minor, minorUnits) }),
    read: (typed) => readScaled(typed || "0", Math.log10(minorUnits), locale),
  };
}

/** Includes the currency's symbol, and shows cents only when there are some. */
export function formatMoney(minor: number, { locale, currency, minorUnits }: MoneyFormat): string {
  const options = { style: "currency", currency, ...centsOf(minor, minorUnits) } as const;
  return (minor / minorUnits).toLocaleString(locale, options);
}

export function minorUnitsOf(currency: string): number {
  const format = new Intl.NumberFormat("en", { style: "currency", currency });
  return 10 ** (format.resolvedOptions().maximumFractionDigits ?? 2);
}

function centsOf(minor: number, minorUnits: number) {
  const digits = minor % minorUnits ? Math.log10(minorUnits) : 0;
  return { minimumFractionDigits: digits, maximumFractionDigits: digits };
}

/** An empty field is null. */
export function optional<Value>(codec: Codec<Value>): Codec<Value | null> {
  return {
    ...codec,
    write: (value) => (value === null ? "" : codec.write(value)),
    read: (typed) => (typed.trim() ? codec.read(typed) : null),
  };
}

export const text: Codec<string> = { write: (value) => value, read: (typed) => typed.trim() };

export function required<Value>(codec: Codec<Value>): Codec<Value> {
  return {
    ...codec,
    read(typed) {
      if (!typed.trim()) throw new Error(_("It cannot be empty."));
      return codec.read(typed);
    },
  };
}

export const requiredText = required(text);

/**
 * Reads a list of numbers. If nothing else separates them, commas are separators and not decimal
 * marks.
 */
export function readList(typed: string, one: Codec<number>): number[] {
  const words = typed.split(/,?[\s/;%]+/).filter(Boolean);
  return (words.length === 1 ? typed.split(/[,%]/).filter((word) => word.trim()) : words).map(
    one.read,
  );
}

export const counted = (count: number, what: string) =>
  `${count.toLocaleString()} ${what}${count === 1 ? "" : "s"}`;

/** The server writes a locale as `en_US`, and `Intl` wants `en-US`. */
export const moneyFormatOf = ({ locale, currency, minorUnits }: MoneyFormat): MoneyFormat => ({
  locale: locale.replace(/_/g, "-"),
  currency,
  minorUnits,
});
