"""The cause that a goodbye gives, when a race will not let a socket in or no longer has it."""

from minewise.race import Member, Race, Refusal, log
from minewise.race.admission import why_refused
from minewise.server.races.messages import Cause


def cause_of_refusal(race: Race, join: log.Join, refusal: Refusal) -> Cause:
    """A queued player whose race falls through is told to queue again, unless they cancelled."""
    if race.is_queued and not race.round and refusal != Refusal.REPLACED:
        member = race.seated(join.player)
        if member and member is not race.cancelled_by:
            return Cause.REQUEUE
    if race.rules.hosted and refusal in (Refusal.LAPSED, Refusal.FINISHED):
        return Cause.ENDED
    return Cause(refusal)


def cause_of_leaving(
    race: Race, join: log.Join, member: Member | None, own_command: log.Command | None = None
) -> Cause:
    """`member` is whom the socket stood for until now, or None if it never came in."""
    if member is None:
        return cause_of_refusal(race, join, why_refused(race, join) or Refusal.FULL)
    if member.removed:
        return Cause.REMOVED
    if member.link is None and isinstance(own_command, log.Resign | log.Quit):
        return Cause.LEFT if race.rules.hosted else Cause.CANCELLED
    # A hello can come late from a socket that this same tab has given up: try again.
    same_tab = join.tab and member.tab == join.tab
    return Cause.SILENT if member.link is None or same_tab else Cause.REPLACED
