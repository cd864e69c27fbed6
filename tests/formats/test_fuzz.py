"""Damaged files are read or refused, and never raise anything else.

For a long run: python -m tests.formats.test_fuzz FIRST_SEED COUNT
"""

import random
import re
import sys
from collections import Counter

from minewise.coach.review import review
from minewise.formats import read, write
from minewise.rules import InputError, Layout, Replay
from tests.formats.makers import BINARY, LAYOUT, rawvf

OWN = [
    rawvf(),
    rawvf(marks=True, SuperClick="on", SquareSize=16, Mines=2, Status="won"),
    rawvf().decode().encode("utf-16"),
    write(LAYOUT, "mbf"),
    write(LAYOUT, "mbf").hex(" ").encode(),
    b"9x9:7,8,mc0d6254bc6da9d1f40490",
    b"5x3n2:2,1,u4002",
    b"5x5/1, 3BV 1, start at row 5, column 4\n*1000\n11000\n00000\n00000\n00000\n",
    b'{"width": 5, "height": 5, "start": [4, 3], "mine_cells": [[0, 0]]}',
    b"4x3x3\nHHHH\n12FH\n012H\n",
]
UNPACKED = [make() for make in BINARY.values()]
NUMBERS = [b"", b"0", b"1", b"-1", b"101", b"65536", b"9" * 12, b"9" * 5000, b"1e9", b"\xd9\xa3"]
PIECES = [b"\n", b"\0", b" ", b":", b",", b"*", b"\xff", b"\x1b[2J", b"Board:\n", b"0 mt\n", b"%0a"]


def damaged(files, draw):
    data = bytearray(draw.choice(files))
    for _ in range(draw.choice((1, 1, 2, 4))):
        at = draw.randrange(len(data) + 1)
        span = slice(at, at + draw.choice((1, 1, 2, 20)))
        match draw.randrange(7):
            case 0:
                del data[at:]
            case 1:
                del data[span]
            case 2:
                data[at : at + 1] = draw.randbytes(1)
            case 3:
                data[at:at] = draw.choice(PIECES)
            case 4:
                data[at:at] = data[span] * draw.choice((1, 50))
            case 5:
                data[span] = draw.choice(files)[draw.randrange(8) :][: draw.randrange(40)]
            case _ if numbers := list(re.finditer(rb"\d+", bytes(data))):
                data[slice(*draw.choice(numbers).span())] = draw.choice(NUMBERS)
    return bytes(data)


def fate(files, seed):
    draw = random.Random(seed)
    data, name = damaged(files, draw), draw.choice(("", "a.mbf", "a.rawvf", "a.mine"))
    try:
        value = read(data, name).value
    except InputError as error:
        message = str(error)
    else:
        if isinstance(value, Replay):
            assert len(review(value).moves) == len(value.moves), seed
        elif isinstance(value, Layout):
            assert read(write(value, "mbf")).value == value, seed
        return "read"
    assert 10 < len(message) < 400, (seed, message)
    assert message.isprintable(), (seed, message)
    return "refused"


def test_our_own_readers():
    fates = Counter(fate(OWN, seed) for seed in range(2500))
    assert min(fates["read"], fates["refused"]) > 200


def test_the_binary_replays():
    assert {fate(UNPACKED, seed) for seed in range(20)} == {"read", "refused"}


if __name__ == "__main__":
    first, count = map(int, sys.argv[1:])
    seeds = range(first, first + count)
    print(Counter(fate(OWN if seed % 200 else UNPACKED, seed) for seed in seeds))
