"""What a device is told of its own profile's ranks."""

import re

from msgspec import Struct
from sqlalchemy import Connection

from minewise.rules import InputError
from minewise.server.profiles.calls import Call
from minewise.server.ranks.leaderboard import is_secret, own_entry
from minewise.server.ranks.rating import Rating, rating_of
from minewise.store import StoreUnavailableError
from minewise.store.sql import boards, dailies, open_seats, ranked_games, ratings
from minewise.store.sql.boards import DAY_MS, Board, Period
from minewise.store.sql.devices import Device
from minewise.store.sql.ranked_games import Game
from minewise.store.sql.ratings import RatedDuel

RACE_PATH = "/api/profile/ranks/{race}"
_MOST_HISTORY = 500
_RACE_ID = re.compile(r"(\w{6})-[0-9a-f]{1,16}", re.ASCII)


class Place(Struct, rename="camel"):
    """Where the profile stands on one board, by its best game there."""

    period: Period
    place: int
    players: int
    percentile: int
    time_ms: int
    is_this_game: bool
    """False if an earlier game is still the best."""


class RatingChange(Struct):
    race: str
    ended: int
    outcome: str
    """`won`, `lost` or `draw`."""
    before: int
    after: int


class RaceRanks(Struct):
    pending: bool
    """The race has not ended, or its log is out of reach. Ask again."""
    places: list[Place] = []
    """For a ranked game that was won: day, week and all time, or on the daily just the day."""
    rating: RatingChange | None = None
    """For a duel that was rated."""


class RatingHistory(Struct):
    rating: int
    provisional: bool
    """Too few duels have been rated for it to say much."""
    duels: int
    history: list[RatingChange]
    """The latest 500, oldest first."""


async def of_race(call: Call) -> RaceRanks:
    """`GET /api/profile/ranks/ID`, with the `id` of a race's view: what its result has changed."""
    if not (match := _RACE_ID.fullmatch(race := call.request.path_params["race"])):
        raise InputError(f"{race[:40]!r} is not the id of a race.")
    assert call.services.recorder
    code = match[1]

    def has_open_seat(connection: Connection, device: Device) -> bool:
        return device.profile in open_seats.of_race(connection, code).values()

    try:
        if await call.read(has_open_seat) and not await call.services.recorder.record(code):
            return RaceRanks(pending=True)
    except StoreUnavailableError:
        return RaceRanks(pending=True)

    def work(connection: Connection, device: Device) -> RaceRanks:
        game = ranked_games.find(connection, race)
        if game and game.profile == device.profile:
            places = (_place(connection, board, game) for board in game.boards)
            return RaceRanks(False, list(filter(None, places)))
        changes = _changes(connection, device.profile)
        return RaceRanks(False, rating=next((each for each in changes if each.race == race), None))

    return await call.read(work)


async def rating(call: Call) -> RatingHistory:
    """`GET /api/profile/rating`."""

    def work(connection: Connection, device: Device) -> RatingHistory:
        own, history = rating_of(connection, device.profile), _changes(connection, device.profile)
        return RatingHistory(round(own.value), own.is_provisional, own.duels, history)

    return await call.read(work)


def for_download(connection: Connection, profile: int) -> dict[str, object]:
    """All that the ranks hold on a profile. Its entries on the boards follow from its games."""
    return {
        "games": list(map(_downloaded, ranked_games.of_profile(connection, profile))),
        "dailyTries": [day * DAY_MS for day in dailies.days_tried(connection, profile)],
        "duels": [duel._asdict() for duel in ratings.latest(connection, profile, None)[::-1]],
    }


def _downloaded(game: Game) -> dict[str, object]:
    told = {"id": game.id, "field": game.field, "timeMs": game.time_ms, "ended": game.ended}
    bbbv, review = (None, None) if is_secret(game.boards[0]) else (game.bbbv, game.review)
    return told | {"bbbv": bbbv, "review": review}


def _place(connection: Connection, board: Board, game: Game) -> Place | None:
    players = boards.players(connection, board)
    if not (own := own_entry(connection, board, game.profile, players)):
        return None
    is_this_game = (own.time_ms, own.ended) == (game.time_ms, game.ended)
    return Place(board.period, own.place, players, own.percentile, own.time_ms, is_this_game)


def _changes(connection: Connection, profile: int) -> list[RatingChange]:
    duels: list[RatedDuel] = ratings.latest(connection, profile, _MOST_HISTORY + 1)[::-1]
    values = [round(value) for value in (Rating().value, *(duel.value for duel in duels))]
    changes = [
        RatingChange(duel.race, duel.ended, duel.outcome, before, after)
        for duel, before, after in zip(duels, values, values[1:], strict=False)
    ]
    return changes[-_MOST_HISTORY:]
