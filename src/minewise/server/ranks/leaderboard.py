"""`GET /api/v1/leaderboard/FIELD`. It is public, as docs/library.md gives it: only add to it."""

from contextlib import suppress

from msgspec import Struct
from sqlalchemy import Connection

from minewise.race.ranked import DAILY
from minewise.server.profiles.calls import Call
from minewise.server.profiles.database import now_ms
from minewise.server.ranks.board_names import board_named
from minewise.store.sql import boards, dailies
from minewise.store.sql.boards import DAY_MS, Board, Period
from minewise.store.sql.devices import Device
from minewise.store.sql.errors import UnknownSecretError

PATH = "/api/v1/leaderboard/{field}"
MOST_ENTRIES = 50


class Entry(Struct):
    place: int
    """From 1. Equal times share a place, and the earlier game is listed first."""
    name: str
    time_ms: int
    ended: int
    """In milliseconds since 1970, as are a board's `starts` and `ends`."""
    bbbv: int | None
    review: str | None
    """An address on this server. On the daily it is null until the day ends, as is `bbbv`."""
    yours: bool


class OwnEntry(Entry):
    percentile: int
    """The whole per cent of the board's players, this one included, who were no faster."""


class Leaderboard(Struct):
    field: str
    period: Period
    starts: int | None
    ends: int | None
    """Both are null for all time."""
    players: int
    entries: list[Entry]
    """The best 50, one for each profile."""
    you: OwnEntry | None
    """With a device's secret, if its profile is on the board."""
    tried: bool | None
    """On the daily, with a device's secret: whether its profile has had that day's try."""


async def show(call: Call) -> Leaderboard:
    """`?period=day|week|all` is `all` unless given, and `&date=YYYY-MM-DD` is today, in UTC."""
    query = call.request.query_params
    board = board_named(call.request.path_params["field"], query.get("period"), query.get("date"))

    def work(connection: Connection, device: Device | None = None) -> Leaderboard:
        profile = device.profile if device else None
        listed = boards.top(connection, board, MOST_ENTRIES)
        players, you, tried = boards.players(connection, board), None, None
        if device:
            you = own_entry(connection, board, device.profile, players)
        if device and board.field == DAILY:
            tried = bool(dailies.try_of(connection, device.profile, board.starts // DAY_MS))
        starts, ends = (None, None) if board.period == Period.ALL else (board.starts, board.ends)
        entries = [Entry(*_shown(board, each), each.profile == profile) for each in listed]
        return Leaderboard(board.field, board.period, starts, ends, players, entries, you, tried)

    if "authorization" in call.request.headers:
        # A removed device sees the board as anyone does.
        with suppress(UnknownSecretError):
            return await call.read(work)
    return await call.database.read(work)


def own_entry(connection: Connection, board: Board, profile: int, players: int) -> OwnEntry | None:
    if not (own := boards.entry_of(connection, board, profile)):
        return None
    # Others may have entered since the players were counted.
    players = max(players, own.place)
    return OwnEntry(*_shown(board, own), True, 100 * (players - own.place + 1) // players)


def is_secret(board: Board) -> bool:
    """Whether its field can still be played."""
    return board.field == DAILY and now_ms() < board.ends


def _shown(board: Board, entry: boards.Entry) -> tuple[int, str, int, int, int | None, str | None]:
    bbbv, review = (None, None) if is_secret(board) else (entry.bbbv, entry.review)
    return entry.place, entry.name, entry.time_ms, entry.ended, bbbv, review
