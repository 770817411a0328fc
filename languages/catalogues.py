"""Reading gettext catalogues."""

from collections.abc import Collection
from functools import cache, cached_property, lru_cache
from gettext import c2py
from pathlib import Path

from babel import Locale
from babel.core import get_global
from babel.messages import Catalog, Message
from babel.messages.pofile import read_po
from babel.numbers import format_decimal

ENGLISH = "en"  # the language of the source, which needs no catalogue
FOLDER = Path(__file__).parent

_Key = tuple[str | None, str]  # a context and a message


class Language:
    def __init__(self, code: str, catalogue: Catalog) -> None:
        self.code = code
        self.locale = likely_locale(code)
        self.messages = [one for one in catalogue if one.id and all(_forms(one)) and not one.fuzzy]
        self._forms = {_key(one): _forms(one) for one in self.messages}
        self._form_for = c2py(catalogue.plural_expr)
        self._ordinal_form = Locale.parse(self.locale).ordinal_form
        self.ordinal = lru_cache(maxsize=8192)(self._ordinal)

    def pgettext(self, context: str | None, message: str, /, **values: object) -> str:
        text = self._forms.get((context, message), [message])[0]
        return text.format(**values) if values else text

    def ngettext(self, one: str, many: str, number: int, /, **values: object) -> str:
        forms = self._forms.get((None, one))
        text = forms[self._form_for(abs(number))] if forms else one if abs(number) == 1 else many
        return text.format(**{"count": format_decimal(number, locale=self.locale), **values})

    def _ordinal(self, number: int) -> str:
        return self._ordinals.get(self._ordinal_form(number), self._ordinals["other"]).format(
            n=number
        )

    def for_a_browser(self, files: Collection[str]) -> dict[str, object]:
        """The messages that those source files use, as web/words/index.ts reads them."""
        used = (one for one in self.messages if any(file in files for file, _ in one.locations))
        # Every plural rule repeats by the hundred, apart from the first hundred.
        plurals = "".join(str(self._form_for(number)) for number in range(200))
        words = {"\x04".join(filter(None, _key(one))): _forms(one) for one in used}
        return {"plurals": plurals, "words": words}

    @cached_property
    def _ordinals(self) -> dict[str, str]:
        """By CLDR's category."""
        return {
            "one": self.pgettext("ordinal in CLDR’s category one", "{n}st"),
            "two": self.pgettext("ordinal in CLDR’s category two", "{n}nd"),
            "few": self.pgettext("ordinal in CLDR’s category few", "{n}rd"),
            "other": self.pgettext("any other ordinal", "{n}th"),
        }


@cache
def files() -> dict[str, Path]:
    return {path.stem: path for path in sorted(FOLDER.glob("*.po"))}


def names() -> dict[str, str]:
    """What each language calls itself, by its code."""
    return {code: _own_name(code) for code in (ENGLISH, *files())}


def language(code: str) -> Language:
    """English stands in for one whose catalogue has been taken away."""
    return _read(code if code in files() else ENGLISH)


def likely_locale(code: str) -> str:
    """With the region that most of a language's speakers are in: `de` gives `de_DE`."""
    likely: str = get_global("likely_subtags").get(code, code)
    return str(Locale.parse(likely.replace("_Latn", "")))


@cache
def _read(code: str) -> Language:
    if code == ENGLISH:
        return Language(code, Catalog(ENGLISH))
    with files()[code].open("rb") as file:
        return Language(code, read_po(file, locale=code))


@cache
def _own_name(code: str) -> str:
    name = Locale.parse(code).get_display_name() or code
    return name[0].upper() + name[1:]


def _key(message: Message) -> _Key:
    return message.context, message.id if isinstance(message.id, str) else message.id[0]


def _forms(message: Message) -> list[str]:
    return [message.string] if isinstance(message.string, str) else list(message.string or [""])
