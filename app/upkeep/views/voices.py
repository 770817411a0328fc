"""The server's voices, for the administrator."""

from flask import Blueprint, current_app

from app.http.access import administrator
from app.http.bodies import json_view
from app.upkeep import voices
from app.upkeep.voices import Voices

blueprint = Blueprint("voices", __name__, url_prefix="/api/v1/voices")


@blueprint.get("")
@json_view()
def list_voices() -> Voices:
    """List each language's voice, and how the latest install is going. Administrators only."""
    administrator()
    return voices.overview()


@blueprint.put("/<language>")
@json_view(statuses=[409])
def install_voice(language: str) -> Voices:
    """Start to install a language's voice, and Piper if it is missing. Administrators only."""
    administrator()
    voices.install(current_app._get_current_object(), language)  # type: ignore[attr-defined]
    return voices.overview()


@blueprint.delete("/<language>")
@json_view(statuses=[409])
def remove_voice(language: str) -> Voices:
    """Remove a language's voice. Administrators only."""
    administrator()
    voices.remove(language)
    return voices.overview()
