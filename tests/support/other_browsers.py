"""Firefox and WebKit as Debian ships them, and Chromium 68. Playwright can drive none of them."""

import base64
import json
import os
import re
import signal
import socket
import subprocess
from contextlib import contextmanager, suppress
from itertools import count
from urllib.request import ProxyHandler, Request, build_opener

from websockets.sync.client import connect

from scripts import old_chromium
from tests.support.serving import wait_until


@contextmanager
def _started(*command, **options):
    with subprocess.Popen(command, start_new_session=True, **options) as process:
        try:
            yield process
        finally:
            os.killpg(process.pid, signal.SIGKILL)


class Firefox:
    """Through WebDriver BiDi."""

    def __init__(self, line):
        self._line, self._ids = line, count()
        self._call("session.new", capabilities={})
        self._tab = self._call("browsingContext.create", type="tab")["context"]
        size = {"width": 1440, "height": 900}
        self._call("browsingContext.setViewport", context=self._tab, viewport=size)

    @classmethod
    @contextmanager
    def started(cls, folder):
        # Whatever it looks up by itself, it finds on loopback.
        (folder / "user.js").write_text('user_pref("network.dns.forceResolve", "127.0.0.1");')
        command = ["firefox-esr", "--headless", "--profile", folder, "--remote-debugging-port", "0"]
        variables = os.environ | {"HOME": str(folder)}
        with _started(*command, stderr=subprocess.PIPE, text=True, env=variables) as process:
            address = next(filter(None, map(re.compile(r"ws://\S+").search, process.stderr)))[0]
            with connect(f"{address}/session", proxy=None, max_size=None) as line:
                yield cls(line)

    def go(self, url):
        self._call("browsingContext.navigate", context=self._tab, url=url, wait="complete")

    def read(self, expression):
        script = {"expression": f"JSON.stringify({expression})", "awaitPromise": False}
        answer = self._call("script.evaluate", target={"context": self._tab}, **script)
        assert answer["type"] == "success", answer
        return json.loads(answer["result"].get("value", "null"))

    def act(self, *sources):
        self._call("input.performActions", context=self._tab, actions=sources)

    def screenshot(self):
        shot = self._call("browsingContext.captureScreenshot", context=self._tab)
        return base64.b64decode(shot["data"])

    def _call(self, method, **params):
        number = next(self._ids)
        self._line.send(json.dumps({"id": number, "method": method, "params": params}))
        while (answer := json.loads(self._line.recv(timeout=90))).get("id") != number:
            pass
        assert answer["type"] == "success", answer
        return answer["result"]


class WebKit:
    """WebKitGTK, through WebDriver, on a virtual screen."""

    def __init__(self, port):
        self._url = f"http://127.0.0.1:{port}"
        wait_until(self._answers, seconds=60)
        self._url += f"/session/{self._call('/session', {'capabilities': {}})['sessionId']}"
        self._call("/window/rect", {"width": 1440, "height": 900})

    @classmethod
    @contextmanager
    def started(cls, folder):
        with socket.create_server(("127.0.0.1", 0)) as spare:
            port = spare.getsockname()[1]
        screen = ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1600x1000x24"]
        variables = os.environ | {"HOME": str(folder), "no_proxy": "*"}
        with _started(*screen, "WebKitWebDriver", f"--port={port}", env=variables):
            yield cls(port)

    def go(self, url):
        self._call("/url", {"url": url})

    def read(self, expression):
        return self._call("/execute/sync", {"script": f"return ({expression})", "args": []})

    def screenshot(self):
        return base64.b64decode(self._call("/screenshot"))

    def _answers(self):
        with suppress(OSError):
            return self._call("/status")

    def _call(self, path, body=None):
        return _fetch(self._url + path, body)["value"]


class Chromium68:
    """Through the DevTools protocol. `errors` gathers what the page throws or is refused."""

    def __init__(self, line):
        self._line, self._ids, self.errors = line, count(), []
        for domain in ("Page", "Runtime", "Log"):
            self._call(f"{domain}.enable")
        self.resize(1280, 720)

    @classmethod
    @contextmanager
    def started(cls, folder):
        flags = (
            *("--no-sandbox", "--no-zygote", "--disable-gpu", "--disable-dev-shm-usage"),
            *("--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
            *("--remote-debugging-port=0", f"--user-data-dir={folder}", "about:blank"),
        )
        log = folder / "log"
        with log.open("w") as output, _started(old_chromium.PROGRAM, *flags, stderr=output):
            address = wait_until(lambda: re.search(r"ws://(\S+?)/", log.read_text()), seconds=60)[1]
            (tab,) = wait_until(lambda: _fetch(f"http://{address}/json"), seconds=60)
            with connect(
                tab["webSocketDebuggerUrl"], proxy=None, max_size=None, ping_interval=None
            ) as line:
                yield cls(line)

    def resize(self, width, height):
        size = {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": False}
        self._call("Emulation.setDeviceMetricsOverride", **size)

    def go(self, url):
        self._call("Page.navigate", url=url)

    def read(self, expression):
        how = {"returnByValue": True, "awaitPromise": True}
        answer = self._call("Runtime.evaluate", expression=expression, **how)
        assert "exceptionDetails" not in answer, answer
        return answer["result"].get("value")

    def screenshot(self):
        return base64.b64decode(self._call("Page.captureScreenshot")["data"])

    def _call(self, method, **params):
        number = next(self._ids)
        self._line.send(json.dumps({"id": number, "method": method, "params": params}))
        while (answer := json.loads(self._line.recv(timeout=90))).get("id") != number:
            entry = answer["params"].get("entry", {})
            if answer["method"] == "Runtime.exceptionThrown" or entry.get("level") == "error":
                self.errors.append(answer["params"])
        assert "error" not in answer, answer
        return answer["result"]


def _fetch(url, body=None):
    request = Request(url, None if body is None else json.dumps(body).encode())
    with build_opener(ProxyHandler({})).open(request, timeout=90) as response:
        return json.load(response)
