"""Words that are stored, and translated only when someone reads them, as a log's lines are."""

from pydantic import BaseModel, Field

from languages import ENGLISH, _, current, ngettext, ordinal, speaking


class Ordinal(BaseModel, frozen=True):
    number: int

    def __str__(self) -> str:
        return ordinal(self.number)


class Phrase(BaseModel, frozen=True):
    """`str` gives it in the language that is being spoken."""

    message: str
    plural: tuple[str, int] | None = None
    values: dict[str, "str | int | Ordinal | Phrase | None"] = {}
    english: str | None = Field(default=None, description="Where English can say more.")

    def __str__(self) -> str:
        if self.english and current().code == ENGLISH:
            return self.english
        if self.plural:
            return ngettext(self.message, *self.plural, **self.values)
        return _(self.message, **self.values)


def phrase(message: str, /, **values: object) -> Phrase:
    """As `_`, and likewise found for the catalogues."""
    return Phrase.model_validate({"message": message, "values": values})


def nphrase(one: str, many: str, number: int, /, **values: object) -> Phrase:
    """As `ngettext`."""
    return Phrase.model_validate({"message": one, "plural": (many, number), "values": values})


def in_english(words: str | Phrase) -> str:
    with speaking(ENGLISH):
        return str(words)
