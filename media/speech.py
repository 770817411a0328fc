"""A voice for screens that have none. Piper is under the GPL, so it runs as its own program."""

import os
import re
import subprocess
import sys
import sysconfig
from collections.abc import Callable
from functools import lru_cache
from importlib import invalidate_caches
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Lock, Timer

from languages import ENGLISH, language

_NAME = re.compile(r"[a-z]{2,3}_[A-Z]{2}-\w+-\w+", re.ASCII)
_TIMEOUT_SECONDS = 30
_CACHED_LINES = 200
_PIPER = "piper-tts>=1.3"
_PIP_SECONDS = 1800
_REPORT_SECONDS = 0.25
_STALL_SECONDS = 60

Report = Callable[[int], None]  # given the bytes that have arrived


class SpeechError(Exception):
    """The message is for whoever runs Feltcast."""


def usual_voice(code: str) -> str:
    """Each catalogue names one. English's was trained on recordings in the public domain."""
    return language(code).pgettext("the name of a Piper voice", "en_US-ljspeech-medium")


def why_no_voices() -> str | None:
    """A sentence, if no voice can be installed here."""
    if getattr(sys, "frozen", False):
        return "This download of Feltcast cannot install voices, so screens use their own."
    if not (find_spec("piper") or _has_working_pip()):
        return (
            "Piper is missing and this Python cannot install it, so screens use their own voices."
        )
    return None


class Voice:
    """Speaks with the voices in `folder`. Piper takes a second to start, so it is kept running."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._lock = Lock()
        self._pipers: dict[str, _Piper] = {}

    @property
    def names(self) -> dict[str, str]:
        """The voice for each language. Empty while there is no Piper."""
        found = {_language_of(model.stem): model.stem for model in self._folder.glob("*.onnx")}
        return found if found and find_spec("piper") else {}

    def say(self, line: str, code: str = ENGLISH) -> bytes:
        """A WAV file, never in another language's voice. Raises `SpeechError`."""
        if not (name := self.names.get(code)):
            raise SpeechError(f"This Feltcast has no voice. See: feltcast voice install {code}")
        model = self._folder / f"{name}.onnx"
        with self._lock:
            if code in self._pipers and not self._pipers[code].speaks_with(model):
                self._pipers.pop(code).close()
            if code not in self._pipers:
                self._pipers[code] = _Piper(model)
            return self._pipers[code].say(" ".join(line.split()))

    def set_up(self, name: str, report: Report) -> None:
        """Like `install`, but installs Piper first if it is missing."""
        if not find_spec("piper"):
            _install_piper()
        self.install(name, report)

    def install(self, name: str, report: Report = lambda _: None) -> None:
        """Download a voice, in place of any other of its language. Raises `SpeechError`."""
        if not _NAME.fullmatch(name):
            raise SpeechError(
                f"“{name}” is not the name of a Piper voice, such as {usual_voice(ENGLISH)}, "
                "nor one of Feltcast’s languages, such as de."
            )
        if not find_spec("piper"):
            raise SpeechError("Piper is not installed. Run: pip install 'feltcast[voice]'")
        self._folder.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=self._folder) as download_folder:
            _download(name, Path(download_folder), report)
            self.remove(_language_of(name))
            for file in sorted(Path(download_folder).iterdir(), reverse=True):  # the model last
                file.replace(self._folder / file.name)

    def remove(self, code: str | None) -> None:
        """That language's voice, or with None, every voice."""
        with self._lock:
            for speaking in [one for one in self._pipers if code in (None, one)]:
                self._pipers.pop(speaking).close()  # it holds memory, and perhaps the file
            for file in sorted(self._folder.glob("*.onnx*")):
                if code in (None, _language_of(file.name)):
                    file.unlink()

    def close(self) -> None:
        while self._pipers:
            self._pipers.popitem()[1].close()


def _has_working_pip() -> bool:
    is_the_systems = sys.prefix == sys.base_prefix
    if is_the_systems and Path(sysconfig.get_path("stdlib"), "EXTERNALLY-MANAGED").exists():
        return False
    return bool(find_spec("pip")) and os.access(sysconfig.get_path("purelib"), os.W_OK)


def _install_piper() -> None:
    options = ["--disable-pip-version-check", "--no-input", "--retries", "2"]
    with _started([*_python("pip"), "install", *options, _PIPER]) as pip:
        try:
            said = pip.communicate(timeout=_PIP_SECONDS)[1]
        except subprocess.TimeoutExpired:
            pip.kill()
            raise SpeechError("Piper could not be installed. It took over half an hour.") from None
    if pip.returncode:
        raise _failure("Piper could not be installed.", said)
    invalidate_caches()  # so that `find_spec` sees it


def _download(name: str, folder: Path, report: Report) -> None:
    """Piper's downloader neither tells its progress nor gives up, so its folder is watched."""
    failed = f"The voice {name} could not be downloaded."
    size, still_seconds = 0, 0.0
    with _started([*_python("piper.download_voices"), name, "--download-dir", str(folder)]) as job:
        while still_seconds < _STALL_SECONDS:
            report(size)
            try:
                said = job.communicate(timeout=_REPORT_SECONDS)[1]
            except subprocess.TimeoutExpired:
                earlier, size = size, sum(file.stat().st_size for file in folder.iterdir())
                still_seconds = still_seconds + _REPORT_SECONDS if size == earlier else 0
                continue
            if job.returncode:
                raise _failure(failed, said)
            return
        job.kill()
    raise _failure(failed, "Nothing arrived for a minute.")


def _started(command: list[str]) -> subprocess.Popen[str]:
    return subprocess.Popen(
        command,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        encoding="utf-8",
        errors="replace",
    )


def _failure(what: str, said: str) -> SpeechError:
    reason = said.strip().rpartition("\n")[2]
    return SpeechError(f"{what} Check the internet connection, and try again. {reason}")


def _language_of(voice: str) -> str:
    return voice.partition("_")[0]


class _Piper:
    """The Piper process, which writes a WAV file for each line. It exits when its input closes."""

    def __init__(self, model: Path) -> None:
        self._model = model
        self._output = TemporaryDirectory(prefix="feltcast-voice-")
        self._process = subprocess.Popen(
            [*_python("piper"), "--model", model, "--output-dir", self._output.name],
            stdin=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
            errors="replace",
        )
        self.say = lru_cache(maxsize=_CACHED_LINES)(self._say)

    def speaks_with(self, model: Path) -> bool:
        return model == self._model and self._process.poll() is None

    def close(self) -> None:
        self._process.kill()
        self._process.communicate()
        self._output.cleanup()

    def _say(self, line: str) -> bytes:
        if not any(map(str.isalnum, line)):  # Piper would never answer, or fail
            raise SpeechError("There is nothing to say.")
        watchdog = Timer(_TIMEOUT_SECONDS, self._process.kill)
        watchdog.start()
        try:
            print(line, file=self._process.stdin, flush=True)
            report = ""
            for report in self._process.stderr or ():
                if "Wrote " in report:
                    return self._take_file()
        except OSError as error:
            report = str(error)
        finally:
            watchdog.cancel()
        raise SpeechError(f"Piper stopped. {report.strip()}")

    def _take_file(self) -> bytes:
        file = next(Path(self._output.name).iterdir())
        data = file.read_bytes()
        file.unlink()
        return data


def _python(module: str) -> list[str]:
    """-P: nothing in the folder that the user is in is imported."""
    return [sys.executable, "-P", "-X", "utf8", "-m", module]
