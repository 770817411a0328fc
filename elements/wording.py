"""How a game's values are put into words: written for a screen, or said by a voice."""

from contextlib import AbstractContextManager
from dataclasses import dataclass
from functools import lru_cache

from babel.numbers import get_currency_name, get_currency_precision
from babel.units import format_unit

import languages
from elements import formats, speech
from languages import ENGLISH, _, pgettext
from languages.labels import Labels
from tournament import Club, Game, Moment

# What elements say that a layout's labels say too, so that a club rewords each once.
LABELS = (
    *("Break", "On break", "Level <round.num>", "Ante <blinds.ante>", "Prizes"),
    *("Free", "Freeroll", "Closed", "Ready", "Running", "Paused", "Finished"),
)


def reading(game: Game, club: Club) -> AbstractContextManager[None]:
    """Speak the language of the screen, which is the game's unless it has its own."""
    return languages.speaking(club.language or game.settings.language)


@dataclass(frozen=True)
class Wording:
    """Figures are in the game's locale whatever the language, so that a room agrees on them."""

    labels: Labels
    locale: str
    currency: str

    def label(self, text: str) -> str:
        return self.labels.label(text)

    def amount(self, number: float) -> str:
        return formats.amount(number, self.locale)

    def money(self, minor: int) -> str:
        return formats.money(minor, self.currency, self.locale)

    def place(self, number: int) -> str:
        return languages.ordinal(number)

    def duration(self, seconds: int) -> str:
        return formats.duration(seconds)

    def countdown(self, seconds: int) -> str:
        return formats.countdown(seconds)

    def time_of_day(self, hour: int, minute: int) -> str:
        return formats.time_of_day(hour, minute, self.locale)

    def share(self, part: int, whole: int) -> str:
        return f"{part}/{whole}"

    def big_blinds(self, count: int) -> str:
        return f"{count or '<1'} BB"

    def ante(self, number: float) -> str:
        """It follows the blinds."""
        return "  " + self.label("Ante <blinds.ante>").replace("<blinds.ante>", self.amount(number))


class Spoken(Wording):
    """Plain figures and whole units, which a voice of the language reads rightly by itself."""

    def amount(self, number: float) -> str:
        return formats.ungrouped(number, self._voice_locale)

    def money(self, minor: int) -> str:
        whole = minor / 10 ** get_currency_precision(self.currency)
        return f"{self.amount(whole)} {get_currency_name(self.currency, whole, self._voice_locale)}"

    def duration(self, seconds: int) -> str:
        minutes, seconds = divmod(max(0, seconds), 60)
        counts = {"hour": minutes // 60, "minute": minutes % 60, "second": seconds}
        said = (_with_unit(n, unit, self._voice_locale) for unit, n in counts.items() if n)
        return " ".join(said) or pgettext("spoken, for a duration of zero", "no time")

    def countdown(self, seconds: int) -> str:
        return self.duration(seconds - seconds % 60 or seconds) if seconds > 0 else _("now")

    def time_of_day(self, hour: int, minute: int) -> str:
        return formats.time_of_day(hour, minute, self._voice_locale)

    def share(self, part: int, whole: int) -> str:
        return _("{part} of {whole}", part=part, whole=whole)

    def big_blinds(self, count: int) -> str:
        if not count:
            return _("under one big blind")
        return languages.ngettext("{count} big blind", "{count} big blinds", count, count=count)

    def ante(self, number: float) -> str:
        return ", " + super().ante(number).lstrip()

    @property
    def _voice_locale(self) -> str:
        return languages.language(self.labels.language).locale


class SpokenEnglish(Spoken):
    """As a dealer says them: “fifteen hundred”, “twenty dollars fifty”."""

    def amount(self, number: float) -> str:
        return speech.amount(super().amount(number))

    def money(self, minor: int) -> str:
        places = get_currency_precision(self.currency)
        return speech.money(self.currency, f"{minor / 10**places:.{places}f}")

    def place(self, number: int) -> str:
        return speech.ordinal(number)

    def time_of_day(self, hour: int, minute: int) -> str:
        return f"{speech.time_of_day(hour % 12 or 12, minute)} {'AM' if hour < 12 else 'PM'}"


# Babel is slow, and every command words the coming announcements again.
@lru_cache(maxsize=1024)
def _with_unit(count: int, unit: str, locale: str) -> str:
    return format_unit(count, unit, locale=locale)


def wording_of(moment: Moment) -> Wording:
    """In the language that is being spoken."""
    return wording(moment.game, moment.club, spoken=moment.spoken)


def wording(game: Game, club: Club, *, spoken: bool = False) -> Wording:
    settings, code = game.settings, languages.asked_for() or ENGLISH
    return _wording(code, club.labels, settings.locale, settings.currency, spoken)


def labels_of(club: Club, code: str) -> Labels:
    return _labels(code, club.labels)


@lru_cache(maxsize=256)
def _wording(
    code: str, own: tuple[tuple[str, str, str], ...], locale: str, currency: str, spoken: bool
) -> Wording:
    kind = Wording if not spoken else SpokenEnglish if code == ENGLISH else Spoken
    return kind(_labels(code, own), locale, currency)


@lru_cache(maxsize=64)
def _labels(code: str, own: tuple[tuple[str, str, str], ...]) -> Labels:
    return Labels(code, tuple((phrase, words) for its, phrase, words in own if its == code))
