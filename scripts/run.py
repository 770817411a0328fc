"""Start Feltcast from a checkout: `python3 scripts/run.py [any feltcast command and flags]`."""

import sys

if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Feltcast needs Python 3.11 or newer. Get it from python.org.")

    import os
    from pathlib import Path

    sys.path[0] = str(Path(__file__).resolve().parent.parent)
    from scripts import environment

    environment.prepare(
        development=False,
        voice={"voice", "install"} <= set(sys.argv),
        postgres=environment.names_postgres(os.environ.get("FELTCAST_DATABASE_URL", "")),
    )
    environment.hand_over("-m", "app", *environment.serving_by_default(sys.argv[1:]))
