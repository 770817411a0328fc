"""Announcements in the server's voice."""

import json
from typing import Annotated

from flask import Blueprint, Response
from pydantic import Field
from pydantic_core import to_json

from app.core.errors import RefusalError
from app.core.runtime import runtime
from app.http.access import find_by_code, signed_in
from app.http.bodies import file_view
from app.live import rooms
from common.locales import LanguageCode
from media.speech import SpeechError
from triggers import MAX_LINE_LENGTH

blueprint = Blueprint("speech", __name__)

_CUES = b'{"type":"cues"'
_WAV = "audio/wav"

_Line = Annotated[str, Field(description="The words to speak.")]
_Language = Annotated[LanguageCode, Field(description="Such as `de`.")]


@blueprint.get("/<any(d, t):kind>/<code>/speech")
@file_view(_WAV, public=True, statuses=[409, 429])
def for_a_screen(kind: str, code: str, *, say: _Line = "") -> Response:
    """Get one of a game's announcements as a WAV file in the server's voice.

    Speaking is slow work, so a spectator can ask only for a line that the game is about to say.
    """
    sent = find_by_code(lambda: rooms.load(f"{kind}/{code}"), "No game has this code.")
    cues = next(part for part in sent.parts if part.startswith(_CUES))
    if b'"speech":' + to_json(say) not in cues:
        raise RefusalError(404, "This game has no such announcement.")
    return _said(say, json.loads(cues)["language"])


@blueprint.get("/api/v1/speech")
@file_view(_WAV, statuses=[409, 413])
def for_a_host(*, say: _Line = "", language: _Language = "en") -> Response:
    """Get any words as a WAV file in the server's voice."""
    signed_in()
    if len(say) > MAX_LINE_LENGTH:
        raise RefusalError(413, f"A line may have at most {MAX_LINE_LENGTH} characters.", "say")
    return _said(say, language)


def _said(line: str, language: str) -> Response:
    try:
        return Response(runtime().voice.say(line, language), mimetype=_WAV)
    except SpeechError as error:
        raise RefusalError(409, str(error)) from None
