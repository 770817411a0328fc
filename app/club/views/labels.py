"""Rewording the labels of Feltcast's layouts."""

from typing import Annotated

from flask import Blueprint
from pydantic import Field

from app.club import labels
from app.games import screen_changes
from app.http.access import administrator, signed_in
from app.http.bodies import json_view
from common.locales import LanguageCode
from common.values import Frozen, Sentence
from languages.labels import Labels

blueprint = Blueprint("labels", __name__, url_prefix="/api/v1/club/labels")

_Language = Annotated[LanguageCode, Field(description="Such as `de`.")]


class LabelView(Frozen):
    label: str = Field(description="In English, which names it.")
    usual: str = Field(description="Feltcast's own words in this language.")
    words: str = Field(description="The club's, or an empty string.")


class LabelList(Frozen):
    labels: list[LabelView]


class Rewording(Frozen):
    language: LanguageCode = "en"
    label: Sentence
    words: Sentence = Field(description="An empty string brings back Feltcast's own.")


@blueprint.get("")
@json_view()
def list_labels(*, language: _Language = "en") -> LabelList:
    """List the labels and announcements of Feltcast's layouts, with the club's own words."""
    signed_in()
    return _listing(language)


@blueprint.put("")
@json_view(statuses=[404])
def reword_label(body: Rewording) -> LabelList:
    """Reword one label in every layout that has it, in one language. Administrators only."""
    administrator()
    screen_changes.reword_label(body.language, body.label, body.words)
    return _listing(body.language)


def _listing(language: str) -> LabelList:
    own = {phrase: words for its, phrase, words in labels.current() if its == language}
    usual = Labels(language)
    views = (
        LabelView(label=phrase, usual=usual.label(phrase), words=own.get(phrase, ""))
        for phrase in labels.stock_phrases()
    )
    return LabelList(labels=list(views))
