import random
from datetime import date, timedelta
from functools import cache
from statistics import mean

import pytest

from minewise import Position
from minewise.coach.drills.puzzle import as_puzzle
from minewise.coach.ideas import IDEAS
from minewise.rules import InputError
from minewise.training.puzzles.difficulty import BANDS
from minewise.training.puzzles.maker import puzzle_near, puzzle_of_the_day, sprint_drill
from minewise.training.puzzles.rating import Rating
from tests.coach.drilling import check_drill
from tests.training.proving import check_puzzle


@pytest.mark.parametrize("idea", IDEAS)
def test_a_sprint_needs_its_idea_every_time_and_varies(idea):
    drills = [sprint_drill(idea, str(seed)) for seed in range(5)]
    for drill in drills:
        assert drill.idea == idea
        (check_puzzle if idea in BANDS else check_drill)(drill)
    assert len({drill.position for drill in drills}) == len(drills)


@cache
def puzzle(rating, seed):
    return puzzle_near(rating, str(seed))


def test_puzzles_run_from_one_number_to_chains_and_are_rated_near_what_was_asked():
    asked = [(rating, seed) for rating in range(550, 2001, 50) for seed in range(2)]
    made = [puzzle(rating, f"{rating}.{seed}") for rating, seed in asked]
    assert {each.drill.idea for each in made} == BANDS.keys()
    misses = [abs(each.rating - rating) for each, (rating, _) in zip(made, asked, strict=True)]
    assert mean(misses) < 60
    assert max(misses) < 250
    for each in made[::3]:
        check_puzzle(each.drill)


def test_a_rating_beyond_either_end_still_gets_a_puzzle():
    assert puzzle_near(-5000, "low").drill.idea == "all-mines"
    assert puzzle_near(9000, "high").rating > 1800


def test_the_puzzle_of_the_day_is_the_same_for_all_and_grows_harder_through_the_week():
    monday = date(2027, 1, 4)
    week = [puzzle_of_the_day(monday + timedelta(days)) for days in range(7)]
    assert puzzle_of_the_day(monday) == week[0]
    assert puzzle_of_the_day(monday + timedelta(7)) != week[0]
    assert week[0].rating < week[3].rating < week[6].rating
    for each in week:
        check_puzzle(each.drill)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("3x2x1\n1FH\nHHH", "a flag that its numbers do not prove"),
        ("2x2x1\n1H\nHH", "no certain cell"),
    ],
)
def test_a_position_with_no_sure_answer_is_no_puzzle(text, cause):
    with pytest.raises(InputError, match=cause):
        as_puzzle(Position.from_text(text))


@pytest.mark.parametrize("skill", [900, 1300, 1700, 2100])
def test_a_player_of_fixed_skill_settles_within_30_puzzles_and_then_solves_three_in_four(skill):
    errors, solved = [], []
    for run in range(20):
        luck, rating = random.Random(f"{skill}.{run}"), Rating()
        for count in range(1, 91):
            # Real puzzles, made once for each 50 points, keep the test quick.
            wanted = min(max(50 * round(rating.suited / 50), 550), 2100)
            met = puzzle(wanted, f"{wanted}.{luck.randrange(2)}").rating
            right = luck.random() < 1 / (1 + 10 ** ((met - skill) / 400))
            rating = rating.after(met, right)
            if count == 30:
                assert rating.is_settled
                errors.append(abs(rating.value - skill))
            elif count > 30:
                solved.append(right)
    assert mean(errors) < 110
    assert 0.7 < mean(solved) < 0.8
