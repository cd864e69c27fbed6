"""Why a round ended as it did, in a sentence for one of its players."""

from minewise.race.presence import Member
from minewise.race.round import Round
from minewise.race.seat import Reason

_WON_A_DUEL = {
    Reason.CLEARED: "You cleared the field first.",
    Reason.LIVES: "{rival} ran out of lives.",
    Reason.RESIGNED: "{rival} resigned.",
    Reason.ABSENT: "{rival} did not come back in time.",
}
_OWN_ENDING = {
    Reason.CLEARED: "You cleared the field.",
    Reason.LIVES: "You ran out of lives.",
    Reason.RESIGNED: "You resigned.",
    Reason.ABSENT: "You did not come back in time.",
    Reason.TIME: "Time ran out.",
}
_SHARED_ENDING = {
    Reason.CLEARED: "You cleared the field together.",
    Reason.LIVES: "Your team ran out of lives.",
}


def why(over: Round, member: Member) -> str:
    decision, ending = over.decision, over.seats[member].ending or Reason.TIME
    assert decision
    rival = over.rival_of(member)
    if decision.reason == Reason.OUTAGE:
        return "The server was down for too long, so this race does not count."
    if over.rules.seats == 1 and ending == Reason.LIVES:
        return "You hit a mine."
    if not decision.places:
        return (
            "Both players were away for too long." if rival else "Everyone was away for too long."
        )
    if rival:
        return _why_in_a_duel(over, member, rival)
    if over.rules.hosted and ending == Reason.TIME and decision.at < over.ends_at:
        return "Nobody was moving, so the host ended the round."
    return (over.rules.shared and _SHARED_ENDING.get(ending)) or _OWN_ENDING[ending]


def _why_in_a_duel(over: Round, member: Member, rival: Member) -> str:
    decision = over.decision
    assert decision
    they = "the computer" if rival.level else "your rival"
    if decision.reason == Reason.TIME:
        yours, theirs = over.seats[member].side.opened, over.seats[rival].side.opened
        if decision.winner is None:
            return f"Time ran out, and you each had {yours} cells open."
        return f"Time ran out: you had {yours} cells open, {they} {theirs}."
    if decision.winner is member:
        return _WON_A_DUEL[decision.reason].format(rival=they.capitalize())
    if decision.reason == Reason.CLEARED:
        return f"{they.capitalize()} cleared the field first."
    return _OWN_ENDING[decision.reason]
