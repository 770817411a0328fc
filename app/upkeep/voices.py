"""Installs and removes the server's voices. An install takes minutes, so it has its own thread."""

import logging
from dataclasses import dataclass
from threading import Lock, Thread
from typing import Literal

from flask import Flask, current_app
from pydantic import Field

import languages
from app.core.errors import RefusalError
from app.core.runtime import runtime
from app.live import rooms
from common.values import Frozen
from media.speech import SpeechError, usual_voice, why_no_voices

logger = logging.getLogger("feltcast")

_JOB = "voice_install"
_starting = Lock()


class LanguageVoice(Frozen):
    language: str
    language_name: str
    voice: str = Field(description="The one that is installed, or else the one that would be.")
    installed: bool


class VoiceInstall(Frozen):
    language: str
    state: Literal["piper", "downloading", "installed", "failed"]
    bytes: int = Field(default=0, description="How much of the voice has arrived.")
    failure: str | None = None


class Voices(Frozen):
    voices: list[LanguageVoice]
    obstacle: str | None = Field(description="Why none can be installed here, if that is so.")
    install: VoiceInstall | None = Field(description="The latest.")


@dataclass
class _Job:
    progress: VoiceInstall


def overview() -> Voices:
    install = _latest()  # first, so that one which has finished is among the names
    names = runtime().voice.names
    voices = [
        LanguageVoice(
            language=code,
            language_name=name,
            voice=names.get(code) or usual_voice(code),
            installed=code in names,
        )
        for code, name in languages.names().items()
    ]
    return Voices(voices=voices, obstacle=why_no_voices(), install=install)


def is_installing() -> bool:
    latest = _latest()
    return latest is not None and latest.state in ("piper", "downloading")


def install(app: Flask, code: str) -> None:
    _require_language(code)
    if obstacle := why_no_voices():
        raise RefusalError(409, obstacle)
    with _starting:
        _require_no_install()
        job = app.extensions[_JOB] = _Job(VoiceInstall(language=code, state="piper"))
    Thread(target=_install, args=(app, job), daemon=True).start()


def remove(code: str) -> None:
    _require_language(code)
    try:
        runtime().voice.remove(code)
    except OSError as error:
        raise RefusalError(409, f"The voice cannot be removed: {error.strerror}.") from None
    _tell_screens()


def _install(app: Flask, job: _Job) -> None:
    def report(size: int) -> None:
        job.progress = job.progress.but(state="downloading", bytes=size)

    try:
        with app.app_context():
            runtime().voice.set_up(usual_voice(job.progress.language), report)
            _tell_screens()
        job.progress = job.progress.but(state="installed")
    except SpeechError as error:
        job.progress = job.progress.but(state="failed", failure=str(error))
    except Exception as error:  # or the page would wait for ever
        logger.exception("The voice was not installed.")
        cause = getattr(error, "strerror", None) or error
        job.progress = job.progress.but(state="failed", failure=f"It was not installed: {cause}.")


def _tell_screens() -> None:
    rooms.tell_everyone({"type": "address"})


def _latest() -> VoiceInstall | None:
    job: _Job | None = current_app.extensions.get(_JOB)
    return job.progress if job else None


def _require_no_install() -> None:
    if is_installing():
        raise RefusalError(409, "A voice is being installed already. Wait until it has finished.")


def _require_language(code: str) -> None:
    if code not in languages.names():
        raise RefusalError(404, "Feltcast has no language with that code.")
