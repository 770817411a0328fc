"""The least that any server could do: on a word, write the same bytes to every socket."""

import socket
import sys

from app.server import raise_file_limit


def main(screens: int) -> None:
    raise_file_limit()
    with socket.create_server(("127.0.0.1", 0), backlog=4096) as listener:
        print(listener.getsockname()[1], flush=True)
        control, *audience = (listener.accept()[0] for _ in range(screens + 1))
    for screen in audience:
        screen.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    orders = control.makefile("rb")
    while length := orders.readline():
        payload = orders.read(int(length))
        for screen in audience:
            screen.sendall(payload)


if __name__ == "__main__":
    main(int(sys.argv[1]))
