"""Who may come into a race, and who may take a seat in it."""

from enum import StrEnum
from typing import TYPE_CHECKING

from minewise.race.log import Join, Opponent, Role

if TYPE_CHECKING:
    from minewise.race.race import Race

MOST_WATCHERS = 200


class Refusal(StrEnum):
    FULL = "full"
    CROWDED = "crowded"
    """There is no place even to watch."""
    LOCKED = "locked"
    REMOVED = "removed"
    PEOPLE_ONLY = "people-only"
    PRIVATE = "private"
    """It is somebody else's ranked game."""
    FINISHED = "finished"
    CANCELLED = "cancelled"
    LAPSED = "lapsed"
    REPLACED = "replaced"


def why_refused(race: "Race", join: Join) -> Refusal | None:
    """Why this player cannot come in now, or None if they can."""
    if race.called_off:
        return Refusal(race.called_off)
    opening, known = race.opening, race.presence.by_player.get(join.player)
    if known and known.removed:
        return Refusal.REMOVED
    if join.is_bot and opening.opponent in (Opponent.RANDOM, Opponent.CLOCK):
        # Not even with the token of a person who holds a seat.
        return Refusal.PEOPLE_ONLY
    if opening.ranked and join.player not in opening.reserved:
        return Refusal.PRIVATE
    if known and known.link is not None and join.resuming and known.tab != join.tab:
        return Refusal.REPLACED
    if known and known.seated:
        return None
    if race.is_log_full:
        return Refusal.CROWDED
    no_seat = why_no_seat(race, join.player)
    if join.role == Role.PLAYER or race.closed:
        return no_seat
    has_a_place = (known and known.link is not None) or (join.role == Role.GUEST and not no_seat)
    crowded = len(race.presence.watchers) >= MOST_WATCHERS
    return Refusal.CROWDED if crowded and not has_a_place else None


def why_no_seat(race: "Race", player: str) -> Refusal | None:
    """Why one who has no seat cannot take one now, or None if they can."""
    known = race.presence.by_player.get(player)
    if race.closed or (race.decision and not race.rules.hosted):
        return Refusal.FINISHED
    if race.hosting.locked and not (known and known.was_seated):
        return Refusal.LOCKED
    invited = player in (race.opening.reserved or [player])
    fits = race.presence.seats_taken < race.rules.seats or (known and not known.needs_a_seat)
    return None if invited and fits else Refusal.FULL
