"""Short seeded runs. `python -m benchmarks.pasting` makes the long one."""

import random
from collections import Counter

from minewise.formats.pasted import read_paste
from minewise.rules import InputError
from tests.formats.pasting import DIALECTS, MANGLINGS, outcomes, played_position, written

SCRAPS = [
    *'0129HFx*.#?-|,;\t \n"`>[]\\\x00\ud800\u0663²ß💣',
    "||",
    "[view]",
    "3x3x1\n",
    ":one:",
    "\n\n",
]


def test_no_position_of_a_played_game_is_misread_in_silence():
    counts = Counter(outcome for seed in range(40) for outcome in outcomes(seed))
    assert counts["misread"] == counts["refused"] == 0
    assert counts["right"] > 0.95 * counts.total()


def test_a_row_that_has_lost_or_gained_a_cell_is_never_read_as_whole():
    for seed in range(30):
        chance, position = random.Random(seed), played_position(seed)
        for dialect in sorted(DIALECTS.keys() - {"danamlund", "emoji"}):
            text, step = written(position, dialect), 1 + len(DIALECTS[dialect][3])
            at = chance.choice(
                [
                    at
                    for at, each in enumerate(text)
                    if "\n" not in text[at : at + step] and each != " "
                ]
            )
            damaged = text[:at] + text[at : at + step] * chance.choice((0, 2)) + text[at + step :]
            try:
                reading = read_paste(damaged, mines=position.size.mines)
            except InputError:
                continue
            raise AssertionError(f"{damaged} was read as {reading}")


def test_any_damage_gives_a_reading_or_a_refusal():
    chance, counts = random.Random(7), Counter()
    position = played_position(17)
    texts = [mangle(position, dialect) for mangle in MANGLINGS.values() for dialect in DIALECTS]
    texts += 40 * [
        position.to_text(),
        "rows: 2\ncolumns: 2\nmines: 1\n[real]\n*1\n11\n[view]\nU1\nUU",
        "||:boom:||||:one:||\n:one: ||:one:||",
        "",
    ]
    for _ in range(700):
        text = chance.choice(texts)
        for _ in range(chance.choice((1, 1, 2, 12))):
            at = chance.randint(0, len(text))
            text = text[:at] + chance.choice(SCRAPS) + text[at + chance.choice((0, 1, 1, 30)) :]
        try:
            counts[type(read_paste(text, mines=3).value).__name__] += 1
        except InputError as error:
            counts["refused"] += str(error).endswith(".")
    assert counts.total() == 700
    assert counts["Position"] > 50
