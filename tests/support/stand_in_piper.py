"""Programs that stand in for pip and for Piper's downloader, so that nothing is fetched."""

import sys

from media import speech

_DOWNLOAD = """
import pathlib, sys, time
gate, name, folder = pathlib.Path(sys.argv[1]), sys.argv[2], pathlib.Path(sys.argv[-1])
(folder / f"{name}.onnx").write_bytes(bytes(16_000_000))
while not gate.exists():
    time.sleep(0.01)
(folder / f"{name}.onnx.json").write_text("{}")
sys.exit(gate.read_text() or None)
"""
_PIP = "import pathlib, sys; pathlib.Path(sys.argv[1]).write_text(' '.join(sys.argv[2:]))"


class StandIn:
    """Piper is missing until pip has run. A download waits, part done, for `finish`."""

    def __init__(self, monkeypatch, folder):
        self.pip_was_given, self._gate = folder / "pip", folder / "gate"
        programs = {
            "pip": (_PIP, self.pip_was_given),
            "piper.download_voices": (_DOWNLOAD, self._gate),
            "piper": ("",),
        }
        monkeypatch.setattr(speech, "_python", lambda name: [sys.executable, "-c", *programs[name]])
        monkeypatch.setattr(speech, "find_spec", lambda _: self.pip_was_given.exists())
        monkeypatch.setattr(speech, "_has_working_pip", lambda: True)

    def finish(self, failure=""):
        draft = self._gate.with_suffix(".draft")
        draft.write_text(failure)
        draft.replace(self._gate)
