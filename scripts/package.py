"""Build the download for this system into dist/: `python3 scripts/package.py`."""

import sys
from pathlib import Path

if __name__ == "__main__":
    sys.path[0] = str(Path(__file__).resolve().parent.parent)
    from scripts import environment

    environment.prepare(development=False, package=True)
    environment.hand_over("-m", "scripts.freeze")
