"""The download's program. With arguments it is also the `feltcast` command, or `python -m`."""

import os
import runpy
import sys

if sys.platform == "linux":
    # The browser must not load the download's libraries. A reader's process finds them afresh.
    os.environ["LD_LIBRARY_PATH"] = os.environ.pop("LD_LIBRARY_PATH_ORIG", "")
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"

if sys.argv[1:2] == ["-m"]:
    sys.argv = sys.argv[2:]
    try:
        runpy.run_module(sys.argv[0], run_name="__main__")
    except Exception as error:  # on Windows, PyInstaller would show it in a window, and wait
        sys.exit(repr(error))
else:
    from app.cli.commands import main

    if not sys.argv[1:] or sys.argv[1] in ("--host", "--port"):
        sys.argv.insert(1, "desktop")
    main()
