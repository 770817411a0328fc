"""A Chromium, Chrome or Edge for the browser tests: one that is here, or else a new one."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import Browser, Playwright, sync_playwright

from scripts.steps import step

_DEBIANS = "chromium-headless-shell"  # it opens pages sooner than the whole browser
_COMMANDS = (
    _DEBIANS,
    "chromium",
    "chromium-browser",
    "google-chrome",
    "chrome",
    "microsoft-edge",
    "msedge",
)
_PLACES = (
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Microsoft Edge.app/Contents/MacOS/Microsoft Edge",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    r"%ProgramFiles%\Google\Chrome\Application\chrome.exe",
    r"%LocalAppData%\Google\Chrome\Application\chrome.exe",
    r"%ProgramFiles(x86)%\Microsoft\Edge\Application\msedge.exe",
)
# Loopback counts as secure, which hides how a phone on the Wi-Fi behaves. This name does not.
PLAIN_HOST = "feltcast.test"


def launch(playwright: Playwright, *arguments: str) -> Browser:
    """It can reach loopback, as `PLAIN_HOST` too, and nothing else."""
    rules = f"MAP {PLAIN_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"
    return playwright.chromium.launch(
        executable_path=installed(),
        args=["--no-proxy-server", f"--host-resolver-rules={rules}", *arguments],
    )


def ensure() -> None:
    if installed():
        return
    with sync_playwright() as playwright:
        if Path(playwright.chromium.executable_path).exists():
            return
    if _debian_has_chromium():
        step("Installing Chromium", ["apt-get", "install", "-y", _DEBIANS])
    else:
        step("Installing Chromium", [sys.executable, "-m", "playwright", "install", "chromium"])


def installed() -> str | None:
    """None leaves Playwright to use its own download."""
    named = [os.environ.get("FELTCAST_BROWSER", ""), *_COMMANDS, *map(os.path.expandvars, _PLACES)]
    return next(filter(None, map(shutil.which, filter(None, named))), None)


def _debian_has_chromium() -> bool:
    if sys.platform != "linux" or os.geteuid() != 0 or not shutil.which("apt-get"):
        return False
    step("Reading the list of packages", ["apt-get", "update"])
    shown = subprocess.run(["apt-cache", "show", _DEBIANS], capture_output=True, check=False)
    return bool(shown.stdout)
