"""Run the checks: `python3 scripts/test.py [part ...] [-- arguments for pytest]`."""

import sys

if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Feltcast needs Python 3.11 or newer. Get it from python.org.")

    from pathlib import Path

    sys.path[0] = str(Path(__file__).resolve().parent.parent)
    from scripts import environment

    environment.prepare(development=True)
    environment.hand_over("-m", "scripts.checks", *sys.argv[1:])
