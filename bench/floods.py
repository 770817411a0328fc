"""Large JSON files that are no layout, each costly to parse in its own way."""

from collections.abc import Callable

_LAYOUT = b'{"root": {"cell": {"image": "/uploads/timer_layouts/a.png"}}, '
_PICTURE = b'{"gnTimerLayout": 1, "layout": %b"v": 1}, "images": {"/uploads/timer_layouts/a.png": '
_WIDE = "😀".encode()


def _repeated(unit: bytes, start: bytes = b"[", end: bytes = b"0]") -> Callable[[int], bytes]:
    return lambda size: b"".join([start, unit * (size // len(unit)), end])


# Each takes a size in bytes.
FLOODS: dict[str, Callable[[int], bytes]] = {
    "Empty lists": _repeated(b"[],"),
    "Empty objects": _repeated(b"{},"),
    "Zeros": _repeated(b"0,"),
    "Zeros, widely spaced": _repeated(b"0,     "),
    "Short strings": _repeated(b'"ab",'),
    "Long strings": _repeated(b'"%b",' % (b"a" * 4096)),
    "Keys": _repeated(b'"a":0,', b"{", b'"a":0}'),
    "Records": _repeated(b'{"id": 12345, "name": "Ann Smith", "paid": 20.5},\n'),
    "Nesting": _repeated(b"["),
    "One number": _repeated(b"9"),
    "One string": _repeated(b"a", b'["', b'"]'),
    "One string of escapes": _repeated(b'\\"', b'["', b'"]'),
    "One string with an emoji": _repeated(b"a", b'["' + _WIDE, b'"]'),
    "Spaces and an emoji": _repeated(b" ", b'["' + _WIDE + b'",'),
    "Line breaks, then a mistake": _repeated(b"\n", end=b"oops"),
    "UTF-16": _repeated("語".encode("utf-16-le"), '["'.encode("utf-16"), '"]'.encode("utf-16-le")),
    "A layout with empty lists": _repeated(b"[],", _LAYOUT + b'"x": [', b"0]}"),
    "A layout with one string": _repeated(b"a", _LAYOUT + b'"x": "' + _WIDE, b'"}'),
    "A layout with one picture": _repeated(b"A", _PICTURE % _LAYOUT + b'"data:;base64,', b'"}}'),
}
