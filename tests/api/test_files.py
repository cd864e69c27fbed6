"""Files and pastes that are read, and games that are written as files."""

import base64
from urllib.parse import urlencode

import pytest

from minewise.api.wire import SentReplay
from minewise.formats import read
from minewise.rules import Size
from tests.api import client
from tests.coach.review.players import played


def test_what_a_paste_leaves_open_comes_back_as_data():
    first = client.answer("read", b"01P\n01H")
    assert (first["doubtful"], first["needsMines"]) == (["P"], True)
    again = client.answer('read?meanings={"P":"flag"}', b"01P\n01H")
    assert (again["doubtful"], again["position"]["cells"]) == ([], "01a019")


@pytest.mark.parametrize("extension", ["evf", "mbf"])
def test_a_game_is_written_as_a_file(extension):
    replay = played(Size.parse("medium"), 3)
    question = {"extension": extension, "replay": SentReplay.of(replay)}
    file = base64.b64decode(client.answer("export", question))
    value = read(file).value
    assert (value.layout if extension == "evf" else value) == replay.layout


@pytest.mark.parametrize(
    ("query", "body", "message"),
    [
        ({}, b"", "empty"),
        ({}, b"1H\n" * 1_500_000, "limit of 4 MB"),
        ({"name": "cut.rmv"}, b"*rmv\x00\x01\x00", "RMV"),
        ({"meanings": "[1]"}, b"1H", "meanings cannot be read"),
        ({"meanings": '{"H":"hat"}'}, b"1H", "cannot mean 'hat'"),
        ({"game": "two"}, b"1H", "must be a whole number"),
    ],
    ids=["empty", "oversized", "cut", "no mapping", "no meaning", "no number"],
)
def test_a_file_that_cannot_be_read_is_refused_with_the_cause(query, body, message):
    assert message in client.refusal(f"read?{urlencode(query)}", body)
