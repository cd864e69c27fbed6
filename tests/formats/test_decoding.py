"""Bytes to text."""

import pytest

from minewise.formats import write
from minewise.formats.decoding import as_text
from tests.formats.makers import GAME, rawvf

FIELD = "3 mines\n??????\n??12??\n??11??\n??????\n"


@pytest.mark.parametrize(
    ("encoding", "covered"),
    [
        *[("cp1252", each) for each in ("·", "· ", "•", "\u2014", "\u00d7")],
        *[("gbk", each) for each in "■□·"],
        *[("utf-8", each) for each in "?⬜■·🟦"],
        *[(each, "?") for each in ("utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-8-sig")],
    ],
)
def test_a_field_of_symbols_is_decoded(encoding, covered):
    text = FIELD.replace("?", covered)
    assert as_text(text.encode(encoding)) == text


@pytest.mark.parametrize("text", ["1?", "1?\n?", "⬜⬜\n⬜1", "#1\n##\n"])
def test_the_shortest_utf_8_is_not_taken_for_another_encoding(text):
    assert as_text(text.encode()) == text


@pytest.mark.parametrize(("encoding", "name"), [("cp1251", "Ђорђе Ѓ"), ("shift_jis", "太郎、")])
def test_a_name_in_an_unknown_encoding_does_not_spoil_the_rest(encoding, name):
    assert "\nBoard:\n" in as_text(rawvf().replace(b"Ann", name.encode(encoding)))


def test_no_start_of_a_binary_replay_is_text():
    data = write(GAME, "evf")
    assert [end for end in range(1, len(data)) if as_text(data[:end]) is not None] == []
