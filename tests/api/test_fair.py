import re
from collections import Counter

import pytest

from minewise.api.wire import SentPosition
from minewise.rules import cell_name
from tests.api.client import answer, refusal
from tests.api.fair_games import FairGame, played


def comments_on(game):
    review = answer("review", game.replay)
    return review, [review["comments"][at] for at in review["commentOf"]]


def test_whoever_guesses_only_when_forced_always_wins_and_is_never_blamed():
    moved = 0
    for seed in range(12):
        game = played("10x8/22", seed)
        review, comments = comments_on(game)
        assert (game.lost, review["result"], review["missed"]) == (False, "win", [])
        assert {comment["tone"] for comment in comments} <= {"plain", "good"}
        moved += sum(bool(told["mines"]) for _, told in game.asked)
    assert moved > 10


def test_the_review_agrees_with_each_ruling_and_calls_no_loss_bad_luck():
    endings = Counter()
    for seed in range(40):
        game = played("10x8/18", seed, slips=0.2)
        review, comments = comments_on(game)
        verdicts = [
            each["verdict"] for each in comments if each["verdict"] not in ("safe", "opening")
        ]
        assert verdicts == [told["ruling"] for _, told in game.asked]
        assert set(verdicts[:-1]) <= {"forced-guess"}
        if game.lost:
            endings[verdicts[-1]] += 1
            assert (review["result"], review["avoidable"]) == ("loss", True)
            assert comments[-1]["proof"]
            assert "luck" not in str(comments) + answer("review/line", game.replay)["line"]
    assert endings.keys() == {"blunder", "needless-guess"}


def test_a_needless_guess_hits_even_where_no_mine_was_and_its_line_names_a_safe_cell():
    game = FairGame("intermediate", "a")
    safe = game.odds.safe
    cell = next(cell for cell in game.unsure if cell not in game.field.layout.mines)
    assert (game.play(cell), game.lost) == ("needless-guess", True)
    told = answer("review/line", game.replay)
    marked = set(map(game.size.cell, told["marks"]["safe"]))
    assert marked <= safe
    place = re.fullmatch(r"Needless guess: (row \d+, column \d+) was safe, .+", told["line"])[1]
    assert place in map(cell_name, marked)


def test_a_chord_on_flags_that_are_right_but_not_proven_is_a_needless_guess():
    game = FairGame("intermediate", "a")
    size, mines, unsure = game.size, game.field.layout.mines, set(game.unsure)
    number = next(
        cell
        for cell in map(size.cell, range(size.area))
        if game.field.position.number(cell) and unsure & mines & set(size.neighbours(cell))
    )
    for flag in mines.intersection(size.neighbours(number)):
        game.play(flag, "flag")
    assert (game.play(number, "chord"), game.lost) == ("needless-guess", True)
    assert answer("review/line", game.replay)["line"].startswith("The chord was a needless guess")


def test_the_same_seed_and_moves_give_the_same_game():
    assert played("10x8/22", 3).replay == played("10x8/22", 3).replay


def test_a_hint_says_that_a_forced_guess_is_safe():
    *_, last = answer("hint", {"position": SentPosition(2, 2, 1, "1919"), "fair": True})["tellings"]
    assert last["text"] == "A forced guess never hits a mine in a fair game."


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"opens": [81]}, "A move is off the field, which has 81 cells."),
        ({"near": -1}, "A move is off the field, which has 81 cells."),
        ({"opens": [30]}, "A move can open only covered cells with no flag."),
        ({"layout": "xyz"}, "The game's layout is not hexadecimal."),
        ({"layout": "f"}, "The game's layout does not fit its field, 9x9/10."),
        ({"layout": "0000000ffc"}, "The layout does not fit the numbers that are shown."),
    ],
)
def test_a_question_that_cannot_be_is_refused_with_the_cause(change, message):
    assert refusal("fair", FairGame("beginner", "a").question() | change) == message
