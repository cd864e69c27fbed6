"""What a race that has ended leaves in SQL: a game on the boards, two ratings, or nothing."""

from typing import Literal

from sqlalchemy import Connection

from minewise.formats.replay_link import replay_path
from minewise.race import Race
from minewise.race.ranked import DAILY, winning_replay
from minewise.race.view import race_id
from minewise.server.ranks.rating import rating_of
from minewise.store.sql import dailies, open_seats, ranked_games, ratings
from minewise.store.sql.ranked_games import Game
from minewise.store.sql.ratings import RatedDuel

Entered = Literal["game", "duel"]


def enter(connection: Connection, code: str, race: Race | None) -> Entered | None:
    """A second call does nothing. There is no `race` if its log has expired."""
    seats = open_seats.close(connection, code)
    if not race:
        return None
    if not race.round:
        # The field was never shown.
        for profile in seats.values():
            dailies.give_back(connection, profile, code)
        return None
    profiles = [seats.get(member.player) for member in race.round.seats]
    match profiles:
        case [int(profile)]:
            return _enter_game(connection, code, race, profile)
        case [int(first), int(second)] if first != second:
            return _rate_duel(connection, code, race, first, second)
    return None


def _enter_game(connection: Connection, code: str, race: Race, profile: int) -> Entered | None:
    replay, ranked = winning_replay(race), race.opening.ranked
    if not replay or not ranked or not race.decision:
        return None
    game = Game(
        race_id(race, code),
        profile,
        DAILY if ranked.day_ends else race.rules.field,
        replay.moves[-1].time_ms,
        race.decision.at,
        replay.layout.bbbv,
        replay_path(replay, ranked.grade),
    )
    ranked_games.add(connection, game)
    return "game"


def _rate_duel(connection: Connection, code: str, race: Race, *profiles: int) -> Entered | None:
    over, decision = race.round, race.decision
    if not over or not decision or not decision.places:
        return None
    before = [rating_of(connection, profile) for profile in profiles]
    for member, profile, own, rival in zip(over.seats, profiles, before, before[::-1], strict=True):
        outcome = over.outcome_of(member)
        value, deviation, number = own.after(outcome, rival)
        duel = RatedDuel(number, race_id(race, code), decision.at, outcome, value, deviation)
        ratings.add(connection, profile, duel)
    return "duel"
