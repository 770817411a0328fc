"""What the host is shown before anything is added: each file's part, and the names to confirm."""

from collections.abc import Mapping, Sequence

from pydantic import Field

from app.leagues.history.files import Contents
from app.leagues.history.likeness import Likeness
from app.leagues.history.people import Who
from app.leagues.history.plan import TOTALS, FileOutcome, Plan
from app.leagues.models import StoredSeason
from common.names import name_key
from common.values import Frozen

_MOST_SUGGESTIONS = 3


class UnknownName(Frozen):
    name: str
    nights: int = Field(description="How many of the new nights have it.")
    suggestions: list[str] = Field(description="Members, or fuller names in these files.")


class Review(Frozen):
    files: list[FileOutcome]
    known: int = Field(description="How many members were found by an exact spelling or an id.")
    unknown: list[UnknownName] = Field(description="Each is a new member unless it is matched.")


def review(season: StoredSeason, files: Sequence[Contents], matches: Mapping[str, str]) -> Review:
    """The names are listed as if none were matched, so that a match can be taken back."""
    plan = Plan(season, files, {})
    unknown = _unknown_names(plan)
    return Review(
        files=Plan(season, files, matches).files if matches else plan.files,
        known=len(plan.appearances) - len(unknown),
        unknown=unknown,
    )


def _unknown_names(plan: Plan) -> list[UnknownName]:
    played = plan.appearances
    new = sorted((who for who in played if isinstance(who, str)), key=name_key)
    found: dict[str, Who] = {**{name: name for name in new}, **plan.people.spellings}
    likeness = Likeness(found)

    def fullness(name: str) -> tuple[int, bool, int, int, str]:
        words = sum(len(word.strip(".")) > 1 for word in name.split())
        return words, "," not in name, len(played[name]), len(name), name

    def suggestions(name: str) -> list[str]:
        """Two who played the same night are two people. Of two new names, only one is asked."""
        others = (
            plan.people.name_of(who)
            for who in map(found.__getitem__, likeness.like(name))
            if played[name].isdisjoint(played.get(who, ()))
            and (isinstance(who, int) or fullness(who) > fullness(name))
        )
        return list(dict.fromkeys(others))[:_MOST_SUGGESTIONS]

    return [
        UnknownName(name=name, nights=len(played[name] - {TOTALS}), suggestions=suggestions(name))
        for name in new
    ]
