"""Days of use on a moved clock, through the questions that the page asks."""

import random
from datetime import UTC, date, datetime, timedelta

import fsrs
import pytest

from tests.api.client import answer, refusal

MONDAY = date(2027, 1, 4)
DAY_MS = 86_400_000
FIELD = {"width": 4, "height": 2, "mines": 1, "cells": "99991110"}


class Trainee:
    def __init__(self, *cards):
        made = [
            {"id": id, "idea": "1-2", "cause": cause, "own": True} | FIELD for id, cause in cards
        ]
        self.events = [{"version": 1, "kind": "cards", "id": "cards.g", "at": 0, "cards": made}]
        self.day = 0

    @property
    def now(self):
        return self.day * DAY_MS + len(self.events)

    def do(self, kind, **what):
        day = str(MONDAY + timedelta(self.day))
        event = {
            "version": 1,
            "kind": kind,
            "id": f"e{len(self.events)}",
            "at": self.now,
            "day": day,
        }
        self.events.append(event | what)

    def recall(self, card, right=True, ms=1500):
        self.do("recall", card=card, right=right, ms=ms)

    def standing(self, **more):
        today = str(MONDAY + timedelta(self.day))
        return answer("training/standing", {"events": self.events, "today": today} | more)

    def due(self):
        return [card for card, _ in self.standing()["cards"]["firstDue"]]

    def solve_a_puzzle(self, right):
        rating = self.standing()["rating"]
        puzzle = answer("training/puzzle", {"rating": rating, "seed": str(self.now)})
        self.do("puzzle", idea=puzzle["drill"]["idea"], rating=puzzle["rating"], right=right, ms=9)
        assert self.standing()["rating"] == puzzle["ifRight" if right else "ifWrong"]


def test_a_week_brings_back_a_missed_card_retires_a_learnt_one_and_shows_the_trend():
    trainee, seen = Trainee(("easy", "pause"), ("hard", "mistake")), {"easy": [], "hard": []}
    for trainee.day in range(7):
        for card in trainee.due():
            seen[card].append(trainee.day)
            trainee.recall(card, right=card == "easy" or trainee.day > 1)
        for count in range(3):
            trainee.solve_a_puzzle(right=count > 0 or trainee.day > 1)
        trainee.do("today")
        assert not trainee.due()
    standing = trainee.standing()
    assert seen["easy"] == [0, 2]
    assert seen["hard"][:3] == [0, 1, 2]
    assert (standing["cards"]["learnt"], standing["cards"]["later"]) == (1, 1)
    days, ratings = zip(*standing["ratingByDay"], strict=True)
    assert list(days) == [str(MONDAY + timedelta(day)) for day in range(7)]
    assert list(ratings[1:]) == sorted(set(ratings[1:]))
    assert (standing["daysRunning"], standing["finishedToday"]) == (7, True)
    trainee.day = 7
    assert trainee.standing()["daysRunning"] == 7
    trainee.day = 400
    assert (trainee.due(), trainee.standing()["daysRunning"]) == (["hard"], 0)


@pytest.mark.parametrize("how", [{"right": False}, {"ms": 13_000}], ids=["missed", "slow"])
def test_a_card_comes_back_sooner_when_it_is(how):
    trainee = Trainee(("quick", "pause"), ("other", "pause"))
    trainee.recall("quick")
    trainee.recall("other", **how)
    trainee.day = 1
    assert trainee.due() == ["other"]


def test_the_days_on_which_a_card_is_due_are_those_of_fsrs():
    scheduler = fsrs.Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)
    trainee, card = Trainee(("a", "pause")), fsrs.Card()
    start = datetime(*MONDAY.timetuple()[:3], tzinfo=UTC)
    for trainee.day, grade in [(0, 1), (3, 3), (5, 2), (40, 1), (41, 3), (44, 2)]:
        trainee.recall("a", right=grade > 1, ms=13_000 if grade == 2 else 900)
        card, _ = scheduler.review_card(card, fsrs.Rating(grade), start + timedelta(trainee.day))
        assert trainee.standing()["cards"]["nextDay"] == str(card.due.date())


def test_slow_is_measured_against_the_players_own_times():
    trainee = Trainee(*((str(card), "pause") for card in range(6)))
    for card in range(6):
        trainee.recall(str(card), ms=900 if card < 5 else 3000)
    trainee.day = 1
    assert trainee.due() == ["5"]


def test_cards_that_come_back_go_before_new_ones_and_mistakes_before_pauses():
    trainee = Trainee(("pause", "pause"), ("mistake", "mistake"), ("old", "pause"))
    trainee.recall("old", right=False)
    trainee.day = 1
    assert trainee.due() == ["old", "mistake", "pause"]


