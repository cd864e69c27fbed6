"""Telling a file's format by its content, with its name as a tie-break, and reading it."""

from collections.abc import Iterator, Mapping
from contextlib import suppress

from minewise.formats import evfs, generated, links, mbf, rawvf, tatham, videos
from minewise.formats.decoding import as_text
from minewise.formats.pasted import UnclearError, read_paste
from minewise.formats.pasted.errors import NotAFieldError
from minewise.formats.reading import Reading
from minewise.formats.unsupported import refuse_if_unsupported
from minewise.rules import InputError, Replay

LARGEST_FILE_BYTES = 4 * 2**20

_MBF = "MBF layout"


def read(
    data: bytes,
    name: str = "",
    *,
    mines: int | None = None,
    meanings: Mapping[str, str] | None = None,
    game: int = 1,
) -> Reading:
    """Read a file or a paste. `mines` and `meanings` settle what a paste leaves open.

    `game` chooses among those of a set of replays, counted from 1.
    """
    if replays := replay_set(data):
        return replays.read(game)
    if game != 1:
        raise InputError(f"There is no game {game:,}: this file is not a set of replays.")
    named = _extension(name)
    like = videos.kinds_like(data)
    # An MBF has no signature, and may start like anything. But little else passes all its checks.
    if named not in like:
        with suppress(InputError):
            return Reading(_MBF, mbf.read(data))
    refuse_if_unsupported(data)
    _check_length(data)
    if (text := as_text(data)) is None:
        return _read_binary(data, named, like)
    if not text.strip():
        raise InputError("There is nothing to read: it is empty.")
    return _read_text(text, named) or read_paste(text, mines=mines, meanings=meanings)


def read_replay(data: bytes, name: str = "") -> Replay:
    """The game in a file that should hold one."""
    try:
        return read(data, name).replay()
    except UnclearError as unclear:
        return unclear.reading.replay()
    except NotAFieldError:
        raise InputError("This is not a replay.") from None


def read_all(data: bytes, name: str = "") -> Iterator[Reading | InputError]:
    """Each game of a set, or the one thing in any other file. Each is read when it is asked for.

    A game that cannot be read gives its error, so that it does not cost the games after it.
    """
    replays = replay_set(data)
    if not replays:
        yield read(data, name)
        return
    for number in range(1, len(replays.games) + 1):
        try:
            yield replays.read(number)
        except InputError as error:
            yield error


def replay_set(data: bytes) -> evfs.ReplaySet | None:
    """The file's games, still packed, if it is a set of replays."""
    if not evfs.resembles(data):
        return None
    _check_length(data)
    return evfs.split(data)


def _extension(name: str) -> str:
    return name.rpartition(".")[2].upper().replace("ABF", "MBF") if "." in name else ""


def _check_length(data: bytes) -> None:
    if len(data) > LARGEST_FILE_BYTES:
        raise InputError(f"The file is larger than the limit of {LARGEST_FILE_BYTES // 2**20} MB.")


def _read_binary(data: bytes, named: str, like: list[str]) -> Reading:
    # Clone 0.96 has no signature: it writes the field as an MBF does, and then the mouse events.
    if not like and (named == "MVF" or (named != "MBF" and mbf.has_long_tail(data))):
        return videos.read(data, "MVF")
    if not like and named == "EVFS":
        return evfs.split(data).read(1)
    like = like + ["MBF"] * mbf.resembles(data)
    if named not in like and (like or named not in (*videos.KINDS, "MBF")):
        named = like[0] if like else ""
    if named == "MBF":
        return Reading(_MBF, mbf.read(data))
    if named:
        return videos.read(data, named)
    raise InputError(
        "This is not a position, a layout or a replay, or its start is damaged. "
        "Minewise reads .mine, MBF, ABF, RAWVF, AVF, RMV, EVF, EVFS and MVF files."
    )


def _read_text(text: str, named: str) -> Reading | None:
    if rawvf.resembles(text, named == "RAWVF"):
        return rawvf.read(text)
    if generated.resembles(text):
        return generated.read(text)
    if found := tatham.find(text):
        return tatham.read(found)
    if linked := links.find(text):
        return links.read(linked)
    if digits := mbf.hex_digits(text):
        try:
            return Reading(f"{_MBF} in hex", mbf.read_hex(digits))
        except InputError:
            if named == "MBF" or mbf.is_plainly_hex(text):
                raise
    return None
