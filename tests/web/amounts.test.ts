import assert from "node:assert/strict";
import { test } from "node:test";
import { money, readScaled } from "../../web/ui/amounts.ts";

test("amounts are read as people type them", () => {
  const cases = {
    en: {
      20: 2000,
      "12.5": 1250,
      "12,50": 1250,
      "1,500": 150_000,
      "$1,234.56": 123_456,
      "1.5k": 150_000,
      ".5": 50,
      "1,000,000": 1e8,
      "20.": 2000,
    },
    de: { "12,5": 1250, "12.50": 1250, "1.500": 150_000, "1.234,56 €": 123_456, "1 500": 150_000 },
  };
  for (const [locale, amounts] of Object.entries(cases)) {
    for (const [typed, minor] of Object.entries(amounts))
      assert.equal(readScaled(typed, 2, locale), minor, typed);
  }
});

test("a mistyped amount is refused with the reason", () => {
  const cases = {
    "2o": /not a number/,
    "1.2.3": /not a number/,
    "1,,5": /not a number/,
    "12.345": /2 decimals/,
    "1.500": /2 decimals/,
    "-5": /less than zero/,
    "1e400": /not a number/,
    [`${"9".repeat(20)}`]: /too large/,
  };
  for (const [typed, reason] of Object.entries(cases))
    assert.throws(() => readScaled(typed, 2), reason, typed);
  assert.throws(() => readScaled("2.5", 0), /whole number/);
});

test("what is written reads back in every locale", () => {
  for (const locale of ["en-US", "de-DE", "de-CH", "fr-FR", "en-IN", "es-ES", "sv-SE"]) {
    for (const minorUnits of [1, 100, 1000]) {
      const { read, write } = money({ locale, currency: "USD", minorUnits });
      for (const minor of [0, 5, 1250, 150_000, 123_456_789])
        assert.equal(read(write(minor)), minor, `${locale} ${write(minor)}`);
    }
  }
});