def test_the_order_in_which_events_arrive_changes_nothing():
    trainee = Trainee(("a", "pause"))
    for trainee.day in range(5):
        trainee.recall("a", right=trainee.day != 3)
        trainee.do("puzzle", idea="1-1", rating=900, right=trainee.day % 2 == 0, ms=1)
        trainee.do("sprint", idea="1-1", solved=trainee.day, missed=0)
    before = trainee.standing()
    random.Random(1).shuffle(trainee.events)
    assert trainee.standing() == before


def test_a_long_record_is_rated_as_if_all_of_it_were_read():
    trainee, luck = Trainee(), random.Random(2)
    for _ in range(1600):
        trainee.do("puzzle", idea="pair", rating=1300, right=luck.random() < 0.75, ms=1)
    rating = trainee.standing()["rating"]
    del trainee.events[:900]
    assert rating["value"] == pytest.approx(trainee.standing()["rating"]["value"], abs=0.01)


def test_the_plan_fills_five_minutes_and_sprints_on_the_weakest_idea():
    def plan(trainee, **more):
        made = trainee.standing(**more)["plan"]
        return made["cards"]["total"], made["idea"], made["puzzles"]["total"]

    busy = Trainee(*((str(card), "pause") for card in range(20)))
    assert plan(Trainee()) == (0, "satisfied", 8)
    assert plan(busy) == (8, "1-2", 4)
    assert plan(busy, weakest="chain") == (8, "chain", 4)
    assert plan(busy, weakest="no such idea") == (8, "1-2", 4)


def test_the_plan_ticks_off_what_was_done_today_and_starts_afresh_tomorrow():
    def parts():
        plan = trainee.standing()["plan"]
        return [
            (plan[part]["done"], plan[part]["total"]) for part in ("cards", "sprint", "puzzles")
        ]

    trainee = Trainee(("a", "pause"), ("b", "pause"))
    trainee.recall("a")
    trainee.do("sprint", idea="pair", solved=7, missed=1)
    trainee.solve_a_puzzle(right=False)
    assert parts() == [(1, 2), (1, 1), (1, 7)]
    trainee.day = 1
    assert parts() == [(0, 1), (0, 1), (0, 7)]


def test_the_end_says_what_changed():
    trainee = Trainee(("a", "pause"), ("b", "pause"))
    trainee.recall("a")
    trainee.do("sprint", idea="1-2", solved=7, missed=1)
    trainee.solve_a_puzzle(right=True)
    trainee.day = 2
    old = round(trainee.standing()["rating"]["value"])
    trainee.recall("a")
    trainee.recall("b", right=False)
    trainee.do("sprint", idea="1-2", solved=9, missed=0)
    trainee.solve_a_puzzle(right=True)
    standing = trainee.standing()
    assert standing["changes"] == [
        "You got 1 of 2 cards right. One is now learnt, and retires. One card comes back tomorrow.",
        "You solved 9 in a minute on the 1-2 pattern: a new best, up from 7.",
        f"You solved 1 of 1 puzzle at the first try. Your rating rose from {old} to "
        f"{round(standing['rating']['value'])}. It settles after about 20 puzzles.",
    ]


@pytest.mark.parametrize(
    ("best", "title", "ending"),
    [
        (None, "Time is up", ": your first score to beat."),
        (0, "A new best", ": a new best, up from 0."),
        (5, "Time is up", ", which equals your best."),
        (6, "Time is up", ". Your best is 6."),
    ],
)
def test_a_sprints_score_is_set_beside_the_best_before_it(best, title, ending):
    said = answer("training/sprint-result", {"idea": "1-2", "solved": 5, "missed": 2, "best": best})
    score = f"You solved 5 in a minute on the 1-2 pattern{ending}"
    assert said == {"title": title, "lines": [score, "You missed 2."]}


def test_an_answer_from_a_clock_gone_wild_breaks_nothing():
    trainee = Trainee(("a", "pause"))
    for day in ("9999-12-31", "0001-01-01"):
        trainee.do("recall", card="a", right=True, ms=1, day=day)
    trainee.do("recall", card="from another device", right=True, ms=1)
    assert trainee.due() == ["a"]


CARD = {"id": "a", "idea": "1-2", "cause": "pause", "own": True} | FIELD


@pytest.mark.parametrize(
    ("name", "question", "cause"),
    [
        ("standing", {"events": [{"kind": "other"}], "today": "2027-01-01"}, "$.events[0].kind"),
        ("standing", {"events": [], "today": "2027-02-30"}, "$.today"),
        ("puzzle", {"rating": {"value": 900, "deviation": 0}}, "$.rating.deviation"),
        ("sprint", {"idea": "1-3", "seed": ""}, "'1-3' has no drills"),
        ("card", {"card": CARD | {"width": 30}, "answers": 0}, "<= 9"),
        ("card", {"card": CARD | {"cells": "9999"}, "answers": 0}, "8 cells, not 4"),
        ("card", {"card": CARD | {"cells": "99998888"}, "answers": 0}, "No layout fits"),
    ],
)
def test_a_bad_question_is_told_its_cause(name, question, cause):
    assert cause in refusal(f"training/{name}", question)
