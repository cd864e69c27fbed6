"""A few seeded runs of the simulated players. benchmarks/weaknesses.py has the rates."""

from dataclasses import replace
from functools import cache

import pytest

from minewise.training.advice import advise
from minewise.training.ranking import rank, weakest_idea
from minewise.training.summary import Summary, Tally, summarise
from minewise.training.totals import Totals
from minewise.training.trend import trend_of
from tests.training.simulated import Player, play

STYLES = pytest.mark.parametrize("flags", [False, True], ids=["no flags", "flags"])


cached_play = cache(play)


def games_of(player, count):
    return [cached_play(player, seed) for seed in range(count)]


def summaries(player, extra_ms=None, timing=0, count=20):
    games = enumerate(games_of(player, count))
    return [summarise(game.timed(f"{timing}/{seed}", extra_ms)) for seed, game in games]


def named(games):
    return [finding.topic for finding in rank(Totals(games)) if finding.is_named]


@STYLES
def test_a_player_with_no_weakness_is_told_of_none(flags):
    totals = Totals(summaries(Player(flags)))
    assert advise(totals).remark.startswith("Nothing stands out: ")
    assert weakest_idea(totals) is None


@STYLES
def test_a_pause_of_two_seconds_on_every_1_2_is_found_in_13_games_with_its_size(flags):
    totals = Totals(summaries(Player(flags), {"1-2": 2000}, count=13))
    first = rank(totals)[0]
    pauses = sum("1-2" in act.thoughts for game in games_of(Player(flags), 13) for act in game.acts)
    assert (first.topic, first.sureness, weakest_idea(totals)) == ("1-2", "sure", "1-2")
    assert first.lost_ms == pytest.approx(2000 * pauses, rel=0.35)


@STYLES
def test_an_idea_that_is_misread_is_named_first(flags):
    assert named(summaries(Player(flags, wrong_on="1-2")))[0] == "1-2"


@STYLES
def test_flags_that_no_chord_uses_are_named_first(flags):
    games = summaries(Player(flags, flags_all=True), count=5)
    assert named(games) == ["unused-flags"]
    assert rank(Totals(games))[0].idea == "chords"


def test_one_long_break_is_not_a_weakness():
    replays = [game.timed(seed) for seed, game in enumerate(games_of(Player(False), 8))]
    game = cached_play(Player(False), 1)
    at = next(at for at, act in enumerate(game.acts) if "1-1" in act.thoughts)
    cell = game.acts[at].cell
    moves = list(replays[1].moves)
    since = next(at for at, move in enumerate(moves) if move.cell == cell)
    moves[since:] = [replace(move, time_ms=move.time_ms + 600_000) for move in moves[since:]]
    replays[1] = replace(replays[1], moves=tuple(moves))
    assert named(map(summarise, replays)) == []


def lost_to(topic):
    return Summary(20_000, 60, True, {topic: Tally(moves=2, ms=900, mistakes=1, losses=1)})


def test_a_mistake_is_shown_at_once_but_named_only_when_it_comes_back():
    (item,), remark = advise(Totals([lost_to("1-2"), Summary(9000, 30, False, {})]))
    assert (item.size, item.finding.is_named) == ("One mistake, which lost 1 of 2 games.", False)
    assert remark.endswith("too few moves to tell. The mistakes below may be only slips.")
    assert named([lost_to("1-2")] * 3) == ["1-2"]


def test_games_lost_and_time_lost_are_weighed_against_each_other():
    def slow(lost_ms):
        return Summary(20_000, 60, False, {"pair": Tally(4, lost_ms + 900, lost_ms, 900, 400)})

    losses = [lost_to("1-2")] * 4
    assert named(losses + [slow(2000)] * 16) == ["1-2", "pair"]
    assert named(losses + [slow(9000)] * 16) == ["pair", "1-2"]


def test_a_topic_of_a_later_release_is_passed_over():
    assert rank(Totals([lost_to("1-3-1")])) == []


@pytest.mark.parametrize(("later_ms", "direction"), [(300, "better"), (2000, "steady")])
def test_the_trend_sets_the_latest_week_against_those_before(later_ms, direction):
    before = summaries(Player(False), {"1-1": 2000}, count=12)
    later = summaries(Player(False), {"1-1": later_ms}, timing=1, count=12)
    dated = [("2026-03-02", game) for game in before] + [("2026-03-16", game) for game in later]
    finding = rank(Totals(before + later))[0]
    trend = trend_of(finding, dated)
    assert [week[:2] for week in trend.weeks] == [("2026-03-02", 12), ("2026-03-16", 12)]
    assert trend.direction == direction
    assert trend_of(finding, dated[:14]).direction is None
