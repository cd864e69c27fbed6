"""What this build of the solver answers to fixed questions. Run as a module, it prints them."""

import json
import random

from minewise import Size, best_move, explain, no_guess_field, solve
from minewise.solver import COMPILED
from minewise.solver.clicks.fewest import Effort, winning_moves
from tests.solver.positions import PLAYED, random_layout, showing, small_position


def answers():
    # Over 1,000 cells, counts are kept in another way.
    layout = random_layout(Size(40, 30, 240), random.Random("wide"))
    wide = showing(layout, lambda row, column: row % 9 == 0 and column < 20)
    positions = [*PLAYED[::4], *map(small_position, range(40)), wide]
    easy = [*PLAYED[:20], *map(small_position, range(20))]
    odds = list(map(solve, positions))
    guessed = [each for each, its in zip(positions, odds, strict=True) if not its.safe][:12]
    fields = [no_guess_field(Size.parse("medium"), "winter", grade) for grade in (None, "advanced")]
    clicked = [layout, *(field.layout for field in fields)]
    found = {
        "chances": [value for each in odds for row in each.probabilities for value in row],
        "certain": [(sorted(each.safe), sorted(each.mines)) for each in odds],
        "reasons": [step and (step.technique, step.clues) for step in map(explain, easy)],
        "moves": list(map(best_move, easy + guessed)),
        "fields": [(sorted(field.layout.mines), field.start, field.grade) for field in fields],
        "clicks": [winning_moves(each, Effort(3, 200)) for each in clicked],
    }
    return json.dumps({"compiled": COMPILED, **found})


if __name__ == "__main__":
    print(answers())
