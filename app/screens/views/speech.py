"""Announcements in the server's voice."""

from flask import Blueprint, Response, request
from pydantic_core import to_json

from app.core.errors import RefusalError
from app.core.runtime import runtime
from app.http.access import guess, signed_in
from app.live import rooms
from media import SpeechError
from triggers import LONGEST_LINE

blueprint = Blueprint("speech", __name__)

_CUES = b'{"type":"cues"'


@blueprint.get("/<any(d, t):kind>/<code>/speech")
def for_a_screen(kind: str, code: str) -> Response:
    """Speaking is slow work, so a spectator gets only what the game is about to say."""
    sent = guess(lambda: rooms.load(f"{kind}/{code}"), "No game has this code.")
    line = request.args.get("say", "")
    if not any(
        b'"speech":' + to_json(line) in part for part in sent.parts if part.startswith(_CUES)
    ):
        raise RefusalError(404, "This game has no such announcement.")
    return _said(line)


@blueprint.get("/api/v1/speech")
def for_a_host() -> Response:
    """The words in `?say=`, as a WAV file."""
    signed_in()
    line = request.args.get("say", "")
    if len(line) > LONGEST_LINE:
        raise RefusalError(413, f"A line may have at most {LONGEST_LINE} characters.", "say")
    return _said(line)


def _said(line: str) -> Response:
    try:
        return Response(runtime().voice.say(line), mimetype="audio/wav")
    except SpeechError as error:
        raise RefusalError(409, str(error)) from None
