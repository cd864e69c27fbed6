import time
from datetime import UTC, datetime

import pytest

from minewise.store.sql import ratings
from minewise.store.sql.boards import DAY_MS
from tests.profiles.members import Member, every_row, new_member
from tests.profiles.ranked import ask_for_board, board, duel, enter, ranked, ranks_of, win, write
from tests.race_server.hosts import Host, until
from tests.race_server.racer import Racer
from tests.rules.twin import ask_twin


@pytest.fixture
def members(host):
    """Ada, Bo and Cy, who must leave no row behind."""
    made = [new_member(host.url, name) for name in ("Ada", "Bo", "Cy")]
    yield made
    for member in made:
        member.post("delete")
    assert {name for name, rows in every_row(host).items() if rows} <= {"daily_fields"}


@pytest.fixture
def now():
    """Far enough from midnight for a test to end on the same day."""
    until(lambda: time.time() * 1000 % DAY_MS < DAY_MS - 90_000, seconds=100)
    return int(time.time() * 1000)


def downloaded(member):
    return member.get("/download").json()["profile"]["ranks"]


def test_a_won_game_enters_the_boards_with_the_servers_time_and_its_review(host, members, now):
    ada, bo, _ = members
    assert board(host)["entries"] == []
    enter(host, bo, 1, now - 8 * DAY_MS)
    racer = ranked(host, ada)
    racer.reach("racing")
    assert ranks_of(ada, racer)["pending"]
    result = win(racer)
    (entry,) = until(lambda: board(host, "beginner?period=day")["entries"])
    assert (entry["name"], entry["time_ms"], entry["yours"]) == ("Ada", result["timeMs"], False)
    (replay,) = ask_twin("link", [entry["review"].removeprefix("/review#")])
    assert replay["mines"] == result["mines"]
    assert [[each["ms"], each["kind"], each["cell"]] for each in replay["moves"]] == result["moves"]
    places = [
        (each["period"], each["place"], each["players"], each["percentile"], each["isThisGame"])
        for each in ranks_of(ada, racer)["places"]
    ]
    assert places == [("day", 1, 1, 100, True), ("week", 1, 1, 100, True), ("all", 2, 2, 50, True)]
    assert ranks_of(bo, racer)["places"] == []
    assert [game["review"] for game in downloaded(ada)["games"]] == [entry["review"]]
    assert ada.secret.encode() not in b"".join(host.log(racer.code))


def test_equal_times_share_a_place_and_a_secret_adds_the_players_own(host, members, now):
    for age, (member, time_ms) in enumerate(zip(members, (5000, 5000, 7000), strict=True)):
        enter(host, member, time_ms, now - age)
    told = board(members[2], "easy?period=all")
    listed = [(each["place"], each["name"], each["yours"]) for each in told["entries"]]
    assert listed == [(1, "Bo", False), (1, "Ada", False), (3, "Cy", True)]
    assert (told["players"], told["you"]["place"], told["you"]["percentile"]) == (3, 3, 33)
    assert board(host)["you"] is board(members[0], "expert")["you"] is None


def test_a_lost_game_enters_no_board(host, members):
    racer = ranked(host, members[0], "expert")
    racer.reach("racing")
    racer.play("reveal", racer.covered(mined=True)[0])
    assert racer.reach("over")["result"]["outcome"] == "lost"
    assert ranks_of(members[0], racer) == {"pending": False, "places": [], "rating": None}
    assert board(host, "expert")["players"] == 0


@pytest.mark.parametrize(
    ("address", "cause"),
    [
        ("9x9x10", "is not ranked"),
        ("expert?period=year", "is not a period"),
        ("daily?period=all", "only period is day"),
        ("daily?date=%00", "is not a date"),
    ],
)
def test_a_board_that_does_not_exist_is_refused_with_the_cause(host, address, cause):
    refusal = ask_for_board(host, address)
    assert (refusal.status_code, cause in refusal.json()["error"]) == (400, True)


def test_a_ranked_game_needs_a_profile_and_a_standard_size_and_is_private(host, members):
    for secret in (None, "A" * 36):
        assert ranked(host, Member(host.url, secret)).ending()["cause"] == "no-profile"
    assert "is not ranked" in ranked(host, members[0], "9x9/10").ending()["message"]
    code = ranked(host, members[0]).reach("racing")["code"]
    assert Racer(host, code=code, role="watcher").ending()["cause"] == "private"


