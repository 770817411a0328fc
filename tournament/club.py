"""The club's name, link, logo and sponsors, for the screens to show."""

import re
from typing import Annotated

from pydantic import AfterValidator, Field

from common.values import Frozen, Line, Picture

_ADDRESS = re.compile(r"(https?://)?[\w-]+(\.[\w-]+)+(:[0-9]+)?([/?#]\S*)?", re.IGNORECASE)


def _web_address(text: str) -> str:
    if text and not _ADDRESS.fullmatch(text):
        raise ValueError("must be a web address such as example.org/poker")
    return text


class ClubDetails(Frozen):
    name: Line = ""
    link: Annotated[Line, AfterValidator(_web_address)] = ""
    sponsor: Line = ""
    logo: Picture | None = Field(default=None, description="The `ref` of a library picture.")

    @property
    def short_link(self) -> str:
        """The link without its scheme, as a person would type it."""
        return re.sub("(?i)^https?://", "", self.link).removesuffix("/")


class Club(ClubDetails):
    sponsors: tuple[str, ...] = ()  # the references of their pictures
    labels: tuple[tuple[str, str, str], ...] = ()  # each a language, a label and the club's words
    language: str | None = None  # that of a screen which does not follow its game's
    skew_ms: int = 0  # the time of day is that far ahead of the instants in a game
    # For a game that is in a season.
    league: str = ""
    season: str = ""
    has_standings: bool = False
    stamp: str = ""  # changes whenever the league does

    @property
    def wording(self) -> "Club":
        """Only what decides a screen's words, as a key for caches."""
        return Club(labels=self.labels, language=self.language)


NO_CLUB = Club()
