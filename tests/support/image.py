"""The Dockerfile's own steps, run without Docker, with its paths moved into a folder."""

import json
import os
import re
import shlex
import shutil
import sys
from pathlib import Path
from types import SimpleNamespace

from tests.support.processes import run

_PATHS = re.compile(r"(?<![\w/])/(?:source|opt|data)\b")


def build(context, dockerfile, root):
    """Each stage starts with `root` empty, and this Python stands in for the base image."""
    text = re.sub(r"(?m)^#.*|\\\n", "", (context / dockerfile).read_text())
    image = SimpleNamespace(env={"PYTHONPATH": ""}, entrypoint=None, volume=None)
    stages, stage = {}, None
    for line in filter(None, text.splitlines()):
        verb, _, written = line.partition(" ")
        moved = _PATHS.sub(lambda path: f"{root}{path[0]}", written)
        match verb, shlex.split(moved):
            case "FROM", [_, *alias]:
                if stage:
                    stages[f"--from={stage}"] = root.rename(root.with_name(stage))
                stage = alias[-1] if alias else None
                (root / "etc").mkdir(parents=True)
                for name in ("passwd", "group"):
                    (root / "etc" / name).touch()
            case "COPY", [".", target]:
                shutil.copytree(context, target, ignore=_ignoring(context))
            case "COPY", [earlier, source, target]:
                source = stages[earlier] / Path(source).relative_to(root)
                shutil.copytree(source, target, symlinks=True)
            case "RUN", _:
                _run(moved.replace("useradd ", f"useradd --prefix {root} "), root)
            case "ENV", pairs:
                image.env |= dict(os.path.expandvars(pair).split("=", 1) for pair in pairs)
            case "ENTRYPOINT", _:
                image.entrypoint = json.loads(moved)
            case "VOLUME", _:
                image.volume = written
            case _:
                assert verb in ("USER", "EXPOSE", "CMD"), f"Not understood: {line}"
    for earlier in stages.values():
        shutil.rmtree(earlier)
    return image


def _run(script, root):
    as_root = [] if os.geteuid() == 0 else ["fakeroot"]
    path = f"{Path(sys.executable).parent}:{os.environ['PATH']}:/usr/sbin"
    result = run([*as_root, "sh", "-c", script], cwd=root, PATH=path, PYTHONPATH="")
    assert result.returncode == 0, result.stdout + result.stderr


def _ignoring(context):
    patterns = re.findall(r"(?m)^[^#\n].*", (context / ".dockerignore").read_text())
    anywhere = {pattern[3:] for pattern in patterns if pattern.startswith("**/")}
    ignored = {path for p in patterns if not p.startswith("**/") for path in context.glob(p)}
    return lambda folder, names: [n for n in names if n in anywhere or Path(folder, n) in ignored]
