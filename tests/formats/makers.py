"""Small files in each format, made here so that no reader's tests need anyone else's files."""

import math
import struct

import pytest

from minewise.formats import read
from minewise.rules import InputError, Move, MoveKind, Replay
from tests.drawing import layout_from

LAYOUT = layout_from("""
    . * . . .
    . . . . .
    . . . . *
""")
# A reveal, a flag, a chord with both buttons, then reveals that win.
EVENTS = [
    (0, "lc", 8, 8),
    (0, "lr", 8, 8),
    (250, "mv", 20, 9),
    (500, "rc", 24, 8),
    (560, "rr", 24, 8),
    (900, "lc", 8, 8),
    (910, "rc", 8, 8),
    (1000, "lr", 8, 8),
    (1010, "rr", 8, 8),
    (1400, "lc", 72, 8),
    (1500, "lr", 72, 8),
    (2200, "lc", 8, 40),
    (2340, "lr", 8, 40),
]
MOVES = (
    Move(0, MoveKind.REVEAL, (0, 0)),
    Move(500, MoveKind.FLAG, (0, 1)),
    Move(1000, MoveKind.CHORD, (0, 0)),
    Move(1500, MoveKind.REVEAL, (0, 4)),
    Move(2340, MoveKind.REVEAL, (2, 0)),
)
GAME = Replay(LAYOUT, MOVES, "Ann")

_KINDS = ("mv", "lc", "lr", "rc", "rr", "mc", "mr", "pf", "cc", "l", "r", "m")


def refusal(data, name=""):
    with pytest.raises(InputError) as refused:
        read(data.encode() if isinstance(data, str) else data, name)
    return str(refused.value)


def clicks(moves):
    """The events of these moves."""
    buttons = {MoveKind.REVEAL: "l", MoveKind.FLAG: "r", MoveKind.CHORD: "m"}
    return [
        (move.time_ms, buttons[move.kind] + way, 16 * move.cell[1], 16 * move.cell[0])
        for move in moves
        for way in "cr"
    ]


def rawvf(layout=LAYOUT, events=EVENTS, player="Ann", marks=False, **header):
    width, height, _ = layout.size.numbers
    header = {"Player": player, "Width": width, "Height": height} | header
    header |= {"Marks": "on"} if marks else {}
    lines = [f"{key}: {value}" for key, value in header.items()] + ["Board:"]
    lines += ["".join("0*"[(y, x) in layout.mines] for x in range(width)) for y in range(height)]
    lines += ["Events:", *(f"{ms / 1000:.3f} {kind} ({x} {y})" for ms, kind, x, y in events)]
    return "\n".join([*lines, ""]).encode()


def evf(layout=LAYOUT, events=EVENTS, player="Ann", mode=0, pixels=16):
    """Its header claims a win in 77 ms, and a 3BV of 999."""
    width, height, mines = layout.size.numbers
    header = struct.pack(">5BHBHH", 3, 0x80, 0, height, width, mines, pixels, mode, 999)
    bits = "".join("01"[divmod(at, width) in layout.mines] for at in range(width * height))
    bits += "0" * (-len(bits) % 8)
    return b"".join(
        [header, (77).to_bytes(3), f"Test\0{player}".encode(), bytes(7)]
        + [int(bits, 2).to_bytes(len(bits) // 8)]
        + [
            struct.pack(">IHH", _KINDS.index(kind) + 1 << 24 | ms, x, y)
            for ms, kind, x, y in events
        ]
        + [b"\xff"]
    )


def avf(layout=LAYOUT, events=EVENTS, player="Ann", marks=False):
    width, height, mines = layout.size.numbers
    codes = {"mv": 1, "lc": 3, "lr": 5, "rc": 9, "rr": 17, "mc": 33, "mr": 65}
    when = "1.1.2020.12:00:00:0000"
    parts = [b"4\1\2\3\4\6", struct.pack(">BBH", width - 1, height - 1, mines)]
    parts += [bytes((row + 1, column + 1)) for row, column in sorted(layout.mines)]
    parts += [bytes(16), b"\x11" if marks else b"\x7f", b"4"]
    parts += [f"[3|W{width}H{height}M{mines}|{when}|1.12:00:02:3400|B999T78.00]".encode(), b"\5\5"]
    for ms, kind, x, y in events:
        seconds = ms // 1000 + 1
        parts.append(
            bytes((codes[kind], x >> 8, seconds & 255, x & 255))
            + bytes((ms % 1000 // 10, y >> 8, seconds >> 8, y & 255))
        )
    ending = f"cs=0\rRealTime: 77.00\rSkin: 1\r{player}\rMinesweeper Arbiter 0.52.3"
    return b"".join([*parts, bytes(8), ending.encode()])


def rmv(layout=LAYOUT, events=EVENTS, player="Ann", marks=False):
    """Version 1, which leaves out the first press and counts pixels from the window's corner."""
    result = b"\nLEVEL:Custom#SCORE:77.00#NAME:#NICK:#3BV:999#NF:0#TIMESTAMP:1577880000#\n"
    name = player.encode()
    parts = [result, b"Test program", struct.pack(">HB", 1, len(name)) + name]
    places = b"".join(bytes((column, row)) for row, column in sorted(layout.mines))
    parts += [struct.pack(">IBBH", 1577880000, *layout.size.numbers) + places]
    parts += [bytes(2), bytes((marks, 0, 0, 3))]
    played = b"".join(
        struct.pack(">BIHH", _KINDS.index(kind) + 1, ms << 8, x + 12, y + 56)
        for ms, kind, x, y in events[1:]
    )
    parts += [played + b"\x10" + events[-1][0].to_bytes(3), bytes(18)]
    lengths = list(map(len, parts))
    return b"*rmv" + struct.pack(">HI6HIH", 1, 28 + sum(lengths), *lengths) + b"".join(parts)


def mvf(layout=LAYOUT, events=EVENTS, player="Ann", marks=False, version="version 0.97 beta"):
    """An event is the state of the whole mouse in 40 bits, shuffled by a key. Our key is 0."""
    texts = ("Minesweeper Clone", "2004-2005", "x" * 24, version)
    parts = [bytes([len(text)]) + text.encode() for text in texts]
    parts += [bytes(3), struct.pack(">BBH5BHBH8xB", 1, 1, 2020, 0, 0, 0, 4, 1, 77, 0, 999, marks)]
    parts += [struct.pack(">BBH", *layout.size.numbers)]
    parts += [bytes((column + 1, row + 1)) for row, column in sorted(layout.mines)]
    parts += [bytes([len(player.encode())]), player.encode(), bytes(2), len(events).to_bytes(3)]
    root = math.sqrt(1000)
    waves = (math.cos(root + 1000), math.sin(root**0.5), math.cos(root), math.sin(1000))
    waves += (math.cos((root + 1000) ** 0.5),)
    digits = "".join(f"{round(abs(wave) * 1e8):08}" for wave in waves)
    order = sorted(range(40), key=digits.__getitem__)
    held = 0
    for ms, kind, x, y in events:
        held ^= 0 if kind == "mv" else 1 << "rml".index(kind[0])
        state = held | y << 3 | x << 12 | ms % 1000 // 10 << 21 | ms // 1000 << 28
        parts.append(
            sum((state >> at & 1) << to for at, to in enumerate(order)).to_bytes(5, "little")
        )
    return b"".join(parts)


def evfs(*games):
    units = (b"game\0" + len(game).to_bytes(4) + game + bytes(32) for game in games)
    return b"\0\0\x20" + b"".join(units)


BINARY = {"AVF": avf, "EVF": evf, "MVF": mvf, "RMV": rmv}
