"""English figures as a dealer says them, and finding them in what a host has typed."""

import re
from functools import lru_cache

from babel.numbers import get_currency_name, get_currency_symbol

_LOCALE = "en_US"

_SMALL = (
    *("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen"),
    *("eighteen", "nineteen"),
)
_TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
_SCALES = {10**12: "trillion", 10**9: "billion", 10**6: "million", 1000: "thousand", 100: "hundred"}
_ORDINALS = {"one": "first", "two": "second", "three": "third", "five": "fifth"}
_ORDINALS |= {"eight": "eighth", "nine": "ninth", "twelve": "twelfth"}
_SIGNS = {"$": "USD", "€": "EUR", "£": "GBP", "¥": "JPY"}

_NUMBER = r"((?:\d{1,3}(?:,\d{3}){1,5}|\d{1,18})(?:\.\d{1,3})?)(?!\d)"


def number(whole: int) -> str:
    if whole < 20:
        return _SMALL[whole]
    if whole < 100:
        return _TENS[whole // 10 - 2] + (f"-{_SMALL[whole % 10]}" if whole % 10 else "")
    if whole < 10_000 and whole % 100 == 0 and whole % 1000:
        return f"{number(whole // 100)} hundred"
    scale = next(scale for scale in _SCALES if scale <= whole)
    rest = f" {number(whole % scale)}" if whole % scale else ""
    return f"{number(whole // scale)} {_SCALES[scale]}{rest}"


@lru_cache(maxsize=2048)
def in_words(text: str, currency: str) -> str:
    signs = _SIGNS | {get_currency_symbol(currency, _LOCALE): currency}
    sign = "|".join(map(re.escape, sorted(signs, key=len, reverse=True)))
    text = re.sub(r"(?<![\d.,])(\d{1,4}(?:\.\d{1,3})?)([kKM])\b", _in_full, text)
    text = re.sub(rf"(?<![\w.,])(\d[\d.,]{{0,24}}) ?({sign})(?!\s?\d)", r"\2\1", text)
    text = re.sub(rf"({sign})\s?{_NUMBER}", lambda m: money(signs[m[1]], m[2]), text)
    text = re.sub(r"\b(\d{1,2}):(\d\d)\b", lambda m: time_of_day(int(m[1]), int(m[2])), text)
    text = re.sub(r"\b(\d{1,6})(st|nd|rd|th)\b", lambda m: ordinal(int(m[1])), text)
    text = re.sub(r"(?<=\d) BB\b", " big blinds", text)
    text = re.sub(r"(?<=\d)\s+(?=[Aa]nte\b)", ", ", text)
    text = re.sub(rf"(?<![\w.]){_NUMBER}(?!\w)", lambda m: amount(m[1]), text)
    return in_phrases(text)


def in_phrases(text: str) -> str:
    """In any language. Left alone, a voice reads "100 / 200" with its word for "slash"."""
    phrases = (" ".join(phrase.split()) for phrase in re.split(r"[/|·\n]|\s{3,}", text))
    return ", ".join(filter(None, phrases))


def _in_full(short: re.Match[str]) -> str:
    return str(round(float(short[1]) * (1e6 if short[2] == "M" else 1000)))


def _whole(digits: str) -> int:
    return int(digits.replace(",", ""))


def amount(written: str) -> str:
    digits, _, decimals = written.partition(".")
    fraction = [_SMALL[int(digit)] for digit in decimals.rstrip("0")]
    return " ".join([number(_whole(digits)), *(["point", *fraction] if fraction else [])])


def money(currency: str, written: str) -> str:
    digits, _, decimals = written.partition(".")
    whole = _whole(digits)
    unit = get_currency_name(currency, whole, _LOCALE).split()[-1].lower()  # not "US dollars"
    cents = int(decimals.ljust(2, "0"))
    if cents and not whole:
        return f"{number(cents)} {'pence' if currency == 'GBP' else 'cents'}"
    return f"{number(whole)} {unit}" + (f" {number(cents)}" if cents else "")


def time_of_day(hour: int, minute: int) -> str:
    return number(hour) + (f" {'oh ' * (minute < 10)}{number(minute)}" if minute else "")


def ordinal(place: int) -> str:
    def last_word(found: re.Match[str]) -> str:
        return _ORDINALS.get(found[0]) or re.sub("y$", "ie", found[0]) + "th"

    return re.sub("[a-z]+$", last_word, number(place))
