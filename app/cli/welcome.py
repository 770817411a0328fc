"""What `feltcast serve` says once it is listening."""

import os
import sys
import webbrowser
from threading import Thread

import click
from flask import Flask

from app.accounts import service as accounts
from app.club.address import phone_origin
from app.core.addresses import local_address
from app.core.runtime import runtime
from media.qr import qr_for_terminal


def greet(app: Flask, *, open_browser: bool) -> None:
    with app.app_context():
        config = runtime().config
        network = phone_origin()
        path = accounts.setup_path()
    here = local_address(config)

    lines = ["", "Feltcast is running. Ctrl+C stops it.", "", f"  On this computer  {here}"]
    if network:
        lines += [f"  Phones and TVs    {network}", "", qr_for_terminal(network + path)]
    else:
        lines += ["  Phones and TVs cannot reach it: it is not on any network.", ""]
    if path:
        link = (config.public_url or here) + path  # a server's log is read from elsewhere
        lines += ["Make your account with this one-time link:", "", f"  {link}", ""]
    click.echo("\n".join(lines))

    if open_browser and _has_desktop():
        Thread(target=webbrowser.open, args=(here + path,), daemon=True).start()


def _has_desktop() -> bool:
    """Without a desktop, Python would open a text browser on top of these messages."""
    hints = ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")
    return sys.platform != "linux" or any(os.environ.get(hint) for hint in hints)
