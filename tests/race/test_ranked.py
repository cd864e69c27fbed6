import json
from pathlib import Path
from random import Random

import pytest

from minewise.formats.replay_link import replay_path
from minewise.race import Phase, Refusal, Role, Timing
from minewise.race.log import Join, Rematch
from minewise.race.ranked import (
    DAY_MS,
    RankedField,
    deal_ranked,
    open_daily,
    open_ranked,
    winning_replay,
)
from minewise.rules import STANDARD, Ending, Field, Layout, Move, Replay, Size
from minewise.solver import solve
from tests.race.table import ADA, BO, MINES, OPENED_AT, START, Table

FIELD = RankedField("medium", MINES, START, "basic")


def playing(opening=None, now=OPENED_AT):
    table = Table(opening=opening or open_ranked(FIELD, Timing(), "player 1"))
    table.race.opened_at = table.race.now = table.now = now
    table.join(ADA)
    table.wait(1000, present=[ADA])
    return table


def daily(now=OPENED_AT):
    return playing(open_daily(FIELD, Timing(), "player 1", now), now)


@pytest.mark.parametrize("size", STANDARD.values(), ids=str)
def test_ranked_fields_need_no_guess_and_take_comparable_work(size):
    dealt = [deal_ranked(size, Random(seed)) for seed in range(6)]
    layouts = [Layout(size, frozenset(map(size.cell, each.mines))) for each in dealt]
    work = [layout.bbbv for layout in layouts]
    assert max(work) < 1.7 * min(work)
    field = Field(size, layouts[0])
    field.reveal(size.cell(dealt[0].start))
    while field.safe_left:
        safe = solve(field.position).safe
        assert safe
        for cell in safe:
            field.reveal(cell)


def test_a_ranked_game_begins_after_a_second_and_is_timed_by_the_log():
    table = playing()
    assert table.race.phase == Phase.RACING
    table.wait(4321, present=[ADA])
    table.play(ADA, "reveal", 3, 3, delay=4000)
    table.clear(ADA)
    replay = winning_replay(table.race)
    assert {move.time_ms for move in replay.moves[1:]} == {4321}
    assert list(replay.turns())[-1].ending == Ending.WIN


def test_one_mine_loses_a_ranked_game_and_it_has_no_rematch():
    table = playing()
    table.play(ADA, "reveal", 2, 0)
    table.give(Rematch(ADA, "NEXT"))
    view = table.view(ADA)
    assert (view.result.why, view.result.mines) == ("You hit a mine.", MINES)
    assert (winning_replay(table.race), view.rematch_code, view.is_rematch) == (None, None, False)


def test_the_time_limit_fits_the_size():
    fields = (RankedField(size, (), 0, "basic") for size in ("beginner", "intermediate", "expert"))
    assert [open_ranked(each, Timing(), "").rules.limit / 60_000 for each in fields] == [5, 10, 20]


@pytest.mark.parametrize("role", Role)
def test_nobody_else_joins_or_watches_a_ranked_game_even_when_it_is_over(role):
    table, other = playing(), Join(BO, "player 2", "", "", role=role)
    assert table.refusal(other) == Refusal.PRIVATE
    table.clear(ADA)
    assert table.refusal(other) == Refusal.PRIVATE


def test_a_bot_cannot_take_over_a_ranked_game_with_its_players_token():
    assert playing().refusal(Join(BO, "player 1", "", "", is_bot=True)) == Refusal.PEOPLE_ONLY


def test_the_dailys_result_has_no_mines_until_its_day_ends():
    table = daily(DAY_MS - 10_000)
    table.play(ADA, "reveal", 2, 0)
    view = table.view(ADA)
    assert (view.result.mines, view.you.cells.count("b"), view.day_ends) == ((), 1, DAY_MS)
    table.wait(9000)
    assert table.view(ADA).result.mines == MINES


def test_the_daily_cannot_be_won_once_its_reviews_are_open():
    table = daily(DAY_MS - 10_000)
    assert table.view(ADA).ends_at == DAY_MS
    late = playing(table.race.opening, DAY_MS - 5000)
    late.wait(4000, present=[ADA])
    late.clear(ADA)
    assert (late.verdict(ADA), winning_replay(late.race)) == (("won", "cleared"), None)


def test_a_review_link_is_the_one_that_the_browser_writes():
    sample = json.loads((Path(__file__).parents[1] / "samples/replay-link-1.json").read_bytes())
    told, size = sample["replay"], Size.parse("beginner")
    moves = tuple(Move(each["ms"], each["kind"], size.cell(each["cell"])) for each in told["moves"])
    replay = Replay(Layout(size, frozenset(map(size.cell, told["mines"]))), moves, told["player"])
    assert replay_path(replay, seed=told["seed"]) == f"/review#{sample['fragment']}"
