"""Names of the greatest length, whose letters are random so that they pack as badly as any can."""

from random import Random

CYRILLIC, CHINESE, ADLAM = range(0x430, 0x450), range(0x4E00, 0x9FA0), range(0x1E922, 0x1E944)


def long_names(count, script, seed=0):
    random = Random(seed)
    return ["".join(map(chr, random.choices(script, k=120))) for _ in range(count)]


def register_long_names(host, game, count, script):
    """A few at a time, since a request has a limit too."""
    names = long_names(count, script)
    for first in range(0, count, 500):
        host.do(game, "register_many", names=names[first : first + 500])
    return names
