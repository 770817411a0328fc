"""Announcements in the server's voice."""

from typing import Annotated

from flask import Blueprint, Response
from pydantic import Field
from pydantic_core import to_json

from app.core.errors import RefusalError
from app.core.runtime import runtime
from app.http.access import find_by_code, signed_in
from app.http.bodies import file_view
from app.live import rooms
from media.speech import SpeechError
from triggers import MAX_LINE_LENGTH

blueprint = Blueprint("speech", __name__)

_CUES = b'{"type":"cues"'
_WAV = "audio/wav"

_Line = Annotated[str, Field(description="The words to speak.")]


@blueprint.get("/<any(d, t):kind>/<code>/speech")
@file_view(_WAV, public=True, statuses=[409, 429])
def for_a_screen(kind: str, code: str, *, say: _Line = "") -> Response:
    """Get one of a game's announcements as a WAV file in the server's voice.

    Speaking is slow work, so a spectator can ask only for a line that the game is about to say.
    """
    sent = find_by_code(lambda: rooms.load(f"{kind}/{code}"), "No game has this code.")
    if not any(
        b'"speech":' + to_json(say) in part for part in sent.parts if part.startswith(_CUES)
    ):
        raise RefusalError(404, "This game has no such announcement.")
    return _said(say)


@blueprint.get("/api/v1/speech")
@file_view(_WAV, statuses=[409, 413])
def for_a_host(*, say: _Line = "") -> Response:
    """Get any words as a WAV file in the server's voice."""
    signed_in()
    if len(say) > MAX_LINE_LENGTH:
        raise RefusalError(413, f"A line may have at most {MAX_LINE_LENGTH} characters.", "say")
    return _said(say)


def _said(line: str) -> Response:
    try:
        return Response(runtime().voice.say(line), mimetype=_WAV)
    except SpeechError as error:
        raise RefusalError(409, str(error)) from None
