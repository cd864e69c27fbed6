"""Positions from played games, written out as others paste them."""

import random

from minewise.formats.pasted import UnclearError, read_paste
from minewise.rules import COVERED, FLAGGED, Game, InputError, Position, Size
from minewise.solver import best_move, solve

# Covered, flag, empty, and what stands between cells.
DIALECTS = {
    "mine": ("H", "F", "0", ""),
    "tatham": ("?", "*", "-", ""),
    "minesweepr": ("x", "*", ".", ""),
    "zig": ("#", "*", ".", " "),
    "zig with zeros": ("#", "*", "0", " "),
    "hinter": ("#", "M", "0", ""),
    "codewars": ("?", "x", "0", " "),
    "danamlund": (".", "!", " ", ""),
    "riddle": (".", ".", "0", ""),
    "ljbrooks": ("*", "F", "0", " "),
    "board": ("U", "F", "0", ""),
    "emoji": ("⬜", "🚩", "0", ""),
}
SIZES = ("beginner", "medium", "intermediate", "expert", "12x5/9", "5x7/6")


def played_position(seed):
    """A game stopped at some point. Its player flags all, some or no mines, and may slip."""
    chance = random.Random(seed)
    size = Size.parse(chance.choice(SIZES))
    game = Game(size, str(seed))
    game.reveal(chance.randrange(size.height), chance.randrange(size.width))
    position, goal = game.position, chance.random() * (size.area - size.mines)
    while not game.is_over:
        position = game.position
        if sum(state < COVERED for state in position.cells) > goal:
            break
        for cell in sorted(solve(position).safe)[:12] or [best_move(position)]:
            game.reveal(*cell)
    cells, share = bytearray(position.cells), chance.choice((0, 0.5, 1, 1))
    for mine in sorted(solve(position).mines):
        if chance.random() < share:
            cells[size.index(mine)] = FLAGGED
    covered = [at for at, state in enumerate(cells) if state == COVERED]
    if covered and chance.random() < 0.2:
        cells[chance.choice(covered)] = FLAGGED
    return Position(size, bytes(cells))


def as_seen_in(position, dialect):
    """One dialect has no flags."""
    covered, flag, *_ = DIALECTS[dialect]
    bare = position.cells.replace(bytes([FLAGGED]), bytes([COVERED]))
    return Position(position.size, bare) if covered == flag else position


def cells_in(position, dialect):
    covered, flag, empty, _ = DIALECTS[dialect]
    keycap = "\ufe0f\u20e3" * (dialect == "emoji")
    symbols = [empty + keycap, *(number + keycap for number in "12345678"), covered, flag, flag]
    width, cells = position.size.width, [symbols[state] for state in position.cells]
    return [cells[start : start + width] for start in range(0, len(cells), width)]


def written(position, dialect, between=None):
    between = DIALECTS[dialect][3] if between is None else between
    return "\n".join(map(between.join, cells_in(position, dialect))) + "\n"


def _each_line(form):
    return lambda *field: "\n".join(form.format(line) for line in written(*field).splitlines())


def _labelled(position, dialect):
    rows = [
        f"{at:2} " + "".join(f"  {cell}" for cell in row)
        for at, row in enumerate(cells_in(position, dialect), 1)
    ]
    return "\n".join(["   " + "".join(f"{at:3}" for at in range(position.size.width)), *rows])


def _ruled(position, dialect):
    width = position.size.width
    units = "".join(str(at % 10) for at in range(1, width + 1))
    rows = [f"{chr(65 + at)}|{''.join(row)}|" for at, row in enumerate(cells_in(position, dialect))]
    return "\n".join([f"  {units}", f" +{'-' * width}+", *rows, f" +{'-' * width}+"])


def _table(position, dialect):
    first, *rest = [f"| {' | '.join(row)} |" for row in cells_in(position, dialect)]
    return "\n".join([first, "|---" * position.size.width + "|", *rest])


MANGLINGS = {
    "clean": written,
    "CRLF": lambda *field: written(*field).replace("\n", "\r\n"),
    "BOM": lambda *field: "\ufeff" + written(*field),
    "lower case": lambda *field: written(*field).lower(),
    "upper case": lambda *field: written(*field).upper(),
    "tabs": lambda *field: written(*field, "\t"),
    "semicolons": lambda *field: written(*field, ";"),
    "commas": lambda *field: written(*field, ", "),
    "spaces": lambda *field: written(*field, " "),
    "blank lines": lambda *field: "\n\n" + written(*field).replace("\n", "\n\n"),
    "title": lambda *field: f"Stuck on my 3rd game, help?\n\n{written(*field)}Thanks!",
    "fence": lambda *field: f"```text\n{written(*field)}```\n",
    "quoted": _each_line("> {}"),
    "quote marks": _each_line('"{}"'),
    "indented": _each_line("    {}"),
    "lists": lambda *field: ",\n".join(map(str, cells_in(*field))),
    "labels": _labelled,
    "ruled": _ruled,
    "table": _table,
}


def outcomes(seed):
    """How one game's position fares in each dialect, each mangled in another way."""
    position, chance = played_position(seed), random.Random(seed)
    for dialect in DIALECTS:
        text = chance.choice(list(MANGLINGS.values()))(position, dialect)
        yield _outcome(text, as_seen_in(position, dialect))


def _outcome(text, position):
    try:
        reading = read_paste(text, mines=position.size.mines)
    except UnclearError:
        return "asked"
    except InputError:
        return "refused"
    if reading.value == position:
        return "right"
    if isinstance(reading.value, Position) and _inner(reading.value) == _inner(position):
        # Blanks at the edge look like a margin. They change no odds, but the player must be told.
        return "margin" if "check the field's size" in "".join(reading.notes) else "misread"
    return "misread"


def _inner(position):
    """The rows, without the edges that are wholly empty."""
    lines = position.to_text().split()[1:]
    for _ in range(4):
        while set(lines[0]) == {"0"}:
            del lines[0]
        lines = ["".join(column) for column in zip(*lines[::-1], strict=True)]
    return lines
