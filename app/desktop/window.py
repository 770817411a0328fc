"""On Linux a small window stands in for the tray's icon, because GNOME has no tray."""

import tkinter
from collections.abc import Callable
from functools import partial
from pathlib import Path
from threading import Thread
from typing import Any

from app.desktop.controls import Controls

_BACKGROUND, _PANEL, _BRASS, _TEXT = "#0e1412", "#26312d", "#e6b957", "#eef2f0"
_LOOK_EVERY_MS = 100  # signals are handled only when Python runs


def show(controls: Controls, picture: Path, serving: Thread) -> None:
    """Until the server ends. It needs the main thread."""
    root = tkinter.Tk(className="Feltcast")
    root.title("Feltcast")
    root.configure(background=_BACKGROUND, padx=24, pady=16)
    root.resizable(False, False)
    root.iconphoto(True, tkinter.PhotoImage(data=picture.read_bytes()))
    words = f"Feltcast is running at\n{controls.address}"
    tkinter.Label(text=words, background=_BACKGROUND, foreground=_TEXT, pady=8).pack()
    actions = controls.actions()
    for at, action in enumerate(actions):
        colours: dict[str, Any] = {"bg": _PANEL, "fg": _TEXT} if at else {"bg": _BRASS}
        button = tkinter.Button(text=action.label, command=partial(_start, action.act), **colours)
        button.configure(relief="flat", highlightbackground=_BACKGROUND, pady=10, width=28)
        button.pack(pady=4)
    root.protocol("WM_DELETE_WINDOW", partial(_start, actions[-1].act))

    def follow_the_server() -> None:
        if serving.is_alive():
            root.after(_LOOK_EVERY_MS, follow_the_server)
        else:
            root.destroy()

    root.after(_LOOK_EVERY_MS, follow_the_server)
    root.mainloop()


def _start(act: Callable[[], None]) -> None:
    Thread(target=act, daemon=True).start()
