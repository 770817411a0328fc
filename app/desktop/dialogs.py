"""Questions and errors in a window. Each is a process, because macOS gives the tray the only
thread that may draw.
"""

import json
import subprocess
import sys

_YES = 10


def ask(question: str, detail: str, *, is_error: bool = False) -> bool:
    """Closing the window, or any failure to show it, is a no."""
    options = {"message": question, "detail": detail, "icon": "error" if is_error else "question"}
    return _show(options | {"type": "yesno", "default": "no"})


def tell(message: str, detail: str) -> None:
    _show({"message": message, "detail": detail, "icon": "warning", "type": "ok"})


def _show(options: dict[str, str]) -> bool:
    command = [sys.executable, "-m", "app.desktop.dialogs", json.dumps(options)]
    # A program with no console has no streams to hand down.
    shown = subprocess.run(command, input=b"", capture_output=True, check=False)
    return shown.returncode == _YES


if __name__ == "__main__":
    import tkinter
    from tkinter.messagebox import YES, Message

    root = tkinter.Tk(className="Feltcast")
    root.withdraw()
    root.attributes("-topmost", True)
    root.option_add("*Dialog.*.wrapLength", "14c")
    answer = Message(root, title="Feltcast", **json.loads(sys.argv[1])).show()
    sys.exit(_YES if str(answer) == YES else 0)
