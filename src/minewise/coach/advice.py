"""The next step in a position, as sentences that need no drawing."""

from minewise.coach.telling import tell
from minewise.coach.words import percent
from minewise.rules import Position, cell_name
from minewise.solver import best_move, explain, solve


def next_step(position: Position) -> list[str]:
    odds = solve(position)
    if odds.safe and (deduction := explain(position)):
        told = [tell(position, step) for step in deduction.steps]
        return [f"{each.title}. {each.text} {each.verdict}\n  {each.whereabouts}" for each in told]
    if (best := best_move(position)) is None:
        return ["Every safe cell is open."]
    risk = percent(odds.probabilities[best[0]][best[1]] or 0)
    none_safe = "No safe cell was found" if odds.estimated else "No cell is safe"
    return [f"{none_safe}. The best guess is {cell_name(best)}, with a {risk} chance of a mine."]