def test_a_server_with_no_profiles_says_that_it_has_no_ranked_games(tmp_path):
    with Host(tmp_path) as plain:
        assert ranked(plain, Member(plain.url, "A" * 36)).ending()["cause"] == "no-ranks"


def test_the_daily_is_one_field_with_one_try_and_no_review_until_its_day_ends(host, members, now):
    ada, bo, cy = members
    at_once = [ranked(host, device, "daily") for device in (ada, ada.another_device())]
    until(lambda: all(each.view or each.goodbye for each in at_once))
    (playing,), (refused,) = ([it for it in at_once if bool(it.view) == way] for way in (1, 0))
    assert refused.goodbye["cause"] == "tried"
    again = ranked(host, ada, "daily", token=playing.token)
    assert again.reach("racing")["code"] == playing.code
    assert win(again)["mines"] == []

    quitter = ranked(host, bo, "daily")
    quitter.reach("racing")
    assert host.layout(quitter.code) == host.layout(again.code)
    quitter.send(type="resign")
    assert quitter.reach("over")["result"]["mines"] == []
    assert ranked(host, bo, "daily", token=quitter.token).ending()["cause"] == "tried"

    assert [each["period"] for each in ranks_of(ada, again)["places"]] == ["day"]
    today = board(ada, "daily")
    assert [each["review"] for each in (*today["entries"], today["you"])] == [None, None]
    assert [board(each, "daily")["tried"] for each in members] == [True, True, False]
    assert board(host, "intermediate")["entries"] == []
    assert [game["review"] for game in downloaded(ada)["games"]] == [None]
    assert downloaded(bo)["dailyTries"] == [today["starts"]]
    enter(host, cy, 9000, now - DAY_MS, "daily")
    yesterday = datetime.fromtimestamp((now - DAY_MS) / 1000, UTC).date()
    assert board(host, f"daily?date={yesterday}")["entries"][0]["review"] == "/r"


def test_a_random_duel_between_profiles_is_rated_once_and_its_rematch_is_not(host, members):
    ada, bo, _ = members
    winner, loser = duel(host, ada.secret, bo.secret)
    loser.send(type="resign")
    winner.reach("over")
    won, lost = ranks_of(ada, winner)["rating"], ranks_of(bo, loser)["rating"]
    assert (won["outcome"], won["before"], lost["before"]) == ("won", 1500, 1500)
    assert won["after"] - 1500 == 1500 - lost["after"] > 50
    for racer in (winner, loser):
        racer.send(type="rematch")
    for racer, member in ((winner, ada), (loser, bo)):
        code = racer.wait(lambda view: view["rematchCode"])["rematchCode"]
        racer.close()
        racer.connect(host, code=code, secret=member.secret)
    loser.reach("racing")
    loser.send(type="resign")
    winner.reach("over")
    assert ranks_of(ada, winner)["rating"] is None
    told = ada.get("/rating").json()
    assert told == {"rating": won["after"], "provisional": True, "duels": 1, "history": [won]}
    assert [each["race"] for each in downloaded(ada)["duels"]] == [won["race"]]


def test_a_duel_with_a_player_who_has_no_profile_is_not_rated(host, members):
    winner, loser = duel(host, members[0].secret, "A" * 36)
    loser.send(type="resign")
    winner.reach("over")
    assert ranks_of(members[0], winner) == {"pending": False, "places": [], "rating": None}


def test_two_devices_of_one_profile_are_not_paired(host, members):
    phone = Racer(host, opponent="random", secret=members[0].secret)
    phone.reach("waiting")
    laptop, _ = duel(host, members[0].another_device().secret, members[1].secret)
    assert (phone.view["phase"], phone.code != laptop.code) == ("waiting", True)


def test_far_ratings_are_paired_only_after_a_few_seconds(host, members):
    ada, bo, _ = members
    strong = ratings.RatedDuel(1, "BCDFGH-1", 0, "won", 2000, 100)
    write(host, lambda connection: ratings.add(connection, bo.profile, strong))
    began = time.monotonic()
    first, far = duel(host, ada.secret, bo.secret)
    assert (first.code, time.monotonic() - began >= 3) == (far.code, True)
