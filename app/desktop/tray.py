"""The icon in Windows' tray or macOS's menu bar."""

import sys
from collections.abc import Callable
from pathlib import Path
from threading import Thread

import pystray
from PIL import Image

from app.desktop.controls import Action, Controls


def show(controls: Controls, picture: Path, serving: Thread) -> None:
    """Until the server ends. It needs the main thread."""
    first, *others = controls.actions()
    menu = pystray.Menu(_item(first, default=True), *map(_item, others))
    icon = pystray.Icon("Feltcast", Image.open(picture), f"Feltcast: {controls.address}", menu)

    def follow_the_server(_: object) -> None:
        icon.visible = True
        serving.join()
        icon.stop()

    _delegate = _on_reopening(controls.open)  # macOS holds no reference of its own
    icon.run(follow_the_server)


def _item(action: Action, default: bool = False) -> pystray.MenuItem:
    def act() -> None:
        Thread(target=action.act, daemon=True).start()

    return pystray.MenuItem(action.label, act, default=default)


def _on_reopening(act: Callable[[], None]) -> object:
    """macOS starts no second process for a second double click. It tells the first."""
    if sys.platform != "darwin":
        return None
    import AppKit

    class Reopening(AppKit.NSObject):  # type: ignore[misc]
        def applicationShouldHandleReopen_hasVisibleWindows_(self, _app: object, _: bool) -> bool:  # noqa: N802
            act()
            return False

    delegate = Reopening.alloc().init()
    AppKit.NSApplication.sharedApplication().setDelegate_(delegate)
    return delegate
