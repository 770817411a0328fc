"""Which threads run which views. Each kind of slow work has its own, so it delays only itself."""

import asyncio
import time
from concurrent.futures import ThreadPoolExecutor

from flask import Flask

from app.http import wsgi
from app.http.body_limits import FILE_LIMITS

# Hashing a password takes a whole core, and lines are spoken one at a time anyway.
THREADS = {"commands": 4, "pages": 12, "files": 3, "downloads": 3, "passwords": 1, "speech": 1}

FILE_WORK = {
    *FILE_LIMITS,
    *("layouts_api.export_layout", "layouts_api.copy_layout"),
    *("backups.make_backup", "backups.restore_backup"),
}
POOL_OF_BLUEPRINT = {"media_files": "downloads", "speech": "speech"}
PASSWORD_FORMS = {
    *("sign_in.form", "sign_in.setup", "own_account.change_password"),
    *("joining.sign_up", "joining.invitation", "joining.reset"),
}


class Pool:
    """Requests queue in `acquire` rather than in the executor, so that they can be dropped."""

    def __init__(self, name: str) -> None:
        self._free = asyncio.Semaphore(THREADS[name])
        self._rests = name == "passwords"  # so that sign-ins take at most half of a core
        self._executor = ThreadPoolExecutor(THREADS[name], thread_name_prefix=name)

    async def acquire(self) -> None:
        await self._free.acquire()

    async def run(self, app: Flask, environ: wsgi.Environ) -> wsgi.Answer:
        """Run a view on the thread that the caller has acquired, and release the thread."""
        loop, began = asyncio.get_running_loop(), time.monotonic()
        try:
            return await asyncio.wrap_future(self._executor.submit(wsgi.call, app, environ))
        finally:
            loop.call_later((time.monotonic() - began) * self._rests, self._free.release)


def pool_name(method: str, path: str, endpoint: str | None) -> str:
    if path.endswith("/commands"):
        return "commands"
    if endpoint in FILE_WORK:
        return "files"
    if endpoint in PASSWORD_FORMS and method in ("POST", "PUT"):
        return "passwords"
    return POOL_OF_BLUEPRINT.get((endpoint or "").partition(".")[0], "pages")
