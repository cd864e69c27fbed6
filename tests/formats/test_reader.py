"""Telling formats apart, and refusing what is none of them."""

import gzip
import io
import zipfile
from pathlib import Path

import pytest

from minewise.formats import LARGEST_FILE_BYTES, read, write
from minewise.rules import Layout, Size
from tests.formats.makers import GAME, LAYOUT, rawvf, refusal


def archive(name):
    with zipfile.ZipFile(content := io.BytesIO(), "w") as file:
        file.writestr(name, "text")
    return content.getvalue()


@pytest.mark.parametrize("name", ["", "game.avf", "field.MBF"])
@pytest.mark.parametrize(
    ("data", "what"),
    [
        (b"", "it is empty"),
        (b"\xef\xbb\xbf \r\n", "it is empty"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "a PNG picture"),
        (b"\xff\xd8\xff\xe0\0\x10JFIF", "a JPEG picture"),
        (b"%PDF-1.7\n", "a PDF document"),
        (archive("game.avf"), "a ZIP archive"),
        (archive("[Content_Types].xml"), "an office document"),
        (gzip.compress(b"text"), "a gzip archive"),
        (b"<!DOCTYPE html><title>404</title>", "a web page"),
        ((Path(__file__).parents[1] / "samples/backup-1.json").read_bytes(), "a Minewise backup"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_foreign_file_is_named_for_what_it_is(data, what, name):
    assert what in refusal(data, name)


def test_unknown_bytes_get_the_list_of_formats():
    assert "Minewise reads .mine, MBF" in refusal(bytes(range(255, -1, -1)), "notes.bin")
    assert "Minewise reads .mine, MBF" in refusal(bytes(100))


def test_content_counts_for_more_than_a_name():
    assert read(rawvf(), "game.avf").value == GAME
    assert read(write(LAYOUT, "mbf"), "field.evf").value == LAYOUT


def test_an_mbf_that_starts_like_a_zip_archive_is_still_an_mbf():
    layout = Layout.seeded(Size(80, 75, 772), "any", (0, 0))
    assert write(layout, "mbf").startswith(b"PK\3\4")
    assert read(write(layout, "mbf")).value == layout


def test_the_name_in_any_case_breaks_a_tie():
    either = bytes.fromhex("04 09 0008 0300 0101 0000 0000")
    assert "The MBF layout is cut short" in refusal(either, "a.b.Abf")
    assert "The EVF replay is cut short" in refusal(either, "a.mbf.eVF")


def test_4_mb_is_the_limit():
    largest = rawvf().ljust(LARGEST_FILE_BYTES)
    assert read(largest).value == GAME
    assert "larger than the limit of 4 MB" in refusal(largest + b" ")
