"""Announcements in the server's voice."""

from flask import Blueprint, Response, request

from app import cueing, games
from app.errors import RefusalError
from app.runtime import now, runtime
from app.views.access import signed_in
from app.views.display import watched
from media import SpeechError
from triggers import LONGEST_LINE

blueprint = Blueprint("speech", __name__)


@blueprint.get("/d/<code>/speech")
def for_a_screen(code: str) -> Response:
    """Speaking is slow work, so a spectator gets only what the game is about to say."""
    stored = watched(code)
    cues = cueing.cues(stored, games.game_of(stored), now())
    line = request.args.get("say", "")
    if not any(effect.get("speech") == line for cue in cues for effect in cue["do"]):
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
