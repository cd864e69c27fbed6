"""Ranked games that were won. The boards follow from them."""

from typing import NamedTuple

from sqlalchemy import Connection, delete, insert, select

from minewise.store.sql import boards, profiles
from minewise.store.sql.boards import Best, Board, Period
from minewise.store.sql.schema import entries, ranked_games

DAILY = "daily"
FASTEST_KEPT = 1000


class Game(NamedTuple):
    id: str
    profile: int
    field: str
    """A standard size's name, or DAILY."""
    time_ms: int
    ended: int
    bbbv: int
    review: str

    @property
    def boards(self) -> list[Board]:
        """Those that it competes on. Times on different days' fields are not compared."""
        periods = [Period.DAY] if self.field == DAILY else list(Period)
        return [Board.at(self.field, period, self.ended) for period in periods]


_GAMES = select(*(ranked_games.c[name] for name in Game._fields))
_FASTEST_FIRST = ranked_games.c.time_ms, ranked_games.c.ended, ranked_games.c.id


def add(connection: Connection, game: Game) -> None:
    """Its profile must be locked."""
    connection.execute(insert(ranked_games), game._asdict())
    new, keys = Best(game.time_ms, game.ended, game.id), [board.key for board in game.boards]
    bests = boards.bests_of(connection, game.profile, keys)
    if beaten := [key for key in keys if key not in bests or new < bests[key]]:
        boards.put(connection, game.profile, dict.fromkeys(beaten, new))
    _forget_slowest(connection, game)


def find(connection: Connection, game: str) -> Game | None:
    row = connection.execute(_GAMES.where(ranked_games.c.id == game)).first()
    return Game(*row) if row else None


def of_profile(connection: Connection, profile: int) -> list[Game]:
    """Oldest first."""
    query = _GAMES.where(ranked_games.c.profile == profile).order_by(ranked_games.c.ended)
    return [Game(*row) for row in connection.execute(query)]


def remove(connection: Connection, game_id: str) -> Game | None:
    """The player's next best takes its place on each board. None if there is no such game."""
    if not (game := find(connection, game_id)):
        return None
    profiles.lock(connection, game.profile)
    if not connection.execute(delete(ranked_games).where(ranked_games.c.id == game_id)).rowcount:
        return None
    bests = {board.key: _best(connection, game.profile, board) for board in game.boards}
    boards.put(connection, game.profile, bests)
    return game


def _best(connection: Connection, profile: int, board: Board) -> Best | None:
    query = select(*_FASTEST_FIRST).where(
        ranked_games.c.profile == profile,
        ranked_games.c.field == board.field,
        ranked_games.c.ended.between(board.starts, board.ends - 1),
    )
    row = connection.execute(query.order_by(*_FASTEST_FIRST).limit(1)).first()
    return Best(*row) if row else None


def _forget_slowest(connection: Connection, latest: Game) -> None:
    """Beyond a profile's fastest on a size, only this week's games stay, and those on a board."""
    theirs = ranked_games.c.profile == latest.profile, ranked_games.c.field == latest.field
    times = select(ranked_games.c.time_ms).where(*theirs).order_by(ranked_games.c.time_ms)
    if (slowest_kept := connection.scalar(times.offset(FASTEST_KEPT - 1).limit(1))) is None:
        return
    on_a_board = select(entries.c.game).where(entries.c.profile == latest.profile)
    connection.execute(
        delete(ranked_games).where(
            *theirs,
            ranked_games.c.time_ms > slowest_kept,
            ranked_games.c.ended < Board.at(latest.field, Period.WEEK, latest.ended).starts,
            ranked_games.c.id.not_in(on_a_board),
        )
    )
