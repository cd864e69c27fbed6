import random
from itertools import pairwise
from math import dist
from statistics import fmean

import ms_toollib
import pytest

from minewise import Game, InputError, Layout, Size, fewest_clicks
from minewise.rules import EXPLODED
from tests.drawing import layout_from
from tests.solver.positions import random_layout

EXPERT = [random_layout(Size.parse("expert"), random.Random(seed)) for seed in range(20)]


def winning(layout):
    """The answer, once it is seen to win with every move doing something."""
    moves, game = fewest_clicks(layout), Game.from_layout(layout)
    for move in moves:
        before = game.position
        game.play(*move)
        assert game.position != before, f"{move} did nothing"
    assert game.status == "won"
    assert moves[0][0] == "reveal"
    return moves


def fewest_by_brute_force(layout):
    """Try every reveal, right flag and chord, breadth first. A state is the cells dealt with."""
    faces, around = layout.faces, layout.size.around
    mines = sum(1 << cell for cell, face in enumerate(faces) if face == EXPLODED)

    def spread(cells):
        for cell in cells:
            if faces[cell] == 0:
                cells += [near for near in around[cell] if near not in cells]
        return sum(1 << cell for cell in cells)

    alone = [spread([cell]) for cell in range(len(faces))]
    chorded = [spread(list(cells)) for cells in around]
    needs = [1 << cell | chorded[cell] & mines for cell in range(len(faces))]
    safe = [cell for cell, face in enumerate(faces) if face != EXPLODED]
    states, clicks = {0}, 0
    while all(state | mines != (1 << len(faces)) - 1 for state in states):
        clicks += 1
        states = {state | done for state in states for done in alone if done & ~state} | {
            state | chorded[cell] for state in states for cell in safe if not needs[cell] & ~state
        }
    return clicks


def test_a_flag_and_a_chord_are_used_where_they_save_clicks():
    layout = layout_from("""
        . . .
        . * .
        . . .
    """)
    assert layout.bbbv == 8
    kinds = [kind for kind, _, _ in winning(layout)]
    assert (kinds[:3], len(kinds)) == (["reveal", "flag", "chord"], 5)


def test_small_fields_take_as_few_clicks_as_brute_force_finds():
    saved = 0
    for seed in range(150):
        draws = random.Random(seed)
        width, height = draws.choice([(4, 3), (5, 3), (3, 4), (7, 2), (3, 5), (10, 1)])
        layout = random_layout(Size(width, height, draws.randint(1, 5)), draws)
        fewest = fewest_by_brute_force(layout)
        assert len(winning(layout)) == fewest, seed
        saved += fewest < layout.bbbv
    assert saved > 30, "too few of these fields call for a chord"


@pytest.mark.parametrize(
    "numbers",
    [
        (1, 1, 0),
        (2, 1, 1),
        (1, 100, 20),
        (9, 7, 0),
        (9, 7, 62),
        (16, 30, 99),
        (30, 24, 360),
        (100, 100, 700),
        (100, 100, 2000),
    ],
    ids=str,
)
def test_any_shape_and_density_is_won_within_its_3bv(numbers):
    layout = random_layout(Size(*numbers), random.Random("shapes"))
    assert len(winning(layout)) <= layout.bbbv


def test_a_field_with_no_opening_is_won_by_chords():
    mines = [(row, column) for row in range(1, 9, 3) for column in range(1, 12, 3)]
    layout = Layout(Size(12, 9, len(mines)), mines)
    assert layout.bbbv == 96
    assert len(winning(layout)) < 48


def test_a_field_of_mines_alone_is_refused():
    with pytest.raises(InputError, match="a game needs a safe cell"):
        fewest_clicks(layout_from("* *"))


def test_expert_takes_fewer_clicks_than_greedy_zini():
    def zini(layout):
        faces = [-1 if face == EXPLODED else face for face in layout.faces]
        return ms_toollib.cal_zini([faces[at : at + 30] for at in range(0, 480, 30)])

    assert sum(len(winning(layout)) for layout in EXPERT) <= 0.975 * sum(map(zini, EXPERT))


def test_a_layout_gives_the_same_moves_whatever_came_before():
    layout, other = EXPERT[:2]
    first = fewest_clicks(layout)
    fewest_clicks(other)
    assert fewest_clicks(Layout(layout.size, sorted(layout.mines, reverse=True))) == first


def test_the_moves_seldom_jump():
    games = map(fewest_clicks, EXPERT[:10])
    steps = [dist(one[1:], other[1:]) for moves in games for one, other in pairwise(moves)]
    assert fmean(steps) < 2.6
    assert fmean(step > 6 for step in steps) < 0.07
