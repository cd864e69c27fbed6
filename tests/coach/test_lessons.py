"""Everything that the guide draws is checked against the solver."""

import subprocess
import sys
from itertools import pairwise

import pytest

from minewise import Game, Layout, Technique, solve
from minewise.coach.ideas import IDEAS
from minewise.coach.lessons import GUIDE
from minewise.coach.lessons.diagram import draw
from minewise.solver.trial import Trials
from tests.coach.drilling import check_drill

LESSONS = {lesson.id: lesson for lesson in GUIDE.lessons}
DIAGRAMS = {
    f"{lesson.id}: {diagram.label}": diagram
    for lesson in GUIDE.lessons
    for diagram in lesson.diagrams
    if diagram.label != "1. Start"
}
# What each pattern says of the wall above it, from the cell before its first number.
PROMISES = {"1-1": "...o", "1-2": "o..*", "1-2-1": "o*o*o", "1-2-2-1": "oo**oo"}


def certain(diagram, clues=None):
    """The safe cells and the mines that follow from these numbers, or from all of them."""
    squares = diagram.squares
    numbers = [cell for cell, square in squares.items() if square.number is not None]
    position = diagram.position(diagram.mines or len(squares) - len(numbers))
    shown = {cell for cell, square in squares.items() if square.state == "mine"}
    flags = {cell for cell, square in squares.items() if square.state == "flagged"}
    wrong = {cell for cell, square in squares.items() if square.state == "wrong"}
    # A flag is trusted only beside chosen clues; another test has all the numbers prove it.
    trials = Trials(position, shown | (flags - diagram.marked("safe") if clues else set()), wrong)
    with_total = diagram.mines is not None
    assert trials.fits(numbers, with_total)
    return [trials.settled(clues or numbers, with_total, chance) for chance in (0, 1)]


def faults(diagram):
    squares, (safe, mines) = diagram.squares, certain(diagram)
    position = diagram.position(diagram.mines or 0)
    flags = {cell for cell, square in squares.items() if square.state == "flagged"}
    beside_zeros = {
        near
        for cell, square in squares.items()
        if square.number == 0
        for near in position.neighbours(cell)
    }
    outlined_safe, outlined_mines = certain(diagram, diagram.marked("clue"))
    odds = {cell: square.odds for cell, square in squares.items() if square.odds}
    chances = solve(position).probabilities if odds else []
    found = {
        "not safe": diagram.marked("safe") - (safe & outlined_safe),
        "not a mine": diagram.marked("mine") - (mines & outlined_mines),
        "unproven flag": flags - diagram.marked("safe") - mines,
        "certain": diagram.marked("guess") & (safe | mines),
        "would have opened": {cell for cell in beside_zeros if squares[cell].number is None},
        "other odds": {at for at in odds if round(100 * chances[at[0]][at[1]]) != odds[at]},
    }
    return [fault for fault, cells in found.items() if cells]


@pytest.mark.parametrize("name", DIAGRAMS)
def test_a_diagram_shows_only_what_its_outlined_numbers_prove(name):
    assert faults(DIAGRAMS[name]) == []


@pytest.mark.parametrize(
    ("drawing", "fault"),
    [
        ("o . \n [1] 1", "not safe"),
        (". . o \n [1] 1 1", "not safe"),
        ("* . \n [1] 1", "not a mine"),
        ("F . \n 1 1", "unproven flag"),
        ("? 1", "certain"),
        (". 0", "would have opened"),
        ("40% 1 60%", "other odds"),
    ],
)
def test_a_false_diagram_is_caught(drawing, fault):
    assert faults(draw(drawing, mines=1 if "%" in drawing else None)) == [fault]


@pytest.mark.parametrize("pattern", PROMISES)
def test_a_pattern_holds_in_its_diagrams_and_fails_in_its_look_alike(pattern):
    def holds(diagram):
        row, column = min(diagram.marked("clue"))
        safe, mines = certain(diagram)
        wall = {(row - 1, column - 1 + at): mark for at, mark in enumerate(PROMISES[pattern])}
        return all(
            cell in {"o": safe, "*": mines}[mark]
            for cell, mark in wall.items()
            if mark != "." and cell in diagram.squares
        )

    diagrams = LESSONS[pattern].diagrams
    [look_alike] = [diagram for diagram in diagrams if diagram.trap]
    numbers = [look_alike.squares[cell].number for cell in sorted(look_alike.marked("clue"))]
    assert "-".join(map(str, numbers)) == pattern
    assert [holds(diagram) for diagram in diagrams] == [not each.trap for each in diagrams]


@pytest.mark.parametrize("idea", IDEAS)
def test_each_idea_has_a_lesson_whose_field_needs_it(idea):
    assert LESSONS[idea].drill.idea == idea
    check_drill(LESSONS[idea].drill)


def test_the_first_game_is_a_real_one_with_no_guess():
    mines = frozenset({(0, 0), (1, 1), (1, 3)})
    game = Game.from_layout(Layout(GUIDE.start[0].position.size, mines))
    for at, move in enumerate(GUIDE.start):
        assert game.position == move.position
        if at:
            odds = solve(move.position)
            assert move.safe <= odds.safe
            assert move.mines <= odds.mines
        if move.idea == "chords":
            assert set(game.chord(*min(move.lead["clue"])).opened) == move.asked
        else:
            [cell] = move.asked
            (game.flag if move.mines else game.reveal)(*cell)
    assert (game.status, game.position) == ("won", GUIDE.start[-1].after)


def test_each_picture_of_the_worked_game_follows_from_the_one_before():
    diagrams = LESSONS["game"].diagrams
    for before, after in pairwise(diagrams):
        assert {after.squares[cell].state for cell in before.marked("safe")} <= {"open"}
        assert {after.squares[cell].state for cell in before.marked("mine")} <= {"flagged"}
    assert solve(diagrams[-1].position(5)).mines == {(0, 0), (0, 3), (2, 3), (4, 4), (4, 5)}
    assert not solve(diagrams[-1].position(5)).safe


def test_a_diagram_is_put_in_words_row_by_row():
    assert draw("/ o * ? 25% \n [1] F 0 0 0").words == (
        "A field of 5 columns. Row 1: covered striped, covered ringed as safe, covered dotted as "
        "a mine, covered with a question mark, covered 25%. "
        "Row 2: 1 outlined, flagged, empty 3 times."
    )


def test_no_two_lessons_share_an_address():
    assert len(LESSONS) == len(GUIDE.lessons)
    assert LESSONS.keys() >= set(Technique)


def test_making_the_guide_asks_nothing_of_the_solver():
    script = (
        "from minewise.solver import engines; engines.Engine = None; import minewise.coach.lessons"
    )
    subprocess.run([sys.executable, "-c", script], check=True)
