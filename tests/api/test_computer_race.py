from random import Random

import msgspec
import pytest

from minewise.race import Opponent, Race, Timing, deal, view_of
from minewise.race.log import SIZE, Action, Beat, Join, Play, Resign, Tick
from tests.api.client import answer, refusal

OPENED = 1_700_000_000_000
START = OPENED + Timing().countdown
JOIN = (OPENED, Join(0, "you", "", "Ada"))


def question(log, opponent="easy", seed="a"):
    return {"code": "A23456", "opponent": opponent, "seed": seed, "log": log}


def fold(log, **race):
    return answer("computer-race", question(log, **race))


def dealt(opponent="easy", seed="a"):
    return deal(Opponent(opponent), Timing(), Random(seed))


def reveals(cells, first=START):
    return [
        (first + 100 * at, Play(0, at + 1, Action.REVEAL, cell)) for at, cell in enumerate(cells)
    ]


def safe_cells():
    return sorted(set(range(SIZE.area)) - set(dealt().mines))


def test_an_empty_log_starts_no_countdown():
    assert fold([]) == {"view": None, "askAt": None}


def test_each_view_is_that_of_a_servers_fold_of_the_same_commands():
    log = [JOIN, *reveals([dealt().mines[0], *safe_cells()])]
    race = Race(dealt(), OPENED)
    for length, entry in enumerate(log, 1):
        race.apply(*entry)
        expected = msgspec.json.decode(
            msgspec.json.encode(view_of(race, race.presence.host, "A23456"))
        )
        assert fold(log[:length])["view"] == expected
    assert (expected["you"]["lives"], expected["rival"]["share"] > 0) == (2, True)


def test_the_answer_does_not_depend_on_what_was_asked_before():
    log = [JOIN, *reveals(safe_cells()[:30])]
    first = fold(log)
    for other in ([JOIN], [*log, (START + 9000, Resign(0))], [JOIN, *reveals(safe_cells()[9:39])]):
        assert fold(other) != first
        assert fold(log) == first
    assert fold(log, seed="b") != first != fold(log, opponent="hard")


def test_a_later_move_folds_only_itself(monkeypatch):
    log = [JOIN, *reveals(safe_cells()[:30])]
    fold(log[:-1])
    applied, apply = [], Race.apply
    monkeypatch.setattr(Race, "apply", lambda *call: applied.append(call[1:]) or apply(*call))
    fold(log)
    assert applied == log[-1:]


def test_a_page_that_asks_when_it_is_told_sees_the_computer_win():
    log, shares = [JOIN], set()
    while ask_at := (update := fold(log, opponent="hard"))["askAt"]:
        assert ask_at > log[-1][0]
        log.append((ask_at, Beat(0)))
        shares.add(update["view"]["rival"]["share"])
    assert update["view"]["result"]["why"] == "The computer cleared the field first."
    assert len(shares) > 20


@pytest.mark.parametrize(
    ("away_ms", "reason"), [(59_000, None), (61_000, "absent"), (10**9, "absent")]
)
def test_a_closed_page_is_the_players_absence_and_never_an_outage(away_ms, reason):
    result = fold([JOIN, (START, Beat(0)), (START + away_ms, Beat(0))])["view"]["result"]
    assert (result and result["reason"]) == reason
    assert not result or (result["outcome"], result["timeMs"]) == ("lost", 60_000)


def test_time_that_goes_back_takes_nothing_back():
    log = [JOIN, (START + 5000, Tick())]
    assert fold([*log, (1, Tick())])["view"] == fold(log)["view"]


@pytest.mark.parametrize(
    ("asked", "cause"),
    [
        (question([JOIN, *reveals([SIZE.area])]), "off the field"),
        (question([JOIN, *reveals([-1])]), "off the field"),
        (question([], opponent="friend"), "opponent"),
        (question([JOIN] * 12_001), "12000"),
        (question([[OPENED, ["open"]]]), "log"),
    ],
)
def test_a_bad_race_is_refused(asked, cause):
    assert cause in refusal("computer-race", asked)
