"""Finds a leaderboard from the words of an address or a command line."""

import datetime
from time import time

from minewise.race.ranked import DAILY, ranked_name
from minewise.rules import InputError
from minewise.store.sql.boards import DAY_MS, Board, Period

_FIRST_DATE = datetime.date(1970, 1, 1)


def board_named(field: str, period: str | None, date: str | None) -> Board:
    """By default of the longest period, and the one that holds today. Raises InputError."""
    field = ranked_name(field)
    period = period or (Period.DAY if field == DAILY else Period.ALL)
    if period not in list(Period):
        raise InputError(f"{period[:40]!r} is not a period. Use day, week or all.")
    if field == DAILY and period != Period.DAY:
        raise InputError("Each daily field has a board of its own, so its only period is day.")
    return Board.at(field, Period(period), _start_of(date) if date else int(time() * 1000))


def _start_of(date: str) -> int:
    try:
        return (datetime.date.fromisoformat(date) - _FIRST_DATE).days * DAY_MS
    except ValueError:
        raise InputError(f"{date[:40]!r} is not a date. Use YYYY-MM-DD.") from None
