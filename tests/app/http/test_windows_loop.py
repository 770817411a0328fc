import asyncio
import socket
import sys

import pytest


@pytest.mark.skipif(sys.platform != "win32", reason="the `windows` part runs it, under Wine")
def test_an_error_in_accept_leaves_the_port_open(monkeypatch):
    from app.http.windows_loop import new_loop

    accept, errors = asyncio.IocpProactor.accept, [OSError(22, "The phone left", None, 64)]

    def fail_once(proactor, listener):
        if not errors:
            return accept(proactor, listener)
        failed = asyncio.get_running_loop().create_future()
        failed.set_exception(errors.pop())
        return failed

    async def greet(_, writer):
        writer.write(b"hello")
        writer.close()

    async def visit():
        listener = socket.create_server(("127.0.0.1", 0))
        address = listener.getsockname()
        async with await asyncio.start_server(greet, sock=listener):
            reader, writer = await asyncio.open_connection(*address)
            said = await asyncio.wait_for(reader.read(), 10)
            writer.close()
            return said

    monkeypatch.setattr(asyncio.IocpProactor, "accept", fail_once)
    with asyncio.Runner(loop_factory=new_loop) as runner:
        assert runner.run(visit()) == b"hello"
    assert not errors
