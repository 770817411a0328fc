"""The download, unpacked and opened as a user would, on a screen of its own."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from functools import partial

from scripts import wine
from scripts.steps import ROOT
from tests.support.serving import wait_until

_wait_until = partial(wait_until, seconds=60)  # a download is slow to start, above all under Wine


@contextmanager
def screen():
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x800x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as xvfb:
        try:
            yield f":{int(xvfb.stdout.readline())}"
        finally:
            xvfb.terminate()


def archive_for(system):
    return max((ROOT / "dist").glob(f"Feltcast-*-{system}-*"), key=os.path.getmtime)


class Download:
    """Linux's. Nothing of Python is on its path."""

    system, program = "linux", "Feltcast"

    def __init__(self, folder, display):
        self.folder = folder / "Zoë’s 100% Ταμείο"
        self.data = self.folder / "data"
        self.processes = []
        self._opened = folder / "opened.txt"
        self._display = display
        self.unpack()

    def unpack(self):
        shutil.rmtree(self.folder / "Feltcast", ignore_errors=True)
        shutil.unpack_archive(archive_for(self.system), self.folder)

    def command(self):
        return [self.folder / "Feltcast" / self.program]

    def environment(self):
        browser = self._opened.with_name("browser")
        browser.write_text(f'#!/bin/sh\necho "$1" >> {self._opened}\n')
        browser.chmod(0o700)
        return {"BROWSER": str(browser), "FELTCAST_DATA": str(self.data), "PATH": "/nowhere"}

    @property
    def log(self):
        return (self.data / "feltcast.log").read_text("utf-8")

    def open(self, port=0):
        self._opened.write_text("")
        return self._start("--host", "127.0.0.1", "--port", str(port))

    def run(self, *arguments, **variables):
        """As the `feltcast` command."""
        process = self._start(*arguments, **variables)
        said, complaint = process.communicate(timeout=120)
        assert process.returncode == 0, complaint
        return said.decode()

    def _start(self, *arguments, **variables):
        variables |= {"DISPLAY": self._display, "WAKEPY_FAKE_SUCCESS": "1"}
        process = subprocess.Popen(
            [*self.command(), *arguments],
            env=self.environment() | variables,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
        )
        self.processes.append(process)
        return process

    def page_opened(self):
        """The address that the browser was last sent to."""
        address = _wait_until(lambda: self._opened.read_text().strip())
        self._opened.write_text("")
        return address

    def choose(self, action):
        """By its place among Open, Forgotten password and Quit."""
        self._click(_wait_until(lambda: self._windows()[:1])[0], 100, 95 + 52 * action)

    def question(self):
        """Waits for a window that asks something."""
        return _wait_until(self._questions)[0]

    def answer(self, key):
        window = self.question()
        self._click(window, 5, 5)
        self.xdotool("windowfocus", "--sync", window, "key", f"alt+{key}")
        _wait_until(lambda: window not in self._questions())

    def end(self):
        for process in self.processes:
            process.kill()
            process.wait()

    def xdotool(self, *words):
        command = ["xdotool", *map(str, words)]
        done = subprocess.run(
            command, env=os.environ | {"DISPLAY": self._display}, capture_output=True
        )
        return done.stdout.decode().split()

    def _windows(self):
        return self.xdotool("search", "--onlyvisible", "--class", "^Feltcast$")

    def _questions(self):
        return self.xdotool("search", "--onlyvisible", "--class", "^Dialog$")

    def _click(self, window, x, y, button=1):
        self.xdotool("mousemove", "--window", window, x, y, "click", button)


class WindowsDownload(Download):
    system, program = "windows", "Feltcast.exe"

    def command(self):
        return [shutil.which("wine"), *super().command()]

    def environment(self):
        browser = self._opened.with_name("browser.bat")
        browser.write_text(f"@echo %1>> {wine.path_of(self._opened)}\n")
        paths = {"BROWSER": wine.path_of(browser), "FELTCAST_DATA": wine.path_of(self.data)}
        return wine.ENVIRONMENT | paths | {"PATH": os.defpath}

    def choose(self, action):
        tray = _wait_until(lambda: self.xdotool("search", "--onlyvisible", "--name", "System Tray"))
        before = self._every_window()
        self._click(tray[0], 10, 10, button=3)
        (menu,) = _wait_until(lambda: self._every_window() - before)
        self._click(menu, 40, 10 + 17 * action)

    def _every_window(self):
        return set(self.xdotool("search", "--onlyvisible", "--name", ".*"))

    def _questions(self):
        return self.xdotool("search", "--onlyvisible", "--name", "^Feltcast$")
