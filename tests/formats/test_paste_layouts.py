"""Text that shows its mines: grids, Discord's spoilers and `.board`."""

import re

import pytest

from minewise.formats.pasted import UnclearError, read_paste
from minewise.rules import InputError
from tests.drawing import field_from, layout_from

LAYOUT = layout_from("* . . . . \n . . . . . \n . * . . .")
REAL = "*1000\n22100\n1*100\n"
HEAD = (
    "# MINESWEEPER-BOARD v0.1\n# Render: ascii\n\ncomment: 3x3x3\nrows: 3\ncolumns: 5\nmines: 2\n"
)
VIEW = "X1000\n22100\n#@?U0\n"
WORDS = {"*": ":boom:", "0": ":zero:", "1": ":one:", "2": ":two:"}


def spoilers(words=WORDS, between="", shown=()):
    return "\n".join(
        between.join(
            words[cell] if (row, column) in shown else f"||{words[cell]}||"
            for column, cell in enumerate(line)
        )
        for row, line in enumerate(REAL.split())
    )


@pytest.mark.parametrize(
    "text",
    [
        "*....\n.....\n.*...",
        "* 0 0 0 0\n0 0 0 0 0\n0 * 0 0 0",
        REAL,
        REAL.replace("0", "."),
        f"{HEAD}[real]\n{REAL}",
        spoilers(),
        "Find 2 :boom:\n" + spoilers(between=" "),
        spoilers(WORDS | {"*": "<:blob:123456>", "0": ":blue_square:"}),
        spoilers(WORDS | {"*": "🐙", "0": ":ocean:", "1": " 1\ufe0f\u20e3 ", "2": "`2`"}),
    ],
)
def test_a_layout_is_read(text):
    reading = read_paste(text)
    assert (reading.value, reading.start) == (LAYOUT, None)


def test_a_discord_field_starts_at_an_empty_cell_outside_the_spoilers():
    reading = read_paste(spoilers(shown={(0, 1), (1, 3), *((2, at) for at in (0, 2, 3, 4))}))
    assert (reading.value, reading.start) == (LAYOUT, (1, 3))


def test_stars_are_covered_cells_if_the_numbers_or_the_player_say_so():
    assert read_paste("**1000\n**2100\n****10", mines=2).value.is_covered((1, 0))
    assert read_paste(REAL, mines=2, meanings={"*": "covered"}).value.is_covered((0, 0))


def in_emoji(text):
    emoji = dict(zip("UF?X@#", "⬜🚩❓💥💣❌", strict=True))
    return text.translate(str.maketrans(emoji | {n: n + "\ufe0f\u20e3" for n in "012"}))


@pytest.mark.parametrize("view", [VIEW, VIEW.lower(), in_emoji(VIEW)])
@pytest.mark.parametrize("real", ["", f"[real]\n{REAL}\n"])
def test_a_board_gives_what_its_player_could_see(view, real):
    seen = field_from("! 1 0 0 0 \n 2 2 1 0 0 \n x * 1 0 0").position
    cells = bytearray(seen.cells)
    cells[12:14] = [9, 9]
    position = read_paste(f"{HEAD}{real}[view]\n{view}").value
    assert (position.size, position.cells) == (seen.size, cells)


def test_a_board_without_its_mine_count_asks_for_it():
    with pytest.raises(UnclearError, match="mine count is missing"):
        read_paste(f"{HEAD}[view]\n{VIEW}".replace("mines: 2\n", ""))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (HEAD, "has neither"),
        (f"[view]\n{VIEW}", "needs a line such as 'rows: 16'"),
        (f"{HEAD}[view]\n{VIEW[:12]}", "[view] has 2 rows, but 'rows' says 3"),
        (f"{HEAD}[view]\n{VIEW[:-2]}", "Row 3 of [view] has 4 cells"),
        (f"{HEAD}[view]\n{REAL}", "'*' at row 1, column 1 of [view]"),
        (f"{HEAD}[real]\n{REAL}".replace("mines: 2", "mines: 3"), "promises 3 mines, but has 2"),
        (f"{HEAD}[real]\n{REAL.replace('22', '23')}", "row 2, column 2 shows 3"),
        (spoilers().removesuffix("||:zero:||"), "Row 3 has 4 cells"),
        (spoilers().rpartition("\n")[0], "row 2, column 1 shows 2, but its mines make it 1"),
        ("||Snape|| did it, ||not|| ||me|| or ||you||", "not a field"),
    ],
    ids=lambda value: value[-24:],
)
def test_a_fault_is_refused_with_its_cause(text, message):
    with pytest.raises(InputError, match=re.escape(message)):
        read_paste(text)
