from dataclasses import replace

import pytest

from minewise.api.wire import SentReplay
from minewise.formats import evf
from minewise.rules import Ending, MoveKind, Replay, Size
from minewise.training.attribution import attribute
from tests.api.client import answer, refusal
from tests.coach.review.players import played, reaching
from tests.formats import makers
from tests.training.patterns import ONE_TWO_ONE
from tests.training.simulated import Player, play

REVEAL, FLAG, CHORD = MoveKind
GAMES = [play(Player(flags=True), seed, Size.parse("intermediate")) for seed in range(8)]
BEST_GUESS_IS_NOT_THE_SAFEST = """
    . . . * * .
    * . . 2 . *
    * 3 1 1 . .
    1 2 * 2 2 *
    0 1 . * . .
"""


def line_for(replay):
    return answer("review/line", SentReplay.of(replay))["line"]


def a_win_with(idea):
    return next(
        game
        for game in GAMES
        if any(idea in act.thoughts for act in game.acts)
        and list(game.timed(0).turns())[-1].ending == Ending.WIN
    )


@pytest.mark.parametrize(
    ("drawing", "moves", "line"),
    [
        (ONE_TWO_ONE, [(REVEAL, (1, 2))], "A mistake: the 1-2-1 pattern showed that mine."),
        (
            ONE_TWO_ONE,
            [(FLAG, (1, 3)), (CHORD, (2, 2))],
            "A mistake: the chord trusted a wrong flag.",
        ),
        (
            BEST_GUESS_IS_NOT_THE_SAFEST,
            [(REVEAL, (1, 5))],
            "A mistake: that guess had 23% risk, and another had less.",
        ),
        (
            "1 * . *\n1 1 . .",
            [(REVEAL, (0, 3))],
            "A needless guess: a number had all its mines, so a cell was safe.",
        ),
        ("* .\n1 1", [(REVEAL, (0, 0))], "Bad luck: it was a true 50/50."),
        ("* .\n. .", [(REVEAL, (0, 0))], "Bad luck: the first cell was a mine."),
    ],
)
def test_the_line_after_a_loss_names_luck_or_the_mistake(drawing, moves, line):
    assert line_for(reaching(drawing, *moves)) == line


def test_the_line_after_a_win_names_what_cost_most_time():
    line = line_for(a_win_with("1-1").timed(0, {"1-1": 9000}))
    assert line.startswith("Most time lost: ")
    assert line.endswith(" s on the 1-1 pattern.")


@pytest.mark.parametrize("pause_s", [90, 3000])
def test_the_line_counts_the_whole_of_a_very_long_pause(pause_s):
    replay = a_win_with("1-1").timed(0)
    at = next(wait.at for wait in attribute(replay).waits if wait.idea == "1-1")
    later = (replace(move, time_ms=move.time_ms + 1000 * pause_s) for move in replay.moves[at:])
    line = line_for(replace(replay, moves=(*replay.moves[:at], *later)))
    figure = line.removeprefix("Most time lost: ").removesuffix(" s on the 1-1 pattern.")
    assert int(figure.replace(",", "")) == pytest.approx(pause_s, abs=3)


def test_a_review_accounts_for_all_the_time_and_every_click_beside_the_usual():
    replay = a_win_with("1-1").timed(0, {"1-1": 9000})
    others = answer("progress/games", {"games": [SentReplay.of(game.timed(1)) for game in GAMES]})
    found = answer("review/insights", {"replay": SentReplay.of(replay), "others": others})
    assert sum(row["ms"] for row in found["time"]) == replay.moves[-1].time_ms
    assert sum(count for _, count in found["clicks"]) == len(replay.moves)
    row = next(row for row in found["time"] if row["idea"] == "1-1")
    assert row["usualMs"] < 1000 < row["medianMs"]
    assert found["pauses"][0]["idea"] == "1-1"
    fewest = SentReplay(**found["fewest"]).read()
    assert list(fewest.turns())[-1].ending == Ending.WIN
    assert len(fewest.moves) < len(replay.moves)
    assert found["onCourseMs"] is None


def test_a_lost_game_was_on_course_for_its_time_at_the_same_speed():
    replay = played(Size.parse("intermediate"), 3, charmed=True)
    half = replay.moves[: len(replay.moves) // 2]
    position = list(Replay(replay.layout, half).turns())[-1].after
    mine = next(filter(position.is_covered, sorted(replay.layout.mines)))
    lost = Replay(replay.layout, (*half, type(half[0])(half[-1].time_ms, REVEAL, mine)))
    share = replay.layout.bbbv_solved(position) / replay.layout.bbbv
    found = answer("review/insights", {"replay": SentReplay.of(lost)})
    assert found["onCourseMs"] == round(half[-1].time_ms / share)


def test_only_the_latest_games_are_ranked_and_the_others_show_the_trend():
    def week(start, extra_ms):
        games = [SentReplay.of(game.timed(start, extra_ms)) for game in GAMES]
        return [[start, summary] for summary in answer("progress/games", {"games": games})]

    games = week("2026-03-02", {"1-1": 3000}) + week("2026-03-09", {})
    whole = answer("progress/ranking", {"games": games})
    assert (whole["weakestIdea"], len(whole["items"][0]["weeks"])) == ("1-1", 2)
    latest = answer("progress/ranking", {"games": games, "ranked": len(GAMES)})
    assert (latest["games"], latest["weakestIdea"]) == (len(GAMES), None)


def test_no_games_rank_nothing():
    assert answer("progress/ranking", {"games": []})["items"] == []


def test_a_summary_with_impossible_numbers_is_refused():
    summary = {"timeMs": 1, "clicks": 1, "lost": False, "topics": {"1-2": [3, 9, 9, 9, -1]}}
    assert "cannot be read" in refusal("progress/ranking", {"games": [["2026-03-02", summary]]})


def test_one_game_in_two_formats_has_one_id():
    (one,), (other,) = (
        answer("progress/file", data)["games"] for data in (makers.rawvf(), evf.write(makers.GAME))
    )
    assert (one["id"], one["field"]) == (other["id"], "5x3/2")


def test_a_file_with_no_game_is_refused():
    assert "this is a position" in refusal("progress/file", b"2x1x1\n1H\n")
