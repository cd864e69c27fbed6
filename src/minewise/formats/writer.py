"""Writing a value in the format that an extension names."""

from minewise.formats import evf, mbf
from minewise.formats.positions import position_before
from minewise.formats.reading import Reading
from minewise.rules import EXPLODED, InputError, Layout, Position, Replay, cell_name

_FORMATS = {"mine": "mine", "mbf": "mbf", "abf": "mbf", "evf": "evf"}


def format_for(extension: str) -> str:
    if (kind := _FORMATS.get(extension.lower().removeprefix("."))) is None:
        raise InputError(
            f"Cannot write {extension[:20]!r} files. Use .mine for a position, "
            ".mbf or .abf for a layout, or .evf for a replay."
        )
    return kind


def write(value: Position | Layout | Replay, extension: str) -> bytes:
    """A replay also gives its layout, and the position before its last move."""
    match format_for(extension), value:
        case "mine", Position():
            return value.to_text().encode()
        case "mine", Replay():
            return position_before(value).to_text().encode()
        case "mbf", Layout():
            return mbf.write(value)
        case "mbf", Replay():
            return mbf.write(value.layout)
        case "evf", Replay():
            return evf.write(value)
        case "mine", _:
            raise InputError(".mine holds what a player sees, and a layout has no open cell.")
        case "mbf", _:
            raise InputError("MBF holds where the mines are, and a position does not tell that.")
    what = "layout" if isinstance(value, Layout) else "position"
    raise InputError(f"EVF holds a game's moves, and a {what} has none.")


def left_out(reading: Reading, extension: str) -> str | None:
    """A sentence on what the format cannot hold of this."""
    match format_for(extension), reading.value:
        case "mine", Replay():
            return ".mine holds one position: the hidden mines and the moves are left out."
        case "mine", Layout():
            return ".mine holds one position: the hidden mines are left out."
        case "mine", Position(cells=cells) if EXPLODED in cells:
            return ".mine has no exploded mine: it is written as a flag."
        case "mbf", Replay():
            return "MBF holds only the layout: the moves and the player's name are left out."
        case "mbf", Layout() if reading.start:
            return f"MBF has no starting cell: this field starts at {cell_name(reading.start)}."
        case "evf", Replay():
            return "The EVF has each move and its time, but not the pointer's path or a checksum."
    return None
