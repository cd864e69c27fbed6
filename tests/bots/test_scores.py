import math
import random

import pytest

from minewise.bots.arena import Played
from minewise.bots.scores import Scores, paired_interval


@pytest.mark.parametrize("games", [10, 100, 1000])
@pytest.mark.parametrize(
    ("ahead", "behind"), [(0.01, 0.01), (0.05, 0.03), (0.25, 0.25), (0.4, 0.02), (0.9, 0)]
)
def test_the_paired_interval_holds_the_true_lead_95_times_in_100(games, ahead, behind):
    draws, runs, held = random.Random(games), 1000, 0
    for _ in range(runs):
        fields = draws.choices("ab=", [ahead, behind, 1 - ahead - behind], k=games)
        low, high = paired_interval(fields.count("a"), fields.count("b"), games)
        held += low <= ahead - behind <= high
    chance = 3 * math.sqrt(0.95 * 0.05 / runs)
    assert held / runs > 0.95 - chance
    assert games < 1000 or held / runs < 0.96 + chance


def test_of_five_equal_bots_the_luckiest_is_seldom_called_better():
    draws, called = random.Random(1), 0
    for _ in range(200):
        scores = Scores(5)
        for _ in range(50):
            scores.add([Played(draws.random() < 0.5) for _ in range(5)])
        worst, *_, best = sorted(range(5), key=scores.wins.__getitem__)
        called += scores.lead(best, worst).low > 0
    assert called <= 14


def test_a_small_lead_on_the_same_fields_is_told_from_luck():
    scores = Scores(2)
    for number in range(1000):
        scores.add([Played(number < 520), Played(number < 500)])
    assert scores.lead(0, 1) == pytest.approx((0.02, 0.0109, 0.0291), abs=1e-4)
    assert scores.lead(1, 0).high == pytest.approx(-0.0109, abs=1e-4)
