"""What to do next in a position, in one go and with cells named, as a terminal needs it."""

from minewise.coach.explanation import Explanation
from minewise.coach.messages import hints as say
from minewise.coach.proof import explain_proof, with_right_flags_known
from minewise.coach.words import percent
from minewise.rules import Position, cell_name
from minewise.solver import Odds, best_move
from minewise.solver.odds import chance_at
from minewise.solver.reasons import prove_safe


def next_step(position: Position, odds: Odds) -> list[Explanation]:
    """A wrong flag, else the way to a safe cell, else the best guess."""
    known = with_right_flags_known(position, odds)
    if wrong := frozenset(filter(position.is_flagged, odds.safe)):
        deduction = prove_safe(known, wrong)
        place = cell_name(min(wrong & deduction.safe))
        warning = Explanation(say.WRONG_FLAG_TITLE, say.WRONG_FLAG_AT.format(place=place))
        return [warning, *explain_proof(known, deduction)]
    if odds.safe:
        return explain_proof(known, prove_safe(known, odds.safe))
    if (best := best_move(position)) is None:
        return [Explanation(say.CLEARED_TITLE, say.CLEARED)]
    title, guess = say.NO_SAFE_CELL_TITLE, say.BEST_AT
    if odds.estimated:
        title, guess = say.NONE_FOUND_TITLE, say.BEST_AT_ESTIMATED
    risk = percent(chance_at(odds, best))
    return [Explanation(title, guess.format(place=cell_name(best), risk=risk))]
