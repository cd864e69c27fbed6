import json
from collections import Counter
from pathlib import Path

import pytest

from minewise.rules import Draws, Layout, Size

# Players share seeds, so these values may never change.
VECTORS = json.loads(Path(__file__).with_name("vectors.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("vector", VECTORS["words"], ids=lambda vector: ascii(vector["key"]))
def test_a_key_gives_the_same_words_in_every_release(vector):
    draws = Draws(vector["key"])
    assert [draws.word() for _ in vector["words"]] == vector["words"]


@pytest.mark.parametrize("vector", VECTORS["layouts"], ids=lambda vector: ascii(vector["seed"]))
def test_a_seed_gives_the_same_layout_in_every_release(vector):
    size = Size.parse(vector["size"])
    layout = Layout.seeded(size, vector["seed"], size.cell(vector["first"]))
    assert sorted(map(size.index, layout.mines)) == vector["mines"]


def test_keys_that_look_alike_give_different_draws():
    keys = ["", "\0", "\0\0", "ab", "ba", "Ab", "ab ", "\xe9", "e\u0301", "\ud83d"]
    keys += map(str, range(1000))
    assert len({Draws(key).word() for key in keys}) == len(keys)


def test_a_large_bound_does_not_favour_low_numbers():
    # A plain remainder would put half of the draws in the lowest third.
    draws, third = Draws("fair"), 1 << 30
    counts = Counter(draws.below(3 * third) // third for _ in range(9000))
    assert counts == pytest.approx({0: 3000, 1: 3000, 2: 3000}, abs=180)


def test_every_bit_of_the_first_word_is_even_over_consecutive_keys():
    words = [Draws(f"day {number}").word() for number in range(2000)]
    ones = [sum(word >> bit & 1 for word in words) for bit in range(32)]
    assert ones == pytest.approx([1000] * 32, abs=90)
