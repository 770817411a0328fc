"""A server that really stops, and what a browser has kept against that.

A service worker needs the `secure_screens` fixture. `screens` is plain HTTP, and has none.
"""

import html
import re
from contextlib import contextmanager

from tests.support.serving import wait_until

_KEPT = """async () => {
  const found = [];
  for (const name of await caches.keys()) {
    for (const { url } of await (await caches.open(name)).keys()) {
      found.push(url.slice(location.origin.length));
    }
  }
  return found;
}"""
_COPY = """async () => {
  const key = location.pathname + (location.search.includes("public") ? "?public" : "");
  return (await caches.match(key))?.text();
}"""
_LOADED = """() => performance.getEntriesByType("resource")
  .map(({ name }) => name.slice(location.origin.length).replace(/&try=\\d+$|[?]small=phone$/, ""))
  .filter((path) => /^.static.*[.](js|css|woff2)|^.(img|uploads.timer_[lsf])/.test(path))"""


@contextmanager
def server_away(served, *hosts, build=None):
    """Stops the server, and then starts it on the same port. `hosts` carry on with the new one."""
    served.stop()
    try:
        yield
    finally:
        served.start(build)
        for host in hosts:
            host.use(served.app)


def kept(page):
    """The addresses in the service worker's store."""
    return set(page.evaluate(_KEPT))


def is_kept(page, answer=None):
    """Wait until the page could reload with no server, as of the answer to the latest command."""

    def ready():
        copy = html.unescape(page.evaluate(_COPY) or "")
        version = re.search(r'\\"version\\": ?(\d+)', copy)  # the snapshot's
        current = not answer or (version and int(version[1]) >= answer["version"])
        return copy and current and set(page.evaluate(_LOADED)) <= kept(page)

    wait_until(ready, seconds=20)
    return page
